/** Racket's own notations: those of `write` and `display`, and the expressions that `print` shows. */

import { inKeyOrder } from "../hashing/order.ts";
import { HashSet, HashTable, MutableHash } from "../hashing/table.ts";
import { car, cdr, type DottedPair, isPair, Pair } from "../list.ts";
import { MutablePair } from "../mutable-pair.ts";
import { shownFields } from "../parts.ts";
import { prefabKey } from "../prefab.ts";
import { Promised } from "../promise.ts";
import { isStruct } from "../struct.ts";
import { Keyword, nameOf } from "../text.ts";
import { Treelist } from "../treelist.ts";
import { Box, Picture, resultsOf, type Value, Vector } from "../value.ts";
import { atomText, type Spelling } from "./atoms.ts";
import { call, Form, Inset, type Notation, prefixed, type Shown } from "./form.ts";
import { type Survey, survey } from "./sharing.ts";

export interface RacketOptions extends Spelling {
  /** `'a` rather than `(quote a)`. */
  readonly abbreviateQuotes: boolean;
  /** `#0=` on every part that occurs twice, and not only when there is a cycle. */
  readonly showSharing?: boolean;
  /** What stands for an image, if not Racket's view of the object. */
  readonly imageText?: string;
}

const QUOTE_MARKS: ReadonlyMap<string, string> = new Map([
  ["quote", "'"],
  ["quasiquote", "`"],
  ["unquote", ","],
  ["unquote-splicing", ",@"],
  ["syntax", "#'"],
  ["quasisyntax", "#`"],
  ["unsyntax", "#,"],
  ["unsyntax-splicing", "#,@"],
]);

/** The notations for one printing of `root`. They remember which labels they have defined. */
export class RacketPrinter {
  private readonly survey: Survey;
  private readonly labelled = new Set<Value>();
  /** Whether data is being shown within an expression, and so after a quote mark. */
  private isQuoted = false;

  constructor(
    root: Value,
    private readonly options: RacketOptions,
  ) {
    this.survey = survey(root);
  }

  /** As `write` and `display` show a value, and as `print` does after a quote mark. */
  readonly datum: Notation = this.withLabel.bind(this, this.datumOf);

  /** An expression that would give the value. */
  readonly expression: Notation = this.withLabel.bind(this, this.expressionOf);

  private withLabel(show: Notation, value: Value): Shown {
    const label = this.labelOf(value);
    if (label === undefined) return show.call(this, value);
    if (this.labelled.has(value)) return `#${label}#`;
    this.labelled.add(value);
    return prefixed(`#${label}=`, show.call(this, value));
  }

  private labelOf(value: Value): number | undefined {
    const { parts, isCyclic } = this.survey;
    return isCyclic || this.options.showSharing ? parts.get(value)?.repeatNumber : undefined;
  }

  private datumOf(value: Value): Shown {
    if (typeof value !== "object") return atomText(value, this.options);
    if (isPair(value)) return this.abbreviation(value) ?? this.listDatum(value);
    if (value instanceof Vector) return new Form("#(", value.items, ")");
    if (value instanceof Box) return prefixed("#&", value.content);
    if (value instanceof MutablePair) return this.mutableListDatum(value);
    if (value instanceof HashTable && !isWeak(value)) {
      const entries = inKeyOrder(value).map(([key, item]) => new Form("(", [key, ".", item], ")"));
      return new Form(`#hash${value.rule.suffix}(`, entries, ")");
    }
    if (value instanceof HashSet) {
      return new Form("#<", [`${value.constructorName}:`, ...value.table.keys()], ">");
    }
    if (value instanceof Treelist && value.size > 0)
      return new Form("#<", [`${value.typeName}:`, ...value.items()], ">");
    if (value instanceof Picture) {
      return new Inset(value, this.options.imageText ?? "#(struct:object:image% ... ...)");
    }
    if (isStruct(value)) {
      const { customWrite, shape } = value.type;
      if (customWrite) return customWrite(value, this.isQuoted ? 1 : !this.options.bare);
      const fields = shownFields(value);
      if (fields && shape.prefab) return new Form("#s(", [prefabKey(value.type), ...fields], ")");
      if (fields) return new Form("#(", [`struct:${value.type.shape.name}`, ...fields], ")");
    }
    return keptForm(value) ?? atomText(value, this.options);
  }

