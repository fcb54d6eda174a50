/**
 * The loops behind the higher-order list functions of every language. Their lists have one length.
 *
 * Programs live in these, so they are plain functions rather than tasks. When a call suspends, the
 * loop asks to be called again at the same item, with that call's value as `known`. Each has a call
 * of its own, where V8 learns what it calls. A bounded function never suspends, however much it
 * allocates, so each loop goes on only while it could pay for its items, and pays at the end.
 */

import type { Machine, Task } from "../../runtime/machine.ts";
import { type List, ListBuilder, type Pair, reversed } from "../../values/list.ts";
import type { RacketError } from "../../values/problem.ts";
import { isSuspended, maskOf, Procedure, type Result } from "../../values/procedure.ts";
import { type Value, VOID } from "../../values/value.ts";
import { PAIR_BYTES } from "../lists/spine.ts";

/** The teaching languages take only Booleans for answers. This words the error for any other. */
export type NotBoolean = (answer: Value) => RacketError;

/** What the native frames of a loop cost. */
const LOOP_FUEL = 2;

/**
 * `f` as a procedure whose `code` can be called on each item of the first of `lists`, and then on
 * `extra` more arguments. It fills in the items of the other lists itself.
 */
function inStep(machine: Machine, f: Procedure, lists: readonly List[], extra = 0): Procedure {
  machine.fuel -= LOOP_FUEL;
  return lists.length === 1 && f.mask & maskOf(1 + extra) ? f : adapted(machine, f, lists, extra);
}

function adapted(machine: Machine, f: Procedure, lists: readonly List[], extra: number): Procedure {
  const tails = lists.slice(1);
  const code = (item: Value, sum: Value): Result => {
    const args = new Array<Value>(lists.length + extra);
    args[0] = item;
    for (let index = 0; index < tails.length; index++) {
      const { first, rest } = tails[index] as Pair;
      args[index + 1] = first;
      tails[index] = rest;
    }
    if (extra > 0) args[lists.length] = sum;
    const result = machine.apply(f, args);
    return isSuspended(result) ? machine.later(goingOnAt(tails.slice())) : result;
  };
  // Restore the position, since a continuation can re-enter this call after the loop has moved on.
  const goingOnAt =
    (saved: readonly List[]) =>
    (value: Value): Value => {
      tails.splice(0, tails.length, ...saved);
      return value;
    };
  return new Procedure(maskOf(1 + extra), code, f.signature);
}

export function map(machine: Machine, f: Procedure, lists: readonly List[]): Result {
  if (lists.length === 2 && f.mask & maskOf(2)) {
    machine.fuel -= LOOP_FUEL;
    return mapTwoFrom(machine, f, new ListBuilder(), lists[0] as List, lists[1] as List);
  }
  return mapFrom(machine, inStep(machine, f, lists), new ListBuilder(), lists[0] as List);
}

function mapFrom(
  machine: Machine,
  f: Procedure,
  results: ListBuilder,
  list: List,
  known?: Value,
): Result {
  let count = 0;
  let at = list;
  for (; at !== null && count < machine.fuel; at = at.rest, known = undefined, count++) {
    const result = known === undefined ? f.code(at.first) : known;
    if (isSuspended(result))
      return machine.later(mapFrom.bind(null, machine, f, results, at), [results, at]);
    results.add(machine.single(result));
  }
  machine.fuel -= count;
  if (at === null) return results.finish();
  return machine.later(mapFrom.bind(null, machine, f, results, at, known), [results, at]);
}

