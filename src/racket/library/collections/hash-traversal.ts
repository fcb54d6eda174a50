/** The primitives that go through all the entries of hash tables. */
import type { Machine, Task } from "../../runtime/machine.ts";
import { type HashEntry, type HashTable, ImmutableHash } from "../../values/hash.ts";
import { inKeyOrder } from "../../values/hashing/order.ts";
import { cons } from "../../values/list.ts";
import { failure, RacketError, says } from "../../values/problem.ts";
import { type Procedure, type Result, unpack } from "../../values/procedure.ts";
import { type Value, VOID } from "../../values/value.ts";
import { anything, procedure, procedureTaking } from "../contracts.ts";
import { type Export, effect, primitive, task } from "../declare.ts";
import { FROM_ASL } from "../homes.ts";
import { newList } from "../lists/spine.ts";
import { hash, immutableHash, kindOf, mutableHash, newTable } from "./tables.ts";

const visitor = procedureTaking(2, "(procedure-arity-includes/c 2)");
const COMBINERS = {
  combine: procedureTaking(2, "(-> any/c any/c any/c)"),
  "combine/key": procedureTaking(3, "(-> any/c any/c any/c any/c)"),
} as const;

type Combiners = { readonly [Keyword in keyof typeof COMBINERS]?: Procedure };

/** The three lists that can be made of entries: a name's ending, words for it, and an example. */
export const ENTRY_LISTS: readonly (readonly [
  string,
  string,
  string,
  (entry: HashEntry) => Value,
])[] = [
  ["-keys", "keys", "'(a)", ([key]) => key],
  ["-values", "values", "'(1)", ([, value]) => value],
  ["->list", "pairs of a key and its value", "'((a . 1))", ([key, value]) => cons(key, value)],
];

function entriesOf(table: HashTable, inOrder: Value = false): HashEntry[] {
  return inOrder === false ? table.entries() : inKeyOrder(table);
}

/** What `f` gives for the key and the value of each entry. */
export function* mapEntries(
  machine: Machine,
  f: Procedure,
  entries: readonly HashEntry[],
): Task<Value[]> {
  const results: Value[] = [];
  for (const [key, value] of entries) results.push(yield machine.apply(f, [key, value]));
  return results;
}

/** The one value for `key`, where a table has `b` and the result so far may have `a`. */
function combined(
  machine: Machine,
  who: string,
  combiners: Combiners,
  [key, a, b]: readonly [Value, Value | undefined, Value],
): Result {
  if (a === undefined) return b;
  const { combine, "combine/key": combineWithKey } = combiners;
  if (combineWithKey) return machine.singleOf(machine.apply(combineWithKey, [key, a, b]));
  if (combine) return machine.call2(combine, a, b);
  throw new RacketError(says`${who}: duplicate values for key ${key}: ${a} and ${b}`, "exn:fail");
}

/** A function that keeps the entries whose `parts`, picked out by `pick`, a function accepts. */
function filter(
  name: string,
  parts: string,
  test: string,
  pick: (entry: HashEntry) => readonly Value[],
): Export {
  return task({
    name,
    in: "racket/hash",
    yields: true,
    doc: `A table of the same kind, with the entries whose ${parts} a function accepts.`,
    example: [`(${name} (hash 1 2 4 3) ${test})`, "'#hash((1 . 2))"],
    params: [hash, procedure],
    *run(machine, table, keeps) {
      const kept: HashEntry[] = [];
      for (const entry of table.entries())
        if (machine.single(yield machine.apply(keeps, [...pick(entry)])) !== false)
          kept.push(entry);
      return newTable(machine, kindOf(table), table.rule, kept);
    },
  });
}

