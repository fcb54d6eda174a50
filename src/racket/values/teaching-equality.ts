/** Equality as the teaching languages' tests have it, which refuses some values. */
import { isAlike, type Judge } from "./equality.ts";
import { compare, isExact, isNumber, type Real, subtract } from "./numbers/index.ts";
import { magnitude } from "./numbers/roots.ts";
import { failure, RacketError } from "./problem.ts";
import { Procedure } from "./procedure.ts";
import type { Value } from "./value.ts";

/** Equality as `check-expect` has it: meeting a function or an inexact number is an error. */
export function isTeachingEqual(first: Value, second: Value): boolean {
  return isAlike(first, second, (a, b) => {
    refuseFunctions(a, b, first, second);
    if (isInexact(a)) throw incomparable("first", "an inexact number", a, first, second);
    if (isInexact(b)) throw incomparable("second", "an inexact number", b, first, second);
    return undefined;
  });
}

/** Equality as `check-within` and `equal~?` have it: meeting a function is an error. */
export function isEqualWithin(first: Value, second: Value, tolerance: Real): boolean {
  if (first === false || second === false) {
    const side = first === false ? "first" : "second";
    const error = failure`equal~?: ${side} argument must be of a any, given ${first}, ${second}, and ${tolerance}`;
    throw error.withHint("Racket cannot compare #false within a tolerance. Compare it exactly.");
  }
  const isClose = within(tolerance);
  return isAlike(first, second, (a, b) => {
    if (!isNumber(a)) refuseFunctions(a, b, first, second);
    return isClose(a, b);
  });
}

/** Takes numbers to be the same if they are at most `tolerance` apart. */
export function within(tolerance: Real): Judge {
  return (a, b) => {
    if (!isNumber(a)) return undefined;
    return isNumber(b) && compare(magnitude(subtract(a, b)), tolerance) <= 0;
  };
}

function isInexact(value: Value): boolean {
  return typeof value === "object" && isNumber(value) && !isExact(value);
}

function refuseFunctions(a: Value, b: Value, first: Value, second: Value): void {
  if (a instanceof Procedure) throw incomparable("first", "a function", a, first, second);
  if (b instanceof Procedure) throw incomparable("second", "a function", b, first, second);
}

function incomparable(
  side: string,
  kind: string,
  part: Value,
  first: Value,
  second: Value,
): RacketError {
  return new RacketError(({ brief }) => {
    const message = `${side} argument of equality cannot be ${kind}, given ${brief(part)}`;
    if (part === first || part === second) return message;
    return `${message} (originally comparing ${brief(first)} and ${brief(second)})`;
  });
}
