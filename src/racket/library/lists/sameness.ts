/** The ways in which list functions compare items. */
import type { Machine } from "../../runtime/machine.ts";
import { isEq, isEqual, isEqv } from "../../values/equality.ts";
import type { Procedure, Result } from "../../values/procedure.ts";
import type { Value } from "../../values/value.ts";

/** Asks something of an item. It may call a student's code, and all but false means yes. */
export type Test = (item: Value) => Result;

export type Same = (a: Value, b: Value) => boolean;

/** The comparisons that have list functions of their own, with the letter in those names. */
export const IDENTITIES: readonly (readonly [letter: string, name: string, same: Same])[] = [
  ["q", "eq?", isEq],
  ["v", "eqv?", isEqv],
];

/** The test for being the same as `wanted`, by the student's `same` or else by `equal?`. */
export function sameAs(machine: Machine, wanted: Value, same: Procedure | undefined): Test {
  return same ? (item) => machine.call2(same, wanted, item) : (item) => isEqual(wanted, item);
}

export function passes(machine: Machine, predicate: Procedure): Test {
  return (item) => machine.call1(predicate, item);
}
