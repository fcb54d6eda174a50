/** From a real number to a whole one, which is inexact if the real number was. */
import { addIntegers, isOdd, modulo, multiplyIntegers, quotient } from "./integers.ts";
import { type ExactInteger, Flonum, Ratio, type Real } from "./tower.ts";

/** What Racket's `integer?` holds of. */
export type Whole = ExactInteger | Flonum;

export function truncate(n: Real): Whole {
  if (n instanceof Flonum) return new Flonum(Math.trunc(n.value));
  return n instanceof Ratio ? quotient(n.numerator, n.denominator) : n;
}

export function floor(n: Real): Whole {
  if (n instanceof Flonum) return new Flonum(Math.floor(n.value));
  return n instanceof Ratio ? below(n) : n;
}

export function ceiling(n: Real): Whole {
  if (n instanceof Flonum) return new Flonum(Math.ceil(n.value));
  return n instanceof Ratio ? addIntegers(below(n), 1) : n;
}

/** The nearest whole number. A half goes to the even neighbor. */
export function round(n: Real): Whole {
  if (n instanceof Flonum) {
    const isHalf = Math.abs(n.value % 1) === 0.5;
    return new Flonum(isHalf ? 2 * Math.round(n.value / 2) : Math.round(n.value));
  }
  if (!(n instanceof Ratio)) return n;
  const lower = below(n);
  const twiceRest = multiplyIntegers(2, modulo(n.numerator, n.denominator));
  const goesUp = n.denominator === 2 ? isOdd(lower) : twiceRest > n.denominator;
  return goesUp ? addIntegers(lower, 1) : lower;
}

function below({ numerator, denominator }: Ratio): ExactInteger {
  return addIntegers(quotient(numerator, denominator), numerator < 0 ? -1 : 0);
}