  private expressionOf(value: Value): Shown {
    this.isQuoted = true;
    const customWrite = isStruct(value) && value.type.customWrite;
    if (customWrite) return customWrite(value, 0);
    const occurrence = this.survey.parts.get(value);
    if (occurrence === undefined) {
      const needsQuote = value === null || typeof value === "symbol" || value instanceof Keyword;
      return `${needsQuote ? "'" : ""}${atomText(value, this.options)}`;
    }
    if (value instanceof Promised) return this.datumOf(value);
    if (occurrence.isQuotable) return prefixed("'", this.datumOf(value), this.datum);
    if (isPair(value)) {
      const { items, tail } = this.chain(value, false);
      if (tail === null) return call("list", items);
      return call(items.length === 1 ? "cons" : "list*", [...items, tail]);
    }
    if (isStruct(value)) return call(value.type.shape.name, shownFields(value) ?? []);
    if (value instanceof Vector) return call("vector", value.items);
    if (value instanceof Box) return call("box", [value.content]);
    if (value instanceof MutablePair) return call("mcons", [value.car, value.cdr]);
    if (value instanceof Treelist) return call(value.typeName, value.items());
    if (value instanceof HashSet) return call(value.constructorName, value.table.keys());
    if (value instanceof HashTable)
      return call(`hash${value.rule.suffix}`, inKeyOrder(value).flat());
    return new Inset(value as Picture, "(object:image% ... ...)");
  }

  /** The cars of the pairs from `first` on, up to a tail that must be shown by itself. */
  private chain(first: Pair | DottedPair, isDatum: boolean): { items: Value[]; tail: Value } {
    const items = [car(first)];
    let tail = cdr(first);
    while (isPair(tail) && this.labelOf(tail) === undefined) {
      if (isDatum && this.abbreviation(tail)) break;
      items.push(car(tail));
      tail = cdr(tail);
    }
    return { items, tail };
  }

  private listDatum(first: Pair | DottedPair): Form {
    const { items, tail } = this.chain(first, true);
    return new Form("(", tail === null ? items : [...items, ".", tail], ")");
  }

  private mutableListDatum(first: MutablePair): Form {
    const items = [first.car];
    let tail = first.cdr;
    for (; tail instanceof MutablePair && this.labelOf(tail) === undefined; tail = tail.cdr) {
      items.push(tail.car);
    }
    return new Form("{", tail === null ? items : [...items, ".", tail], "}");
  }

  /** `'a` for the list `(quote a)`, and its like. */
  private abbreviation(pair: Pair | DottedPair): Form | undefined {
    if (!this.options.abbreviateQuotes || !(pair instanceof Pair)) return undefined;
    const { first, rest } = pair;
    const mark = typeof first === "symbol" ? QUOTE_MARKS.get(nameOf(first)) : undefined;
    if (!mark || rest?.rest !== null || this.labelOf(rest) !== undefined) return undefined;
    const wouldSplice =
      mark.endsWith(",") && typeof rest.first === "symbol" && nameOf(rest.first).startsWith("@");
    return prefixed(wouldSplice ? `${mark} ` : mark, rest.first);
  }
}

function keptForm(value: Value): Form | undefined {
  const kept = value instanceof Promised ? value.kept : undefined;
  return kept === undefined ? undefined : new Form("#<promise!", resultsOf(kept), ">");
}

function isWeak(table: HashTable): boolean {
  return table instanceof MutableHash && table.weak;
}
