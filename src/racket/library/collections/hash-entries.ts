/** Looking up, setting and removing the entries of a hash table. */
import type { Machine } from "../../runtime/machine.ts";
import { positional } from "../../values/contract.ts";
import { type HashTable, ImmutableHash, type MutableHash } from "../../values/hash.ts";
import { failure } from "../../values/problem.ts";
import { Procedure, type Result } from "../../values/procedure.ts";
import { type Value, VOID } from "../../values/value.ts";
import { anything, unary } from "../contracts.ts";
import { control, type Export, primitive } from "../declare.ts";
import { FROM_ASL } from "../homes.ts";
import { alternating, fallbackResult, hash, immutableHash, mutableHash } from "./tables.ts";

/** A program that binds `h` to a mutable table, and then does `steps`. */
function withTable(steps: string): string {
  return `(define h (make-hash)) (hash-set! h 'a 1) ${steps}`;
}

export function hashRef(machine: Machine, table: HashTable, key: Value, fallback?: Value): Result {
  const value = table.get(key);
  if (value !== undefined) return value;
  if (fallback === undefined) throw failure`hash-ref: no value found for key\n  key: ${key}`;
  return fallbackResult(machine, fallback);
}

/** What `change` makes of the value for a key, which is `found`, or else comes from `fallback`. */
export function updatedValue(
  machine: Machine,
  who: string,
  key: Value,
  found: Value | undefined,
  change: Procedure,
  fallback: Value | undefined,
): Result {
  if (found !== undefined) return machine.call1(change, found);
  if (fallback === undefined) throw failure`${who}: no value found for key: ${key}`;
  return machine.after(fallbackResult(machine, fallback), (value) =>
    machine.call1(change, machine.single(value)),
  );
}

function store(table: MutableHash, key: Value, value: Value): Value {
  table.set(key, value);
  return VOID;
}

export const hashEntryPrimitives = (): Export[] => [
  control({
    name: "hash-ref",
    in: FROM_ASL,
    doc: "The value for a key. If there is none, it is the third argument, or that function's result.",
    example: [withTable("(hash-ref h 'a) (hash-ref h 'b 0)"), "1\n0"],
    params: [positional(hash), anything],
    optional: [anything],
    run: hashRef,
  }),
  control({
    name: "hash-ref!",
    in: FROM_ASL,
    doc: "Like `hash-ref`, but what stands in for a missing key is also stored under it.",
    example: [withTable("(hash-ref! h 'b 2) (hash-count h)"), "2\n2"],
    params: [positional(mutableHash), anything, anything],
    mutates: true,
    run: (machine, table, key, fallback) => {
      const found = table.get(key);
      if (found !== undefined) return found;
      const made =
        fallback instanceof Procedure ? machine.singleOf(machine.apply(fallback, [])) : fallback;
      return machine.after(made, (value) => {
        table.set(key, value);
        return value;
      });
    },
  }),
  primitive({
    name: "hash-has-key?",
    in: FROM_ASL,
    doc: "Has the table a value for the key?",
    example: [withTable("(hash-has-key? h 'b)"), "#false"],
    params: [positional(hash), anything],
    run: (table, key) => table.get(key) !== undefined,
  }),
  primitive({
    name: "hash-set!",
    in: FROM_ASL,
    doc: "Changes a mutable table, so that the key has the value.",
    example: [withTable("h"), "(make-hash (list (list 'a 1)))"],
    params: [positional(mutableHash), anything, anything],
    mutates: true,
    run: store,
  }),
  primitive({
    name: "hash-set",
    in: FROM_ASL,
    doc: "An immutable table like the given one, in which the key has the value.",
    example: ["(hash-ref (hash-set (make-immutable-hash) 'a 1) 'a)", "1"],
    params: [positional(immutableHash), anything, anything],
    run: (table, key, value) => table.with(key, value),
  }),
  primitive({
    name: "hash-set*!",
    in: "racket/base",
    doc: "Like `hash-set!`, for several keys, each followed by its value.",
    example: [withTable("(hash-set*! h 'a 2 'b 3) h"), "'#hash((a . 2) (b . 3))"],
    params: [mutableHash],
    rest: anything,
    mutates: true,
    run: (table, args) => {
      table.setAll(alternating("hash-set*!", args));
      return VOID;
    },
  }),
  primitive({
    name: "hash-set*",
    in: "racket/base",
    doc: "Like `hash-set`, for several keys, each followed by its value.",
    example: ["(hash-set* (hash) 'a 1 'b 2)", "'#hash((a . 1) (b . 2))"],
    params: [immutableHash],
    rest: anything,
    run: (table, args) => table.withAll(alternating("hash-set*", args)),
  }),
  control({
    name: "hash-update!",
    in: FROM_ASL,
    doc: "Changes the value for a key by a function. A last argument stands in as in `hash-ref`.",
    example: [withTable("(hash-update! h 'a add1) (hash-ref h 'a)"), "2"],
    params: [mutableHash, anything, unary],
    optional: [anything],
    mutates: true,
    run: (machine, table, key, change, fallback) => {
      const cell = table.cellOf(key);
      const result = updatedValue(machine, "hash-update!", key, cell?.value, change, fallback);
      return machine.after(result, (value) => {
        if (cell && !cell.isRemoved) cell.value = value;
        else table.set(key, value);
        return VOID;
      });
    },
  }),
  control({
    name: "hash-update",
    in: FROM_ASL,
    doc: "Like `hash-update!`, but it gives a new immutable table.",
    example: ["(hash-ref (hash-update (make-immutable-hash) 'a add1 0) 'a)", "1"],
    params: [immutableHash, anything, unary],
    optional: [anything],
    run: (machine, table, key, change, fallback) => {
      const result = updatedValue(machine, "hash-update", key, table.get(key), change, fallback);
      return machine.after(result, (value) => table.with(key, value));
    },
  }),
  primitive({
    name: "hash-remove!",
    in: FROM_ASL,
    doc: "Changes a mutable table, so that it has no value for the key.",
    example: [withTable("(hash-remove! h 'a) h"), "(make-hash)"],
    params: [positional(mutableHash), anything],
    mutates: true,
    run: (table, key) => {
      table.delete(key);
      return VOID;
    },
  }),
  primitive({
    name: "hash-remove",
    in: FROM_ASL,
    doc: "An immutable table like the given one, with no value for the key.",
    example: ["(hash-remove (make-immutable-hash '((a 1))) 'a)", "(make-immutable-hash)"],
    params: [positional(immutableHash), anything],
    run: (table, key) => table.without(key),
  }),
  primitive({
    name: "hash-clear!",
    in: "racket/base",
    doc: "Removes every entry of a mutable table.",
    example: [withTable("(hash-clear! h) h"), "'#hash()"],
    params: [mutableHash],
    mutates: true,
    run: (table) => {
      table.clear();
      return VOID;
    },
  }),
  primitive({
    name: "hash-clear",
    in: "racket/base",
    doc: "An empty immutable table that compares keys as the given one does.",
    example: ["(hash-clear (hash 'a 1))", "'#hash()"],
    params: [immutableHash],
    run: ({ rule }) => new ImmutableHash(rule),
  }),
];
