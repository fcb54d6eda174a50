/** Between exact numbers and JavaScript's doubles. Every conversion is correctly rounded. */
import { powerOfTwo } from "./doubles.ts";
import { inLowestTerms } from "./fractions.ts";
import { fromBigInt, shift, toBigInt } from "./integers.ts";
import { bitLength } from "./size.ts";
import {
  Complex,
  type ExactInteger,
  type ExactReal,
  Flonum,
  type Num,
  Ratio,
  type Real,
} from "./tower.ts";

const SIGNIFICANT_BITS = 53;
/** The smallest positive double is 2 to this power. */
const LOWEST_EXPONENT = -1074;

/** The double nearest to `n`. */
export function toDouble(n: Real): number {
  if (typeof n === "number") return n;
  if (n instanceof Flonum) return n.value;
  return n instanceof Ratio ? quotientToDouble(n.numerator, n.denominator) : Number(n);
}

/** The double nearest to `numerator` over `denominator`, which is positive. */
export function quotientToDouble(numerator: ExactInteger, denominator: ExactInteger): number {
  if (typeof numerator === "number" && typeof denominator === "number") {
    return numerator / denominator;
  }
  if (numerator < 0) return -quotientToDouble(-numerator, denominator);
  const top = toBigInt(numerator);
  const bottom = toBigInt(denominator);
  const estimate = bitLength(top) - bitLength(bottom);
  const length = top >> BigInt(estimate) >= bottom ? estimate + 1 : estimate;
  const exponent = Math.max(length - SIGNIFICANT_BITS, LOWEST_EXPONENT);
  const significand =
    exponent < 0
      ? roundedQuotient(top << BigInt(-exponent), bottom)
      : roundedQuotient(top, bottom << BigInt(exponent));
  return Number(significand) * powerOfTwo(exponent);
}

/** A half goes to the even neighbor. */
function roundedQuotient(a: bigint, b: bigint): bigint {
  const whole = a / b;
  const twiceRest = 2n * (a - whole * b);
  return twiceRest > b || (twiceRest === b && whole % 2n === 1n) ? whole + 1n : whole;
}

/** The exact number equal to `x`, which is finite. */
export function exactFromDouble(x: number): ExactReal {
  if (Number.isInteger(x)) return integerFromDouble(x);
  let numerator = x;
  let doublings = 0;
  for (; !Number.isInteger(numerator); doublings++) numerator *= 2;
  return inLowestTerms(numerator, shift(1, doublings));
}

/** The exact integer equal to `x`, which is whole. */
export function integerFromDouble(x: number): ExactInteger {
  return Number.isSafeInteger(x) ? x + 0 : fromBigInt(BigInt(x));
}

/** The exact number equal to `n`, which is finite. */
export function toExactReal(n: Real): ExactReal {
  return n instanceof Flonum ? exactFromDouble(n.value) : n;
}

export function toFlonum(n: Real): Flonum {
  return n instanceof Flonum ? n : new Flonum(toDouble(n));
}

export function toInexact(n: Num): Num {
  return n instanceof Complex ? new Complex(toFlonum(n.real), toFlonum(n.imaginary)) : toFlonum(n);
}

/** The number with these parts. If one is inexact, both become so. */
export function rectangular(real: Real, imaginary: Real): Num {
  if (imaginary === 0) return real;
  const isInexact = real instanceof Flonum || imaginary instanceof Flonum;
  return isInexact
    ? inexactComplex(toDouble(real), toDouble(imaginary))
    : new Complex(real, imaginary);
}

export function inexactComplex(real: number, imaginary: number): Complex {
  return new Complex(new Flonum(real), new Flonum(imaginary));
}
