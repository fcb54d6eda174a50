/** The kinds of number, and how to tell them apart. Each number has just one representation. */

/** An exact integer: a safe JavaScript integer, never -0, or a bigint only where that cannot hold it. */
export type ExactInteger = number | bigint;

/** An inexact real number. */
export class Flonum {
  constructor(readonly value: number) {}
}

/** An exact fraction in lowest terms, whose denominator is above 1. */
export class Ratio {
  constructor(
    readonly numerator: ExactInteger,
    readonly denominator: ExactInteger,
  ) {}
}

export type ExactReal = ExactInteger | Ratio;

export type Real = ExactReal | Flonum;

/** A number whose imaginary part is not an exact 0. Its parts are both exact or both inexact. */
export class Complex {
  constructor(
    readonly real: Real,
    readonly imaginary: Real,
  ) {}
}

export type Num = Real | Complex;

export function isExactInteger(value: unknown): value is ExactInteger {
  return typeof value === "number" || typeof value === "bigint";
}

export function isExactNatural(value: unknown): value is ExactInteger {
  return isExactInteger(value) && value >= 0;
}

export function isExactReal(value: unknown): value is ExactReal {
  return typeof value === "object" ? value instanceof Ratio : isExactInteger(value);
}

export function isReal(value: unknown): value is Real {
  if (typeof value !== "object") return isExactInteger(value);
  return value instanceof Ratio || value instanceof Flonum;
}

export function isNumber(value: unknown): value is Num {
  if (typeof value !== "object") return isExactInteger(value);
  return value instanceof Ratio || value instanceof Flonum || value instanceof Complex;
}

/** Racket's `integer?`, which is also true of 3.0. */
export function isInteger(value: unknown): value is ExactInteger | Flonum {
  return isExactInteger(value) || (value instanceof Flonum && Number.isInteger(value.value));
}

/** Racket's `rational?`: any real number but the infinities and NaN. */
export function isRational(value: unknown): value is Real {
  return value instanceof Flonum ? Number.isFinite(value.value) : isExactReal(value);
}

export function isExact(n: Num): boolean {
  return !(realPart(n) instanceof Flonum);
}

export function realPart(n: Num): Real {
  return n instanceof Complex ? n.real : n;
}

export function imaginaryPart(n: Num): Real {
  return n instanceof Complex ? n.imaginary : 0;
}

export function numeratorOf(n: ExactReal): ExactInteger {
  return typeof n === "object" ? n.numerator : n;
}

export function denominatorOf(n: ExactReal): ExactInteger {
  return typeof n === "object" ? n.denominator : 1;
}