export const hashTraversals = (): Export[] => [
  primitive({
    name: "hash-count",
    in: FROM_ASL,
    doc: "The number of keys in a table.",
    example: ["(hash-count (make-hash '((a 1) (b 2))))", "2"],
    params: [hash],
    run: ({ size }) => size,
  }),
  primitive({
    name: "hash-empty?",
    in: "racket/base",
    doc: "Has the table no keys?",
    example: ["(hash-empty? (hash))", "#t"],
    params: [hash],
    run: ({ size }) => size === 0,
  }),
  ...ENTRY_LISTS.map(([ending, words, printed, pick]) =>
    effect({
      name: `hash${ending}`,
      in: "racket/base",
      doc: `The list of a table's ${words}. With a second argument of true, they are sorted by key.`,
      example: [`(hash${ending} (hash 'a 1))`, printed],
      params: [hash],
      optional: [anything],
      run: (machine, table, inOrder) => newList(machine, entriesOf(table, inOrder).map(pick)),
    }),
  ),
  task({
    name: "hash-map",
    in: FROM_ASL,
    doc: "The list of the function's results for each key and its value.",
    example: ["(hash-map (make-hash '((1 2))) +)", "(list 3)"],
    params: [hash, visitor],
    optional: [anything],
    *run(machine, table, f, inOrder) {
      const results = yield* mapEntries(machine, f, entriesOf(table, inOrder));
      return newList(
        machine,
        results.map((result) => machine.single(result)),
      );
    },
  }),
  task({
    name: "hash-for-each",
    in: FROM_ASL,
    doc: "Calls the function on each key and its value, for its effects alone.",
    example: ["(void? (hash-for-each (make-hash '((1 2))) +))", "#true"],
    params: [hash, visitor],
    optional: [anything],
    *run(machine, table, f, inOrder = false) {
      const results = yield* mapEntries(machine, f, entriesOf(table, inOrder));
      // Going in order, Racket gives the last call's result.
      return inOrder !== false && results.length > 0 ? (results.at(-1) as Value) : VOID;
    },
  }),
  task({
    name: "hash-map/copy",
    in: "racket/base",
    doc: "A table of the same kind, with the key and value that the function gives for each entry.",
    example: ["(hash-map/copy (hash 'a 1) (lambda (k v) (values v k)))", "'#hash((1 . a))"],
    params: [hash, visitor],
    *run(machine, table, f) {
      const results = yield* mapEntries(machine, f, table.entries());
      const entries = results.map((result) => unpack(result, 2));
      return newTable(machine, kindOf(table), table.rule, entries as HashEntry[]);
    },
  }),
  primitive({
    name: "hash-keys-subset?",
    in: "racket/base",
    doc: "Is every key of the first table also in the second?",
    example: ["(hash-keys-subset? (hash 'a 1) (hash 'a 2 'b 3))", "#t"],
    params: [hash, hash],
    run: (a, b) => {
      if (a.rule === b.rule) return a.keys().every((key) => b.get(key) !== undefined);
      throw failure`hash-keys-subset?: given hash tables do not use the same key comparison\n  first table: ${a}\n  second table: ${b}`;
    },
  }),
  task({
    name: "hash-union",
    in: "racket/hash",
    doc: "An immutable table with the entries of all the tables, combining the values of a shared key.",
    example: ["(hash-union (hash 'a 1) (hash 'a 2 'b 3) #:combine +)", "'#hash((a . 3) (b . 3))"],
    params: [immutableHash],
    rest: hash,
    keywords: COMBINERS,
    *run(machine, first, others, combiners) {
      let union = first;
      for (const [key, value] of others.flatMap((table) => table.entries())) {
        const both = yield combined(machine, "hash-union", combiners, [key, union.get(key), value]);
        union = union.with(key, both);
      }
      return union;
    },
  }),
  task({
    name: "hash-union!",
    in: "racket/hash",
    doc: "Like `hash-union`, but it changes the first table.",
    example: ["(define h (make-hash)) (hash-union! h (hash 'a 1)) h", "'#hash((a . 1))"],
    params: [mutableHash],
    rest: hash,
    keywords: COMBINERS,
    mutates: true,
    *run(machine, union, others, combiners) {
      for (const [key, value] of others.flatMap((table) => table.entries())) {
        const both = yield combined(machine, "hash-union!", combiners, [
          key,
          union.get(key),
          value,
        ]);
        union.set(key, both);
      }
      return VOID;
    },
  }),
  filter("hash-filter", "key and value", "<", (entry) => entry),
  filter("hash-filter-keys", "key", "odd?", ([key]) => [key]),
  filter("hash-filter-values", "value", "even?", ([, value]) => [value]),
  task({
    name: "hash-intersect",
    in: "racket/hash",
    doc: "An immutable table with the keys that all the tables have, combining their values.",
    example: ["(hash-intersect (hash 'a 1) (hash 'a 2 'b 3) #:combine +)", "'#hash((a . 3))"],
    params: [immutableHash],
    rest: hash,
    keywords: COMBINERS,
    *run(machine, first, others, combiners) {
      let common = new ImmutableHash(first.rule);
      for (const [key, value] of first.entries()) {
        const values = others.map((table) => table.get(key));
        if (values.includes(undefined)) continue;
        let all = value;
        for (const other of values as Value[]) {
          all = yield combined(machine, "hash-intersect", combiners, [key, all, other]);
        }
        common = common.with(key, all);
      }
      return common;
    },
  }),
];
