/** Putting items in order, and finding the one that measures least or most. */

import type { Machine, Task } from "../../runtime/machine.ts";
import { type Contract, contract, converted, positional } from "../../values/contract.ts";
import { itemsOf } from "../../values/list.ts";
import { compare, Flonum, isReal, type Real, toDouble } from "../../values/numbers/index.ts";
import { failure } from "../../values/problem.ts";
import { isSuspended, type Procedure } from "../../values/procedure.ts";
import type { Value } from "../../values/value.ts";
import { anything, binary, items, procedureTaking, unary } from "../contracts.ts";
import { type Export, task } from "../declare.ts";
import { nonEmptyList } from "../lists/contracts.ts";
import { newList } from "../lists/spine.ts";
import { mapItems, type NotBoolean } from "./loops.ts";

const sortKey: Contract<Procedure | undefined> = converted(
  contract(unary.name, (v): v is Procedure | false => v === false || unary.accepts(v)),
  (key) => key || undefined,
);

/** The keywords of `sort` and `vector-sort`. Keys are always worked out once only. */
export const SORT_KEYWORDS = { key: sortKey, "cache-keys?": anything } as const;

/** What `argmin` and its like measure items with. */
export const measure: Contract<Procedure> = positional(procedureTaking(1, "(any/c . -> . real?)"));

interface SortOptions {
  readonly key?: Procedure;
  readonly refuse?: NotBoolean;
}

/** `all`, in the order that `goesBefore` gives them or their keys. */
export function* sortItems(
  machine: Machine,
  all: readonly Value[],
  goesBefore: Procedure,
  { key, refuse }: SortOptions,
): Task<Value[]> {
  const keys = key && all.length > 1 ? yield* mapItems(machine, key, all) : all;
  const order = yield* orderOf(machine, keys, goesBefore, refuse);
  return order.map((index) => all[index] as Value);
}

/**
 * A double for each key, which JavaScript's `<` orders as `goesBefore` orders the keys. There are none
 * unless that is the built-in `<` or `>`, and every key fits a double.
 */
function ranksOf(
  machine: Machine,
  keys: readonly Value[],
  goesBefore: Procedure,
): number[] | undefined {
  const { name, printsName } = goesBefore.signature;
  const isBuiltIn = printsName && machine.pureProcedures.has(goesBefore);
  if (!isBuiltIn || (name !== "<" && name !== ">")) return undefined;
  const ranks: number[] = [];
  for (const key of keys) {
    if (typeof key !== "number" && !(key instanceof Flonum)) return undefined;
    ranks.push(name === "<" ? toDouble(key) : -toDouble(key));
  }
  return ranks;
}

/**
 * The indexes of `keys`, by a stable merge sort. Like Racket's, it only asks whether a later item
 * goes before an earlier one, so that even a comparison such as `<=` leaves ties as Racket does.
 */
function* orderOf(
  machine: Machine,
  keys: readonly Value[],
  goesBefore: Procedure,
  refuse: NotBoolean | undefined,
): Task<number[]> {
  const size = keys.length;
  const ranks = ranksOf(machine, keys, goesBefore);
  let from = keys.map((_key, index) => index);
  let to = from.slice();
  for (let width = 1; width < size; width *= 2) {
    for (let start = 0; start < size; start += 2 * width) {
      const middle = Math.min(start + width, size);
      const end = Math.min(middle + width, size);
      let left = start;
      let right = middle;
      let next = start;
      while (left < middle && right < end) {
        const earlier = from[left] as number;
        const later = from[right] as number;
        let answer = ranks
          ? (ranks[later] as number) < (ranks[earlier] as number)
          : machine.call2(goesBefore, keys[later] as Value, keys[earlier] as Value);
        if (typeof answer !== "boolean") {
          if (isSuspended(answer)) answer = yield answer;
          if (refuse && typeof answer !== "boolean") throw refuse(answer);
        }
        to[next++] = from[answer === false ? left++ : right++] as number;
      }
      while (left < middle) to[next++] = from[left++] as number;
      while (right < end) to[next++] = from[right++] as number;
    }
    [from, to] = [to, from];
  }
  return from;
}

/** The first of `all` that `f` gives the least for, or the most if `who` ends in "max". */
export function* extreme(machine: Machine, who: string, f: Procedure, all: readonly Value[]): Task {
  const direction = who.endsWith("max") ? 1 : -1;
  let best: Value = null;
  let record: Real | undefined;
  for (const item of all) {
    const result = machine.call1(f, item);
    const size = isSuspended(result) ? yield result : result;
    if (!isReal(size))
      throw failure`${who}: contract violation\n  expected: real?\n  result: ${size}`;
    if (record === undefined || direction * compare(size, record) > 0) {
      best = item;
      record = size;
    }
  }
  return best;
}

function extremePrimitive(name: string, amount: string, printed: string): Export {
  return task({
    name,
    in: ["isl", "racket/list"],
    doc: `The first item of a list for which the function gives the ${amount}.`,
    example: [`(${name} abs (list 2 -3 -1))`, printed],
    params: [measure, positional(nonEmptyList)],
    run: (machine, f, all) => extreme(machine, name, f, itemsOf(all)),
  });
}

export const sortingPrimitives = (): Export[] => [
  task({
    name: "sort",
    in: "racket/base",
    doc: "The items of a list, in the order that the comparison gives them or their keys.",
    example: ["(sort '(-3 1 2) < #:key abs)", "'(1 2 -3)"],
    params: [items, binary],
    keywords: SORT_KEYWORDS,
    *run(machine, all, goesBefore, { key }) {
      return newList(machine, yield* sortItems(machine, all, goesBefore, { key }));
    },
  }),
  extremePrimitive("argmin", "least", "-1"),
  extremePrimitive("argmax", "most", "-3"),
];
