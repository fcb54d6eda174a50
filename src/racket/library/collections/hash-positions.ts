/** Stepping through a hash table by positions, which are indexes into a list of its keys. */
import type { Machine } from "../../runtime/machine.ts";
import type { HashEntry, HashTable } from "../../values/hash.ts";
import { cons } from "../../values/list.ts";
import { failure } from "../../values/problem.ts";
import { MultipleValues, type Value } from "../../values/value.ts";
import { anything } from "../contracts.ts";
import { type Export, effect } from "../declare.ts";
import { natural } from "../numbers/contracts.ts";
import { hash } from "./tables.ts";

/** Each table's keys as they were when it was last started on, so that a step takes constant time. */
class Positions {
  private readonly known = new WeakMap<HashTable, readonly Value[]>();

  start(table: HashTable): readonly Value[] {
    const keys = table.keys();
    this.known.set(table, keys);
    return keys;
  }

  keysOf(table: HashTable): readonly Value[] {
    return this.known.get(table) ?? this.start(table);
  }
}

function entryAt(machine: Machine, table: HashTable, position: number): HashEntry | undefined {
  const key = machine.state(Positions).keysOf(table)[position];
  if (key === undefined) return undefined;
  const value = table.get(key);
  return value === undefined ? undefined : [key, value];
}

/** The first position from `start` whose key is still in the table, or else false. */
function positionFrom(machine: Machine, table: HashTable, start: number): number | false {
  const { length } = machine.state(Positions).keysOf(table);
  for (let at = start; at < length; at++) if (entryAt(machine, table, at)) return at;
  return false;
}

function reader(
  part: string,
  words: string,
  printed: string,
  pick: (entry: HashEntry) => Value,
): Export {
  const name = `hash-iterate-${part}`;
  return effect({
    name,
    in: "racket/base",
    doc: `The ${words} at a position of a table. A third argument stands in for one that is gone.`,
    example: [`(define h (hash 'a 1)) (${name} h (hash-iterate-first h))`, printed],
    givesMultipleValues: part === "key+value",
    params: [hash, natural],
    optional: [anything],
    run(machine, table, position, fallback) {
      const entry = entryAt(machine, table, position);
      if (entry) return pick(entry);
      if (fallback !== undefined) return pick([fallback, fallback]);
      throw failure`${name}: no element at index\n  index: ${position}`;
    },
  });
}

export const hashPositions = (): Export[] => [
  effect({
    name: "hash-iterate-first",
    in: "racket/base",
    doc: "The position of a table's first entry, or false if it has none.",
    example: ["(hash-iterate-first (hash))", "#f"],
    params: [hash],
    run: (machine, table) => machine.state(Positions).start(table).length > 0 && 0,
  }),
  effect({
    name: "hash-iterate-next",
    in: "racket/base",
    doc: "The position of the entry after the given one, or false if that is the last.",
    example: ["(define h (hash 'a 1)) (hash-iterate-next h (hash-iterate-first h))", "#f"],
    params: [hash, natural],
    run: (machine, table, position) => positionFrom(machine, table, position + 1),
  }),
  reader("key", "key", "'a", ([key]) => key),
  reader("value", "value", "1", ([, value]) => value),
  reader("pair", "pair of the key and the value", "'(a . 1)", ([key, value]) => cons(key, value)),
  reader("key+value", "key and the value", "'a\n1", (entry) => new MultipleValues(entry)),
];
