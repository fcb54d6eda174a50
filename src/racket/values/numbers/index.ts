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

export type Real = ExactInteger | Ratio | Flonum;

/** A number whose imaginary part is not an exact 0. */
export class Complex {
  constructor(
    readonly real: Real,
    readonly imaginary: Real,
  ) {}
}

export type Num = Real | Complex;
