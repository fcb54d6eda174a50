/** What 2htdp/universe asks of handlers and settings. */
import { anything, type Contract, contract, refusing } from "../../values/contract.ts";
import { isInteger, isReal, signOf } from "../../values/numbers/index.ts";
import { failure, type RacketError } from "../../values/problem.ts";
import { type Arity, arityIncludes, Procedure } from "../../values/procedure.ts";
import type { Value } from "../../values/value.ts";
import { withArticle } from "../../values/wording.ts";

export const UNIVERSE = "2htdp/universe";

/** A function of `count` arguments, which even a beginner may name here. */
export function handler(count: number): Contract<Procedure> {
  const accepts = (value: Value): value is Procedure =>
    value instanceof Procedure && arityIncludes(value.signature.arity, count);
  const base = refusing(contract("function", accepts), ({ who, given, position }) =>
    notAHandler(who, count, position === 0 ? "first" : "second", given),
  );
  return { ...base, takesFunction: true };
}

function notAHandler(who: string, count: number, place: string, given: Value): RacketError {
  if (!(given instanceof Procedure)) {
    return failure`${who}: expected a function as ${place} argument; given ${given}`;
  }
  const wanted = count === 1 ? "one argument" : `${count} arguments`;
  const found = describeArity(given.signature.arity);
  return failure`${who}: expected function of ${wanted} as ${place} argument; given function of ${found} `;
}

function describeArity({ min, max, cases }: Arity): string {
  if (min === max) return min === 1 ? "1 argument" : `${min} arguments`;
  if (max === Infinity && !cases) return "variable number of arguments";
  const counts = (cases ?? [{ min, max }]).flatMap((each): (number | string)[] =>
    each.max === Infinity
      ? [`#(struct:arity-at-least ${each.min})`]
      : Array.from({ length: each.max - each.min + 1 }, (_, index) => each.min + index),
  );
  return `multiple arities ((${counts.join(" ")}))`;
}

/** An argument that errors call by its `role`, such as "rate", rather than by its position. */
export function setting(noun: string, role: string, holds: (value: Value) => boolean): Contract {
  return {
    ...anything,
    name: noun,
    accepts: holds,
    refuse: ({ who, given }) =>
      failure`${who}: expects ${withArticle(noun)} as ${role} argument, given ${given}`,
  };
}

export function isPositive(value: Value): boolean {
  return isReal(value) && signOf(value) > 0;
}

export function isNatural(value: Value): boolean {
  return isInteger(value) && signOf(value) >= 0;
}