/** Like `mapFrom`, for two lists, which is how programs often compute with vectors. */
function mapTwoFrom(
  machine: Machine,
  f: Procedure,
  results: ListBuilder,
  left: List,
  right: List,
  known?: Value,
): Result {
  let count = 0;
  let at = left;
  let other = right as Pair;
  for (; at !== null && count < machine.fuel; at = at.rest, known = undefined, count++) {
    const result = known === undefined ? f.code(at.first, other.first) : known;
    if (isSuspended(result))
      return machine.later(mapTwoFrom.bind(null, machine, f, results, at, other), [
        results,
        at,
        other,
      ]);
    results.add(machine.single(result));
    other = other.rest as Pair;
  }
  machine.fuel -= count;
  if (at === null) return results.finish();
  return machine.later(mapTwoFrom.bind(null, machine, f, results, at, other, known), [
    results,
    at,
    other,
  ]);
}

export function forEach(machine: Machine, f: Procedure, lists: readonly List[]): Result {
  return forEachFrom(machine, inStep(machine, f, lists), lists[0] as List);
}

function forEachFrom(machine: Machine, f: Procedure, list: List): Result {
  let count = 0;
  let at = list;
  for (; at !== null && count < machine.fuel; at = at.rest, count++) {
    if (isSuspended(f.code(at.first)))
      return machine.later(forEachFrom.bind(null, machine, f, at.rest), at);
  }
  machine.fuel -= count;
  return at === null ? VOID : machine.later(forEachFrom.bind(null, machine, f, at), at);
}

export function filter(machine: Machine, f: Procedure, list: List, refuse?: NotBoolean): Result {
  return filterFrom(machine, true, inStep(machine, f, [list]), refuse, new ListBuilder(), list);
}

export function filterNot(machine: Machine, f: Procedure, list: List): Result {
  return filterFrom(machine, false, inStep(machine, f, [list]), undefined, new ListBuilder(), list);
}

/** Keeps the items whose answer has the truth `wanted`. */
function filterFrom(
  machine: Machine,
  wanted: boolean,
  f: Procedure,
  refuse: NotBoolean | undefined,
  kept: ListBuilder,
  list: List,
  known?: Value,
): Result {
  let count = 0;
  let at = list;
  for (; at !== null && count < machine.fuel; at = at.rest, known = undefined, count++) {
    const answer = known === undefined ? f.code(at.first) : known;
    if (typeof answer !== "boolean") {
      if (isSuspended(answer))
        return machine.later(filterFrom.bind(null, machine, wanted, f, refuse, kept, at), [
          kept,
          at,
        ]);
      if (refuse) throw refuse(answer);
      machine.single(answer);
    }
    if ((answer !== false) === wanted) kept.add(at.first);
  }
  machine.fuel -= count;
  if (at === null) return kept.finish();
  return machine.later(filterFrom.bind(null, machine, wanted, f, refuse, kept, at, known), [
    kept,
    at,
  ]);
}

/** The number of items that `f` does not give false for. */
export function countPassing(machine: Machine, f: Procedure, lists: readonly List[]): Result {
  return countFrom(machine, inStep(machine, f, lists), 0, lists[0] as List);
}

function countFrom(
  machine: Machine,
  f: Procedure,
  soFar: number,
  list: List,
  known?: Value,
): Result {
  let passed = soFar;
  let count = 0;
  let at = list;
  for (; at !== null && count < machine.fuel; at = at.rest, known = undefined, count++) {
    const answer = known === undefined ? f.code(at.first) : known;
    if (answer === false) continue;
    if (isSuspended(answer)) return machine.later(countFrom.bind(null, machine, f, passed, at), at);
    machine.single(answer);
    passed++;
  }
  machine.fuel -= count;
  if (at === null) return passed;
  return machine.later(countFrom.bind(null, machine, f, passed, at, known), at);
}

/** The rest of `list` from the first item whose answer has the truth `wanted`. It is empty if none has. */
export function firstTail(machine: Machine, wanted: boolean, f: Procedure, list: List): Result {
  return tailFrom(machine, wanted, inStep(machine, f, [list]), list);
}

