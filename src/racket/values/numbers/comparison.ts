/** Order and equality of numbers. An exact and an inexact number are compared exactly. */
import { toDouble, toExactReal } from "./conversion.ts";
import { compareExact } from "./fractions.ts";
import {
  Complex,
  Flonum,
  imaginaryPart,
  isExactReal,
  type Num,
  numeratorOf,
  Ratio,
  type Real,
  realPart,
} from "./tower.ts";

/** -1, 0 or 1, as `a` is below, equal to or above `b`; NaN if either is. */
export function compare(a: Real, b: Real): number {
  if (typeof a === "number" && typeof b === "number") return Math.sign(a - b);
  if (isExactReal(a) && isExactReal(b)) return compareExact(a, b);
  if (!(a instanceof Ratio || b instanceof Ratio)) {
    return order(a instanceof Flonum ? a.value : a, b instanceof Flonum ? b.value : b);
  }
  if (a instanceof Flonum && !Number.isFinite(a.value)) return Math.sign(a.value);
  if (b instanceof Flonum && !Number.isFinite(b.value)) return -Math.sign(b.value);
  return compareExact(toExactReal(a), toExactReal(b));
}

/** JavaScript compares a bigint with a double exactly. */
function order(x: number | bigint, y: number | bigint): number {
  if (x < y) return -1;
  if (x > y) return 1;
  return x >= y ? 0 : Number.NaN;
}

/** -1, 0 or 1, as `n` is negative, zero or positive; NaN if it is. */
export function signOf(n: Real): number {
  return order(n instanceof Flonum ? n.value : numeratorOf(n), 0);
}

/** Racket's `=`, for which 1 and 1.0 are equal, and NaN equals nothing. */
export function numbersEqual(a: Num, b: Num): boolean {
  if (!(a instanceof Complex || b instanceof Complex)) return compare(a, b) === 0;
  return numbersEqual(realPart(a), realPart(b)) && numbersEqual(imaginaryPart(a), imaginaryPart(b));
}

/** Racket's `eqv?`, which tells 1 from 1.0 and 0.0 from -0.0, and for which NaN equals itself. */
export function numbersEqv(a: Num, b: Num): boolean {
  if (a instanceof Flonum) return b instanceof Flonum && Object.is(a.value, b.value);
  if (a instanceof Ratio) {
    return b instanceof Ratio && a.numerator === b.numerator && a.denominator === b.denominator;
  }
  if (a instanceof Complex) {
    return (
      b instanceof Complex && numbersEqv(a.real, b.real) && numbersEqv(a.imaginary, b.imaginary)
    );
  }
  return a === b;
}

export function isZero(n: Num): boolean {
  if (n instanceof Complex) return isZero(n.real) && isZero(n.imaginary);
  return n instanceof Flonum ? n.value === 0 : n === 0;
}

/** The larger of the two, made inexact if either is. */
export function maximum(a: Real, b: Real): Real {
  return extreme(1, a, b);
}

/** The smaller of the two, made inexact if either is. */
export function minimum(a: Real, b: Real): Real {
  return extreme(-1, a, b);
}

function extreme(side: number, a: Real, b: Real): Real {
  if (!(a instanceof Flonum || b instanceof Flonum)) return compare(a, b) === side ? a : b;
  const x = toDouble(a);
  const y = toDouble(b);
  return new Flonum(order(x, y) === side || Number.isNaN(x) ? x : y);
}
