/** The order in which Racket prints a table's keys, and gives them when asked to try. */
import { Bytes, decodeLatin1 } from "../bytes.ts";
import { compare, isReal } from "../numbers/index.ts";
import { Char, Keyword, nameOf, Str } from "../text.ts";
import { EOF, type Value, VOID } from "../value.ts";
import type { HashEntry, HashTable } from "./table.ts";

/** The kinds of key that have an order, in that order. */
const KINDS: readonly ((key: Value) => boolean)[] = [
  (key) => key === false,
  (key) => key === true,
  (key) => key instanceof Char,
  (key) => isReal(key),
  (key) => typeof key === "symbol",
  (key) => key instanceof Keyword,
  (key) => key instanceof Str,
  (key) => key instanceof Bytes,
  (key) => key === null,
  (key) => key === VOID,
  (key) => key === EOF,
];

/** The entries of `table`, sorted if all its keys have an order. */
export function inKeyOrder(table: HashTable): HashEntry[] {
  const entries = table.entries();
  if (entries.some(([key]) => kindOf(key) === -1)) return entries;
  return entries.sort(([a], [b]) => kindOf(a) - kindOf(b) || compareAlike(a, b));
}

function kindOf(key: Value): number {
  return KINDS.findIndex((isKind) => isKind(key));
}

function compareAlike(a: Value, b: Value): number {
  if (isReal(a) && isReal(b)) return compare(a, b);
  return textOf(a) < textOf(b) ? -1 : 1;
}

function textOf(key: Value): string {
  if (typeof key === "symbol") return nameOf(key);
  if (key instanceof Keyword) return key.name;
  return key instanceof Bytes ? decodeLatin1(key.bytes) : (key as Str | Char).text;
}
