/** The data that are made of other data: lists, vectors, tables and quoted forms. */

import { foldTree } from "../../values/folding.ts";
import { BY_EQ, BY_EQUAL, BY_EQV, ImmutableHash, type KeyRule } from "../../values/hash.ts";
import { car, cdr, consAll, type DottedPair, type Pair } from "../../values/list.ts";
import { levelsIn, prefabInstance } from "../../values/prefab.ts";
import { unsupported } from "../../values/problem.ts";
import { type Span, textOf } from "../../values/span.ts";
import { symbolNamed } from "../../values/text.ts";
import { Box, type Value, Vector } from "../../values/value.ts";
import type { Datum, ListDatum } from "../datum.ts";
import { ReadError } from "./error.ts";
import type { Implied } from "./limits.ts";

/** The name that each prefix abbreviates, and how Racket speaks of the prefix. */
const ABBREVIATIONS: Readonly<Record<string, readonly [name: string, title: string]>> = {
  "'": ["quote", `quoting "'"`],
  "`": ["quasiquote", 'quasiquoting "`"'],
  ",": ["unquote", "unquoting `,`"],
  ",@": ["unquote-splicing", "unquoting `,@`"],
  "#'": ["syntax", "quoting #'"],
  "#`": ["quasisyntax", "quasiquoting #`"],
  "#,": ["unsyntax", "unquoting #,"],
  "#,@": ["unsyntax-splicing", "unquoting #,@"],
};

const KEY_RULES: Readonly<Record<string, KeyRule>> = {
  "#hash": BY_EQUAL,
  "#hasheqv": BY_EQV,
  "#hasheq": BY_EQ,
};

/** What `quote` makes of `datum`. */
export function datumToValue(datum: Datum): Value {
  return foldTree<Datum, Value>(
    datum,
    (part) => (part.kind === "list" ? part.items : []),
    (part, items) => {
      if (part.kind === "list") return consAll(items, part.tail ? datumToValue(part.tail) : null);
      return part.kind === "identifier" ? symbolNamed(part.name) : part.value;
    },
  );
}

/** `datum` under the prefix that is written at `prefix`. */
export function prefixed(prefix: Span, datum: Datum): Datum {
  const span = { source: prefix.source, start: prefix.start, end: datum.span.end };
  const text = textOf(prefix);
  if (text === "#&") return { kind: "literal", value: new Box(datumToValue(datum), false), span };
  const name = ABBREVIATIONS[text]?.[0];
  if (name === undefined) return datum;
  return { kind: "list", items: [{ kind: "identifier", name, span: prefix }, datum], span };
}

/** Racket's complaint when the text ends after `prefix`. */
export function nothingAfter(prefix: string): string {
  if (prefix === "#;") return "expected a commented-out element for `#;`, but found end-of-file";
  const title = ABBREVIATIONS[prefix]?.[1] ?? `\`${prefix}\`${prefix === "#&" ? " box" : ""}`;
  return `expected an element for ${title}, found end-of-file`;
}

/** The list of `items` with `tail` after its dot. */
export function dotted(items: readonly Datum[], tail: Datum, span: Span): ListDatum {
  if (tail.kind !== "list") return { kind: "list", items, tail, span };
  return { ...tail, items: items.concat(tail.items), span };
}

/** The vector, table or prefab structure whose opening bracket has `tag` before it, such as "#" or "#hash". */
export function tagged(tag: string, items: readonly Datum[], span: Span, implied: Implied): Datum {
  if (/^#\d*$/.test(tag)) return vectorOf(tag.slice(1), items, span, implied);
  if (/^#s$/i.test(tag)) return prefabOf(items, span);
  const rule = KEY_RULES[tag];
  if (rule === undefined) throw unsupported(`${tag}(...)`, span);
  let table = new ImmutableHash(rule);
  for (const item of items) {
    const pair = datumToValue(item) as Pair | DottedPair;
    table = table.with(car(pair), cdr(pair));
  }
  return { kind: "literal", value: table, span };
}

function prefabOf(items: readonly Datum[], span: Span): Datum {
  const [key, ...fields] = items.map(datumToValue);
  if (key === undefined) throw new ReadError("missing structure description in `#s` form", span);
  const levels = levelsIn(key);
  if (!levels) throw new ReadError("invalid structure description in `#s` form", span);
  const value = prefabInstance(levels, fields);
  if (value) return { kind: "literal", value, span };
  const reason =
    "mismatch between structure description and number of provided field values in `#s` form";
  throw new ReadError(reason, span);
}

/** `#3(1 2)` repeats its last item, to hold three. */
function vectorOf(digits: string, written: readonly Datum[], span: Span, implied: Implied): Datum {
  const length = digits === "" ? written.length : Number(digits);
  if (length < written.length) {
    const reason = `vector length ${length} is too small, ${written.length} values provided`;
    throw new ReadError(reason, span);
  }
  implied.add(length - written.length, span);
  const values = written.map(datumToValue);
  const filler = values.length > 0 ? (values.at(-1) as Value) : 0;
  const value = new Vector(values.concat(new Array(length - values.length).fill(filler)), false);
  return { kind: "literal", value, items: length === written.length ? written : undefined, span };
}
