/** The common part of racket/dict. */
import type { Machine } from "../../runtime/machine.ts";
import type { Entry } from "../../syntax/entry.ts";
import { HashTable, ImmutableHash } from "../../values/hash.ts";
import { RacketError, says } from "../../values/problem.ts";
import type { Procedure, Result } from "../../values/procedure.ts";
import { type Value, Vector, VOID } from "../../values/value.ts";
import { anything, binary, unary } from "../contracts.ts";
import { control, type Export, effect, primitive, task } from "../declare.ts";
import { newList } from "../lists/spine.ts";
import {
  type Dict,
  dict,
  dictEntries,
  dictGet,
  dictPut,
  dictWith,
  dictWithout,
  mutableDict,
  persistentDict,
} from "./dict-values.ts";
import { hashRef, updatedValue } from "./hash-entries.ts";
import { ENTRY_LISTS, mapEntries } from "./hash-traversal.ts";
import { alternating, fallbackResult, mutableHash } from "./tables.ts";
import { indexInto } from "./vectors.ts";

/** The entry of a primitive that does for any dictionary what its namesake does for a table. */
function likeHash(ending: string, program: string, printed: string): Entry {
  const doc = `Like \`hash${ending}\`, for a hash table, a vector or a list of pairs.`;
  return { name: `dict${ending}`, in: "racket/dict", doc, example: [program, printed] };
}

/** A program that does `step` to a mutable table, and then shows the table. */
function changed(step: string): string {
  return `(define d (make-hash '((a . 1)))) (${step}) d`;
}

function dictRef(machine: Machine, source: Dict, key: Value, fallback?: Value): Result {
  if (source instanceof HashTable) return hashRef(machine, source, key, fallback);
  const value = dictGet(source, key);
  if (value !== undefined) return value;
  if (fallback !== undefined) return fallbackResult(machine, fallback);
  if (source instanceof Vector) indexInto("vector-ref", source, key);
  throw new RacketError(says`dict-ref: no value for key: ${key} in: ${source}`);
}

function dictUpdated(
  machine: Machine,
  who: string,
  source: Dict,
  key: Value,
  change: Procedure,
  fallback: Value | undefined,
): Result {
  if (source instanceof HashTable)
    return updatedValue(machine, who, key, source.get(key), change, fallback);
  return machine.after(dictRef(machine, source, key, fallback), (old) =>
    machine.call1(change, old),
  );
}

function sizeOf(source: Dict): number {
  return source instanceof HashTable ? source.size : dictEntries(source).length;
}

