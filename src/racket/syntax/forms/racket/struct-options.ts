/** Reads the fields and the options of a structure definition. */

import { unsupported } from "../../../values/problem.ts";
import { textOf } from "../../../values/span.ts";
import type { Datum, Identifier, ListDatum } from "../../datum.ts";
import { keywordIn, parseExpression } from "../../expression.ts";
import { type Form, formError, identifierIn, operandsOf } from "../../form.ts";
import type { Scope } from "../../scope.ts";
import type { Expression } from "../../tree.ts";
import { writer } from "../../writer.ts";
import { writeImplementation } from "./methods.ts";

/** Each option's operands, by its keyword. */
export type Options = ReadonlyMap<string, readonly Datum[]>;

const OPERAND_COUNTS: ReadonlyMap<string, number> = new Map([
  ["mutable", 0],
  ["transparent", 0],
  ["prefab", 0],
  ["authentic", 0],
  ["sealed", 0],
  ["omit-define-syntaxes", 0],
  ["guard", 1],
  ["inspector", 1],
  ["auto-value", 1],
  ["constructor-name", 1],
  ["extra-constructor-name", 1],
  ["property", 2],
  ["methods", 2],
]);
const LACKING = [
  "properties",
  "super",
  "name",
  "extra-name",
  "reflection-name",
  "omit-define-values",
];
const VISIBILITIES = ["inspector", "transparent", "prefab"];
/** These can be given many times. Their operands add up. */
const REPEATABLE = ["property", "methods"];

export function readOptions(datum: ListDatum, items: readonly Datum[]): Options {
  const options = new Map<string, Datum[]>();
  const unread = [...items];
  for (let item = unread.shift(); item; item = unread.shift()) {
    const name = keywordIn(item);
    if (name === undefined) throw formError(datum, "expected a struct-specification keyword", item);
    if (LACKING.includes(name)) throw unsupported(`#:${name} in a structure definition`, item.span);
    const count = OPERAND_COUNTS.get(name);
    if (count === undefined)
      throw formError(datum, "unrecognized struct-specification keyword", item);
    const operands = unread.splice(0, count);
    if (operands.length < count)
      throw formError(datum, `bad syntax;\n expected ${count} expression after keyword`, item);
    if (VISIBILITIES.includes(name) && VISIBILITIES.some((other) => options.has(other)))
      throw formError(
        datum,
        "multiple #:inspector, #:transparent, or #:prefab specifications",
        item,
      );
    if (options.has(name) && !REPEATABLE.includes(name))
      throw formError(datum, `redundant #:${name} specification`, item);
    options.set(name, [...(options.get(name) ?? []), ...operands]);
  }
  if (options.has("prefab") && options.has("guard"))
    throw formError(datum, "cannot provide #:guard specification for prefab structure type");
  if (options.has("prefab") && REPEATABLE.some((name) => options.has(name)))
    throw formError(datum, "cannot use #:property specification for prefab structure type");
  return options;
}

/** posn has no inspectors as values, so it knows only the usual ways of writing one. */
export function isTransparent(options: Options): boolean {
  const [inspector] = options.get("inspector") ?? [];
  if (!inspector) return options.has("transparent") || options.has("prefab");
  const written = textOf(inspector.span);
  if (/^(#f|#false|false|\(make-inspector\))$/.test(written)) return true;
  if (/^\((current|make-sibling)-inspector\)$/.test(written)) return false;
  throw unsupported(`#:inspector ${written}`, inspector.span);
}

export interface Field {
  readonly name: Identifier;
  readonly mutable: boolean;
  /** Whether the constructor fills it in by itself. */
  readonly isAutomatic: boolean;
}

export function readField(datum: ListDatum, field: Datum, options: Options): Field {
  const [name, ...written] = field.kind === "list" ? field.items : [field];
  const flags = written.map((flag) => {
    const keyword = keywordIn(flag);
    if (keyword === "mutable" && options.has("mutable"))
      throw formError(datum, "redundant #:mutable specification in field", flag);
    if (keyword === "mutable" || keyword === "auto") return keyword;
    throw formError(
      datum,
      `${keyword ? "unrecognized" : "expected a"} field-specification keyword`,
      flag,
    );
  });
  const misshapen =
    "bad syntax;\n expected a field identifier or a parenthesized identifier and field-specification sequence";
  return {
    name: identifierIn(datum, name, misshapen),
    mutable: flags.includes("mutable") || options.has("mutable"),
    isAutomatic: flags.includes("auto"),
  };
}

/** The fields of the structure whose options are being read in a scope. */
const fieldsAround = new WeakMap<Scope, readonly Field[]>();

/** Code for the `settings` of a structure definition, if its options give any. */
export function writeSettings(
  datum: ListDatum,
  options: Options,
  fields: readonly Field[],
  scope: Scope,
): Datum | undefined {
  if (!["auto-value", ...REPEATABLE].some((name) => options.has(name))) return undefined;
  const write = writer(scope, datum);
  const pairs = (name: string): Datum[][] =>
    (options.get(name) ?? []).flatMap((_, at, all) =>
      at % 2 === 0 ? [all.slice(at, at + 2)] : [],
    );
  // This waits for the second pass, since a generic interface may be defined further on.
  const settings: Form = {
    kind: "form",
    name: "struct",
    parse(_, outer) {
      const inner = outer.child();
      fieldsAround.set(inner, fields);
      const implementations = pairs("methods").map((pair) =>
        writeImplementation(datum, pair, inner),
      );
      const properties = [...pairs("property"), ...implementations].map(
        (pair) => write`(cons ${pair})`,
      );
      return parseExpression(
        write`(vector ${options.get("auto-value") ?? write`#f`} ${properties})`,
        inner,
      );
    },
  };
  return write`(${settings})`;
}

export function parseFieldIndex(datum: ListDatum, scope: Scope): Expression {
  let around: Scope | undefined = scope;
  while (around && !fieldsAround.has(around)) around = around.parent;
  const fields = around && fieldsAround.get(around);
  if (!fields) throw formError(datum, "allowed only within a structure type definition");
  const { name } = identifierIn(datum, operandsOf(datum, 1, 1)[0]);
  const value = fields.findIndex((field) => field.name.name === name);
  if (value < 0) throw formError(datum, "no such field");
  return { kind: "quoted", value, span: datum.span };
}
