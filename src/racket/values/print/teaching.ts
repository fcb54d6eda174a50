/** The teaching languages' notation: a value is shown as the constructor calls that would make it. */

import { HashSet, HashTable, MutableHash } from "../hashing/table.ts";
import { car, cdr, type DottedPair, isPair, type Pair } from "../list.ts";
import { MutablePair } from "../mutable-pair.ts";
import { isNumber } from "../numbers/index.ts";
import { shownFields } from "../parts.ts";
import { Procedure } from "../procedure.ts";
import { Regexp } from "../regexp.ts";
import { ValueSignature } from "../signature.ts";
import { Struct } from "../struct.ts";
import { Char, Keyword, nameOf, Str, symbolNamed } from "../text.ts";
import { Treelist } from "../treelist.ts";
import { Box, Opaque, Picture, SET_RESULT, type Value, Vector, VOID } from "../value.ts";
import { atomText, type Spelling, writeSource } from "./atoms.ts";
import { call, Form, Inset, type Notation, prefixed, type Shown } from "./form.ts";
import { showFunction } from "./functions.ts";
import { type Occurrence, survey } from "./sharing.ts";
import type { TeachingStyle } from "./style.ts";

export const IMAGE_TEXT = "#<image>";

/** The notation for one printing of `root`. */
export class TeachingPrinter {
  /** The parts that `shared` binds, and their names. */
  private readonly names = new Map<Value, string>();

  constructor(
    private readonly root: Value,
    private readonly style: TeachingStyle,
    private readonly spelling: Spelling,
  ) {
    const isNamed = (part: Value, { repeatNumber, closesCycle }: Occurrence): boolean =>
      style.showSharing ? repeatNumber !== undefined && !isEmpty(part) : closesCycle;
    for (const [part, occurrence] of survey(root, hasIdentity).parts) {
      if (isNamed(part, occurrence)) this.names.set(part, `-${occurrence.number}-`);
    }
  }

  whole(): Form {
    if (this.names.size === 0) return prefixed("", this.root, this.expression);
    const bindings = [...this.names]
      .sort(([, a], [, b]) => (a < b ? -1 : 1))
      .map(([part, name]) => call(name, [this.constructed(part)]));
    const shared = call("shared", [new Form("(", bindings, ")"), this.root]);
    return prefixed("", shared, this.expression);
  }

  private readonly expression: Notation = this.namedOrConstructed.bind(this);

  private namedOrConstructed(value: Value): Shown {
    return this.names.get(value) ?? this.constructed(value);
  }

  private constructed(value: Value): Shown {
    const { constantsAsNames, notation } = this.style;
    if (typeof value === "number") return String(value);
    if (typeof value === "boolean" && constantsAsNames) return String(value);
    if (value === null && !constantsAsNames) return "'()";
    if (notation === "quasiquote" && (value === null || isPair(value))) {
      return prefixed("`", this.templateOf(value), this.template);
    }
    if (value === null) return "empty";
    if (isPair(value)) return this.list(value);
    if (value instanceof Struct) {
      if (value.type.shape.isClass) return "(instantiate (class ...) ...)";
      return call(`make-${value.type.shape.name}`, shownFields(value) ?? ["..."]);
    }
    if (value instanceof Picture) return new Inset(value, IMAGE_TEXT);
    if (value instanceof Procedure) return showFunction(value.signature, this.style);
    // In Racket a signature can be called.
    if (value instanceof ValueSignature && this.style.marksFunctions) return "function:signature";
    const quote = typeof value === "symbol" || value instanceof Keyword ? "'" : "";
    return constructorCall(value) ?? quote + atomText(value, this.spelling);
  }

  /** The cars of the pairs from `first` on, up to a tail that is no pair or has a name. */
  private chain(first: Pair | DottedPair): { items: Value[]; tail: Value } {
    const items = [car(first)];
    let tail = cdr(first);
    for (; isPair(tail) && !this.names.has(tail); tail = cdr(tail)) items.push(car(tail));
    return { items, tail };
  }

  private list(first: Pair | DottedPair): Shown {
    const { items, tail } = this.chain(first);
    if (tail === null && this.style.abbreviateLists) return call("list", items);
    const consOnto = (rest: Shown | Value, item: Value): Form =>
      new Form("(", ["cons", item, rest], ")");
    return items.reduceRight(consOnto, tail) as Form;
  }

  /** Inside a quasiquote. */
  private readonly template: Notation = this.namedOrTemplate.bind(this);

  private namedOrTemplate(value: Value): Shown {
    const name = this.names.get(value);
    return name === undefined ? this.templateOf(value) : `,${name}`;
  }

  private templateOf(value: Value): Shown {
    if (isPair(value)) {
      const { items, tail } = this.chain(value);
      const isQuoted = items[0] === symbolNamed("quote") && items.length === 2 && tail === null;
      if (isQuoted) return prefixed("'", items[1] as Value);
      return new Form("(", tail === null ? items : [...items, ".", tail], ")");
    }
    if (value instanceof Vector) return new Form("#(", value.items, ")");
    if (value instanceof Box) return prefixed("#&", value.content);
    if (standsForItself(value)) return atomText(value, this.spelling);
    return prefixed(",", this.constructed(value), this.expression);
  }
}

/** The types that are structures in Racket, and so print as one whose fields are hidden. */
const OPAQUE_STRUCTURES: readonly string[] = ["stream", ":property"];

/** The call that makes `value`, if it is one of the values that only later levels have. */
function constructorCall(value: Value): Shown | undefined {
  if (value instanceof Vector)
    return call(value.mutable ? "vector" : "vector-immutable", value.items);
  if (value instanceof Box) return call(value.mutable ? "box" : "box-immutable", [value.content]);
  if (value instanceof MutablePair) return call("mcons", [value.car, value.cdr]);
  if (value instanceof Treelist) return call(value.typeName, value.items());
  if (value instanceof HashSet) return call(value.constructorName, value.table.keys());
  if (value instanceof HashTable) {
    const kind = value instanceof MutableHash ? (value.weak ? "weak-" : "") : "immutable-";
    const entries = value.entries().map((entry) => call("list", entry));
    const contents = entries.length === 0 ? [] : [call("list", entries)];
    return call(`make-${kind}hash${value.rule.suffix}`, contents);
  }
  if (value instanceof Regexp) return call(value.makerName, [writeSource(value)]);
  if (value === VOID || value === SET_RESULT) return "(void)";
  if (value instanceof ValueSignature) return value.name ?? "<signature>";
  if (!(value instanceof Opaque)) return undefined;
  if (value.typeName.startsWith("promise")) return "(delay ...)";
  const kind = /^(class|interface)(:|$)/.exec(value.typeName)?.[1];
  if (kind) return `(${kind} ...)`;
  return OPAQUE_STRUCTURES.includes(value.typeName) ? `(make-${value.typeName} ...)` : undefined;
}

function standsForItself(value: Value): boolean {
  if (typeof value === "symbol") return !/^(quasiquote|unquote(-splicing)?)$/.test(nameOf(value));
  if (value === null || typeof value === "boolean") return true;
  return isNumber(value) || value instanceof Str || value instanceof Char;
}

/** Can `shared` show that `value` occurs twice? */
function hasIdentity(value: Value): boolean {
  if (value === SET_RESULT) return false;
  return !(value === VOID || isNumber(value) || value instanceof Char || isEmpty(value));
}

function isEmpty(value: Value): boolean {
  return value instanceof Str ? value.text === "" : value instanceof Vector && !value.items.length;
}
