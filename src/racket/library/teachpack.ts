/** How HtDP's teachpacks refuse an argument. They use the same words in every language. */
import type { Contract } from "../values/contract.ts";
import { failure, type RacketError } from "../values/problem.ts";
import type { Value } from "../values/value.ts";
import { ordinal, withArticle } from "../values/wording.ts";

const PLACES = [
  "first",
  "second",
  "third",
  "fourth",
  "fifth",
  "sixth",
  "seventh",
  "eighth",
  "ninth",
  "tenth",
];

/** "circle: expects a mode as second argument, given 1". `position` counts from 0. */
export function teachpackError(
  who: string,
  noun: string,
  position: number,
  given: Value,
): RacketError {
  const place = PLACES[position] ?? ordinal(position + 1);
  return failure`${who}: expects ${withArticle(noun)} as ${place} argument, given ${given}`;
}

/** One thing that is asked of an argument, and what the argument is called if that fails. */
export type Demand = readonly [noun: string, holds: (value: Value) => boolean];

/** The contract that each of `demands` holds. Each is tried only if those before it held. */
export function demanding<V extends Value, T>(
  demands: readonly [Demand, ...Demand[]],
  convert: (value: V) => T,
): Contract<T> {
  const [[name, firstHolds]] = demands;
  const unmet = (value: Value): string | undefined =>
    demands.find(([, holds]) => !holds(value))?.[0];
  return {
    name,
    accepts: demands.length === 1 ? firstHolds : (value) => unmet(value) === undefined,
    convert: convert as (value: Value) => T,
    refuse: ({ who, position, given }) =>
      teachpackError(who, unmet(given) ?? name, position, given),
  };
}

/** The contract of an argument that the teachpack calls a `noun`. */
export function expecting<V extends Value, T>(
  noun: string,
  holds: (value: Value) => boolean,
  convert: (value: V) => T,
): Contract<T> {
  return demanding([[noun, holds]], convert);
}
