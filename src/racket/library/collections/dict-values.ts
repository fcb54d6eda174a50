/** What racket/dict can do to a dictionary: a hash table, a vector, or a list of pairs. */
import { type Contract, contract } from "../../values/contract.ts";
import { isEqual } from "../../values/equality.ts";
import { type HashEntry, HashTable, ImmutableHash, MutableHash } from "../../values/hash.ts";
import { car, cdr, cons, isList, isPair, itemsOf, type List, listFrom } from "../../values/list.ts";
import { type Value, Vector } from "../../values/value.ts";
import { assoc } from "../lists/searching.ts";
import type { AnyPair } from "../lists/spine.ts";
import { indexInto } from "./vectors.ts";

export type Dict = HashTable | Vector | List;

/** A dictionary from which changed copies can be made. */
export type PersistentDict = ImmutableHash | List;

export type MutableDict = MutableHash | Vector;

function isAssociationList(value: Value): value is List {
  return isList(value) && itemsOf(value).every(isPair);
}

export const dict: Contract<Dict> = contract(
  "dict?",
  (value) => value instanceof HashTable || value instanceof Vector || isAssociationList(value),
);

export const persistentDict: Contract<PersistentDict> = contract(
  "(dict-implements/c dict-set)",
  (value) => value instanceof ImmutableHash || isAssociationList(value),
);

export const mutableDict: Contract<MutableDict> = contract(
  "(dict-implements/c dict-set!)",
  (value): value is MutableDict =>
    value instanceof MutableHash || (value instanceof Vector && value.mutable),
);

function pairsIn(list: List): AnyPair[] {
  return itemsOf(list) as AnyPair[];
}

export function dictEntries(source: Dict): HashEntry[] {
  if (source instanceof HashTable) return source.entries();
  if (source instanceof Vector) return source.items.map((item, index) => [index, item]);
  return pairsIn(source).map((pair) => [car(pair), cdr(pair)]);
}

export function dictGet(source: Dict, key: Value): Value | undefined {
  if (source instanceof HashTable) return source.get(key);
  if (source instanceof Vector) return typeof key === "number" ? source.items[key] : undefined;
  const pair = assoc("dict-ref", key, source, isEqual);
  return isPair(pair) ? cdr(pair) : undefined;
}

/** `source` with `entry` in place of the one for `key`, or after the others if there is none. */
function replaced(source: List, key: Value, entry: readonly Value[]): List {
  const pairs: Value[] = pairsIn(source);
  const index = pairs.findIndex((pair) => isEqual(car(pair as AnyPair), key));
  return listFrom(pairs.toSpliced(index === -1 ? pairs.length : index, 1, ...entry));
}

export function dictWith(source: PersistentDict, key: Value, value: Value): PersistentDict {
  if (source instanceof ImmutableHash) return source.with(key, value);
  return replaced(source, key, [cons(key, value)]);
}

export function dictWithout(source: PersistentDict, key: Value): PersistentDict {
  return source instanceof ImmutableHash ? source.without(key) : replaced(source, key, []);
}

export function dictPut(target: MutableDict, key: Value, value: Value): void {
  if (target instanceof MutableHash) target.set(key, value);
  else target.items[indexInto("vector-set!", target, key)] = value;
}
