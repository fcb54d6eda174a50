/** Contracts on numbers, for the primitives of every topic. */
import { type Contract, contract, converted } from "../../values/contract.ts";
import {
  type ExactInteger,
  Flonum,
  isExactInteger,
  isExactNatural,
  isInteger,
  isNumber,
  isRational,
  isReal,
  type Num,
  type Real,
  signOf,
  toDouble,
  type Whole,
} from "../../values/numbers/index.ts";

export const number: Contract<Num> = contract("number?", isNumber);
export const real: Contract<Real> = contract("real?", isReal);
export const rational: Contract<Real> = contract("rational?", isRational);
export const integer: Contract<Whole> = contract("integer?", isInteger);
export const exactInteger: Contract<ExactInteger> = contract("exact-integer?", isExactInteger);
export const flonum: Contract<Flonum> = contract("flonum?", (v) => v instanceof Flonum);

export const exactNatural: Contract<ExactInteger> = contract(
  "exact-nonnegative-integer?",
  isExactNatural,
);

/** A count or an index, received as a JavaScript number. Past 2^53 that is only approximate. */
export const natural: Contract<number> = converted(exactNatural, Number);

/** Like `natural`, without 0. */
export const positiveInteger: Contract<number> = converted(
  contract("exact-positive-integer?", (v): v is ExactInteger => isExactInteger(v) && v > 0),
  Number,
);

/** A real number, received as the nearest double. */
export const double: Contract<number> = converted(real, toDouble);

export const nonNegativeReal: Contract<Real> = contract(
  "(>=/c 0)",
  (v): v is Real => isReal(v) && signOf(v) >= 0,
);

/** An exact integer from `low` to `high`, both included. */
export function integerIn(
  low: number,
  high: number,
  name = `(integer-in ${low} ${high})`,
): Contract<number> {
  return contract(name, (v): v is number => typeof v === "number" && low <= v && v <= high);
}