export const dictPrimitives = (): Export[] => [
  primitive({
    ...likeHash("?", "(dict? '((a . 1)))", "#t"),
    params: [anything],
    run: dict.accepts,
  }),
  primitive({
    name: "dict-mutable?",
    in: "racket/dict",
    doc: "Can the dictionary be changed?",
    example: ["(dict-mutable? (vector 1))", "#t"],
    params: [dict],
    run: mutableDict.accepts,
  }),
  control({
    ...likeHash("-ref", "(dict-ref '((a . 1)) 'a)", "1"),
    params: [dict, anything],
    optional: [anything],
    run: dictRef,
  }),
  control({
    ...likeHash("-ref!", "(dict-ref! (make-hash) 'a 1)", "1"),
    params: [mutableDict, anything, anything],
    mutates: true,
    run: (machine, target, key, fallback) =>
      machine.after(dictRef(machine, target, key, fallback), (value) => {
        dictPut(target, key, machine.single(value));
        return value;
      }),
  }),
  primitive({
    ...likeHash("-has-key?", "(dict-has-key? (vector 'a) 1)", "#f"),
    params: [dict, anything],
    run: (source, key) => dictGet(source, key) !== undefined,
  }),
  primitive({
    ...likeHash("-set", "(dict-set '((a . 1)) 'b 2)", "'((a . 1) (b . 2))"),
    params: [persistentDict, anything, anything],
    run: dictWith,
  }),
  primitive({
    ...likeHash("-set*", "(dict-set* '() 'a 1 'b 2)", "'((a . 1) (b . 2))"),
    params: [persistentDict],
    rest: anything,
    run: (source, args) =>
      alternating("dict-set*", args).reduce((result, entry) => dictWith(result, ...entry), source),
  }),
  primitive({
    ...likeHash("-set!", changed("dict-set! d 'a 2"), "'#hash((a . 2))"),
    params: [mutableDict, anything, anything],
    mutates: true,
    run: (target, key, value) => {
      dictPut(target, key, value);
      return VOID;
    },
  }),
  primitive({
    ...likeHash("-set*!", changed("dict-set*! d 'a 2 'b 3"), "'#hash((a . 2) (b . 3))"),
    params: [mutableDict],
    rest: anything,
    mutates: true,
    run: (target, args) => {
      for (const entry of alternating("dict-set*!", args)) dictPut(target, ...entry);
      return VOID;
    },
  }),
  control({
    ...likeHash("-update", "(dict-update '((a . 1)) 'a add1)", "'((a . 2))"),
    params: [persistentDict, anything, unary],
    optional: [anything],
    run: (machine, source, key, change, fallback) => {
      const result = dictUpdated(machine, "hash-update", source, key, change, fallback);
      return machine.after(result, (value) => dictWith(source, key, value));
    },
  }),
  control({
    ...likeHash("-update!", changed("dict-update! d 'a add1"), "'#hash((a . 2))"),
    params: [mutableDict, anything, unary],
    optional: [anything],
    mutates: true,
    run: (machine, target, key, change, fallback) => {
      const result = dictUpdated(machine, "hash-update!", target, key, change, fallback);
      return machine.after(result, (value) => {
        dictPut(target, key, value);
        return VOID;
      });
    },
  }),
  primitive({
    ...likeHash("-remove", "(dict-remove '((a . 1) (b . 2)) 'a)", "'((b . 2))"),
    params: [persistentDict, anything],
    run: dictWithout,
  }),
  primitive({
    ...likeHash("-remove!", changed("dict-remove! d 'a"), "'#hash()"),
    params: [mutableHash, anything],
    mutates: true,
    run: (table, key) => {
      table.delete(key);
      return VOID;
    },
  }),
  primitive({
    ...likeHash("-clear", "(dict-clear '((a . 1)))", "'()"),
    params: [persistentDict],
    run: (source) => (source instanceof ImmutableHash ? new ImmutableHash(source.rule) : null),
  }),
  primitive({
    ...likeHash("-clear!", changed("dict-clear! d"), "'#hash()"),
    params: [mutableHash],
    mutates: true,
    run: (table) => {
      table.clear();
      return VOID;
    },
  }),
  primitive({ ...likeHash("-count", "(dict-count #(a b))", "2"), params: [dict], run: sizeOf }),
  primitive({
    ...likeHash("-empty?", "(dict-empty? '())", "#t"),
    params: [dict],
    run: (source) => sizeOf(source) === 0,
  }),
  ...ENTRY_LISTS.map(([ending, , printed, pick]) =>
    effect({
      ...likeHash(ending, `(dict${ending} '((a . 1)))`, printed),
      params: [dict],
      run: (machine, source) => newList(machine, dictEntries(source).map(pick)),
    }),
  ),
  task({
    ...likeHash("-map", "(dict-map #(a b) cons)", "'((0 . a) (1 . b))"),
    params: [dict, binary],
    *run(machine, source, f) {
      const results = yield* mapEntries(machine, f, dictEntries(source));
      return newList(
        machine,
        results.map((result) => machine.single(result)),
      );
    },
  }),
  task({
    ...likeHash("-for-each", "(dict-for-each #(a) (lambda (k v) (displayln v)))", "a"),
    params: [dict, binary],
    *run(machine, source, f) {
      yield* mapEntries(machine, f, dictEntries(source));
      return VOID;
    },
  }),
];
