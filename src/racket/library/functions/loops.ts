/**
 * The loops behind the higher-order list functions of every language. Their lists have one length.
 * Each has a path for a single list that yields only when it must, since programs live in them.
 */
import type { Machine, Task } from "../../runtime/machine.ts";
import { itemsOf, type List, ListBuilder, type Pair } from "../../values/list.ts";
import type { RacketError } from "../../values/problem.ts";
import { isSuspended, type Procedure } from "../../values/procedure.ts";
import { type Value, VOID } from "../../values/value.ts";
import { PAIR_BYTES } from "../lists/spine.ts";

/** The teaching languages take only Booleans for answers. This words the error for any other. */
export type NotBoolean = (answer: Value) => RacketError;

/** The first items of `lists`, then the second items, and so on. */
export function* rowsOf(lists: readonly List[]): Generator<Value[]> {
  for (let tails = lists; tails[0]; tails = tails.map((tail) => (tail as Pair).rest)) {
    yield tails.map((tail) => (tail as Pair).first);
  }
}

export function* map(machine: Machine, f: Procedure, lists: readonly List[]): Task<List> {
  const results = new ListBuilder();
  let count = 0;
  if (lists.length === 1) {
    for (let at = lists[0] as List; at !== null; at = at.rest, count++) {
      const result = machine.call1(f, at.first);
      results.add(isSuspended(result) ? yield machine.holding(results) : result);
    }
  } else {
    for (const row of rowsOf(lists)) {
      results.add(yield machine.apply(f, row));
      count++;
    }
  }
  machine.allocate(count * PAIR_BYTES);
  return results.finish();
}

export function* forEach(machine: Machine, f: Procedure, lists: readonly List[]): Task {
  if (lists.length === 1) {
    for (let at = lists[0] as List; at !== null; at = at.rest) {
      const result = machine.call1(f, at.first);
      if (isSuspended(result)) yield result;
    }
  } else {
    for (const row of rowsOf(lists)) yield machine.apply(f, row);
  }
  return VOID;
}

export function* filter(machine: Machine, f: Procedure, list: List, refuse?: NotBoolean): Task {
  const kept = new ListBuilder();
  let count = 0;
  for (let at = list; at !== null; at = at.rest) {
    let answer = machine.call1(f, at.first);
    if (isSuspended(answer)) answer = yield answer;
    if (answer === false) continue;
    if (answer !== true && refuse) throw refuse(answer);
    kept.add(at.first);
    count++;
  }
  machine.allocate(count * PAIR_BYTES);
  return kept.finish();
}

/** `andmap` if `usual` is true and `ormap` if it is false: stops at an answer of the other kind. */
export function* quantify(
  machine: Machine,
  usual: boolean,
  f: Procedure,
  lists: readonly List[],
  refuse?: NotBoolean,
): Task {
  const rows = lists.length === 1 ? undefined : rowsOf(lists);
  let last: Value = usual;
  for (let at = lists[0] as List; at !== null; at = at.rest) {
    const answer = rows ? machine.apply(f, rows.next().value) : machine.call1(f, at.first);
    last = isSuspended(answer) ? yield answer : answer;
    if (last === usual) continue;
    if (refuse && typeof last !== "boolean") throw refuse(last);
    if (last === false || !usual) break;
  }
  return last;
}

export function* foldl(machine: Machine, f: Procedure, base: Value, lists: readonly List[]): Task {
  let sum = base;
  if (lists.length === 1) {
    for (let at = lists[0] as List; at !== null; at = at.rest) {
      const result = machine.call2(f, at.first, sum);
      sum = isSuspended(result) ? yield result : result;
    }
  } else {
    for (const row of rowsOf(lists)) sum = yield machine.apply(f, [...row, sum]);
  }
  return sum;
}

export function* foldr(machine: Machine, f: Procedure, base: Value, lists: readonly List[]): Task {
  let sum = base;
  if (lists.length === 1) {
    const items = itemsOf(lists[0] as List);
    for (let i = items.length - 1; i >= 0; i--) {
      const result = machine.call2(f, items[i] as Value, sum);
      sum = isSuspended(result) ? yield result : result;
    }
  } else {
    for (const row of [...rowsOf(lists)].reverse()) sum = yield machine.apply(f, [...row, sum]);
  }
  return sum;
}

export function* buildList(machine: Machine, count: number, f: Procedure): Task {
  machine.allocate(count * PAIR_BYTES);
  const results = new ListBuilder();
  for (let index = 0; index < count; index++) {
    const result = machine.call1(f, index);
    results.add(isSuspended(result) ? yield machine.holding(results) : result);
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
