/** Walking chains of pairs, which need not be lists, and making lists within the memory limit. */
import type { Machine } from "../../runtime/machine.ts";
import {
  cdr,
  type DottedPair,
  isList,
  isPair,
  type List,
  listFrom,
  type Pair,
} from "../../values/list.ts";
import type { Value } from "../../values/value.ts";

export type AnyPair = Pair | DottedPair;

/** What a pair costs, for `Machine.allocate`. */
export const PAIR_BYTES = 40;

/** The list of `items`, charged to the run. */
export function newList(machine: Machine, items: readonly Value[], tail: List = null): List {
  machine.allocate(items.length * PAIR_BYTES);
  return listFrom(items, tail);
}

/** The pairs that `cdr` leads through from `start`. It goes round a cycle only a few times. */
export function* pairsOf(start: Value): Generator<AnyPair> {
  let landmark: Value = null;
  let count = 0;
  for (let at = start; isPair(at) && at !== landmark; at = cdr(at)) {
    yield at;
    // Brent's cycle detection: move the landmark here whenever the count is a power of two.
    if ((++count & (count - 1)) === 0) landmark = at;
  }
}

/** What `count` cdrs of `start` give, or `undefined` if the pairs run out. */
export function tailAt(start: Value, count: number): Value | undefined {
  if (!isList(start)) return dottedTailAt(start, count);
  let at = start;
  for (let left = count; left > 0; left--) {
    if (at === null) return undefined;
    at = at.rest;
  }
  return at;
}

function dottedTailAt(start: Value, count: number): Value | undefined {
  let at = start;
  let landmark: Value = null;
  let landmarkStep = 0;
  for (let step = 0, left = count; left > 0; left--) {
    if (!isPair(at)) return undefined;
    at = cdr(at);
    step++;
    // Back at the landmark, so the list is cyclic. Skip the whole laps, which may be very many.
    if (at === landmark) left = ((left - 1) % (step - landmarkStep)) + 1;
    if ((step & (step - 1)) === 0) {
      landmark = at;
      landmarkStep = step;
    }
  }
  return at;
}

export function isCircular(value: Value): boolean {
  let end: Value = null;
  for (const pair of pairsOf(value)) end = cdr(pair);
  return isPair(end);
}