function tailFrom(
  machine: Machine,
  wanted: boolean,
  f: Procedure,
  list: List,
  known?: Value,
): Result {
  let count = 0;
  let at = list;
  for (; at !== null; at = at.rest, known = undefined) {
    if (++count > machine.fuel) {
      machine.fuel -= count;
      return machine.later(tailFrom.bind(null, machine, wanted, f, at, known), at);
    }
    const answer = known === undefined ? f.code(at.first) : known;
    if (isSuspended(answer)) return machine.later(tailFrom.bind(null, machine, wanted, f, at), at);
    if ((machine.single(answer) !== false) === wanted) break;
  }
  machine.fuel -= count;
  return at;
}

/** `andmap` if `usual` is true and `ormap` if it is false: stops at an answer of the other kind. */
export function quantify(
  machine: Machine,
  usual: boolean,
  f: Procedure,
  lists: readonly List[],
  refuse?: NotBoolean,
): Result {
  return quantifyFrom(machine, usual, inStep(machine, f, lists), refuse, lists[0] as List);
}

function quantifyFrom(
  machine: Machine,
  usual: boolean,
  f: Procedure,
  refuse: NotBoolean | undefined,
  list: List,
  known?: Value,
): Result {
  let last: Result = usual;
  let count = 0;
  for (let at = list; at !== null; at = at.rest, known = undefined) {
    if (++count > machine.fuel) {
      machine.fuel -= count;
      return machine.later(quantifyFrom.bind(null, machine, usual, f, refuse, at, known), at);
    }
    last = known === undefined ? f.code(at.first) : known;
    if (last === usual) continue;
    if (isSuspended(last))
      return machine.later(quantifyFrom.bind(null, machine, usual, f, refuse, at), at);
    if (refuse && typeof last !== "boolean") throw refuse(last);
    if (at.rest !== null) machine.single(last);
    if (last === false || !usual) break;
  }
  machine.fuel -= count;
  return last;
}

export function foldl(machine: Machine, f: Procedure, base: Value, lists: readonly List[]): Result {
  return machine.singleOf(fold(machine, f, base, lists));
}

export function foldr(machine: Machine, f: Procedure, base: Value, lists: readonly List[]): Result {
  return fold(machine, f, base, lists.map(reversed));
}

function fold(machine: Machine, f: Procedure, base: Value, lists: readonly List[]): Result {
  return foldFrom(machine, inStep(machine, f, lists, 1), lists[0] as List, base);
}

function foldFrom(machine: Machine, f: Procedure, list: List, base: Value): Result {
  let sum: Result = base;
  let count = 0;
  let at = list;
  for (; at !== null && count < machine.fuel; at = at.rest, count++) {
    sum = f.code(at.first, machine.single(sum));
    if (isSuspended(sum)) return machine.later(foldFrom.bind(null, machine, f, at.rest), at);
  }
  machine.fuel -= count;
  return at === null ? sum : machine.later(foldFrom.bind(null, machine, f, at, sum), [at, sum]);
}

export function buildList(machine: Machine, count: number, f: Procedure): Result {
  machine.allocate(count * PAIR_BYTES);
  return buildFrom(machine, f, new ListBuilder(), count, 0);
}

function buildFrom(
  machine: Machine,
  f: Procedure,
  results: ListBuilder,
  count: number,
  from: number,
  known?: Value,
): Result {
  for (let index = from; index < count; index++, known = undefined) {
    const result = known === undefined ? machine.call1(f, index) : known;
    if (isSuspended(result))
      return machine.later(buildFrom.bind(null, machine, f, results, count, index), results);
    results.add(result);
  }
  return results.finish();
}

/** What `f` gives for each of `items`. */
export function* mapItems(machine: Machine, f: Procedure, items: readonly Value[]): Task<Value[]> {
  const results: Value[] = [];
  for (let i = 0; i < items.length; i++) {
    const result = machine.call1(f, items[i] as Value);
    results.push(isSuspended(result) ? yield machine.holding(results) : result);
  }
  return results;
}
