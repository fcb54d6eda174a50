/** Powers and logarithms. */
import { RacketError, says } from "../problem.ts";
import { conjugate, divide, divisionByZero, fitsDouble, multiply, negate } from "./arithmetic.ts";
import { isZero, signOf } from "./comparison.ts";
import { inexactComplex, quotientToDouble, toDouble } from "./conversion.ts";
import * as doubles from "./doubles.ts";
import { inLowestTerms } from "./fractions.ts";
import { absoluteInteger, integerPower, isOdd, quotient, shift } from "./integers.ts";
import { hasMinusSign, magnitude, sqrt } from "./roots.ts";
import { bitLength, checkBits } from "./size.ts";
import {
  Complex,
  denominatorOf,
  type ExactInteger,
  type ExactReal,
  Flonum,
  isExact,
  isExactInteger,
  isInteger,
  type Num,
  numeratorOf,
  Ratio,
  type Real,
  realPart,
} from "./tower.ts";

export function exp(n: Num): Num {
  if (n === 0) return 1;
  if (!(n instanceof Complex)) return new Flonum(doubles.exp(toDouble(n)));
  const size = doubles.exp(toDouble(n.real));
  const turn = toDouble(n.imaginary);
  return inexactComplex(size * doubles.cos(turn), turn === 0 ? turn : size * doubles.sin(turn));
}

/** The natural logarithm. That of a negative number is complex. */
export function log(n: Num): Num {
  if (n === 0) throw divisionByZero("log");
  if (n === 1) return 0;
  if (n instanceof Complex) return inexactComplex(logOfMagnitude(n), toDouble(angle(n)));
  return signOf(n) < 0 ? inexactComplex(realLog(negate(n)), Math.PI) : new Flonum(realLog(n));
}

function realLog(n: Real): number {
  if (fitsDouble(n)) return doubles.log(toDouble(n));
  if (n instanceof Ratio) return realLog(n.numerator) - realLog(n.denominator);
  const length = bitLength(n as bigint);
  return length * Math.LN2 + doubles.log(quotientToDouble(n as bigint, shift(1, length)));
}

function logOfMagnitude(n: Complex): number {
  if (isExact(n)) return realLog(realPart(multiply(n, conjugate(n)))) / 2;
  const x = Math.abs(toDouble(n.real));
  const y = Math.abs(toDouble(n.imaginary));
  const [smaller, larger] = x < y ? [x, y] : [y, x];
  // Near the unit circle, the logarithm of a rounded distance would lose most of its digits.
  if (larger > Math.SQRT1_2 && (larger < 1.25 || x * x + y * y < 3)) {
    return Math.log1p((larger - 1) * (larger + 1) + smaller * smaller) / 2;
  }
  return realLog(magnitude(n));
}

/** The direction of `n` from 0, from -pi to pi. */
export function angle(n: Num): Real {
  if (n === 0) throw divisionByZero("angle");
  if (n instanceof Complex) {
    return new Flonum(doubles.atan2(toDouble(n.imaginary), toDouble(n.real)));
  }
  if (Number.isNaN(signOf(n))) return n;
  return hasMinusSign(toDouble(n)) ? new Flonum(Math.PI) : 0;
}

/** `base` to the power `exponent`. */
export function expt(base: Num, exponent: Num): Num {
  if (exponent === 0 || base === 1) return 1;
  if (exponent === 1) return base;
  if (base === 0) return powerOfZero(exponent);
  if (isExactInteger(exponent) && isExact(base)) return exactPower(base, exponent);
  if (exponent instanceof Ratio && exponent.numerator === 1 && exponent.denominator === 2) {
    return sqrt(base);
  }
  if (!(base instanceof Complex || exponent instanceof Complex) && fitsDouble(base)) {
    const x = toDouble(base);
    if (isExactInteger(exponent)) {
      // A large exponent's parity is lost when it becomes a double.
      const size = doubles.pow(Math.abs(x), Number(exponent));
      return new Flonum(hasMinusSign(x) && isOdd(exponent) ? -size : size);
    }
    if (!(x < 0) || isInteger(exponent)) return new Flonum(doubles.pow(x, toDouble(exponent)));
  }
  if (base instanceof Flonum && isZero(base) && signOf(realPart(exponent)) >= 0)
    return new Flonum(0);
  return exp(multiply(exponent, log(base)));
}

function powerOfZero(exponent: Num): Num {
  const sign = signOf(realPart(exponent));
  if (sign > 0) return 0;
  if (exponent instanceof Flonum && !(sign < 0)) return sign === 0 ? new Flonum(1) : exponent;
  throw undefinedFor("expt", 0, exponent);
}

export function undefinedFor(who: string, a: Num, b?: Num): RacketError {
  const wording =
    b === undefined
      ? says`${who}: undefined for ${a}`
      : says`${who}: undefined for values ${a} and ${b}`;
  return new RacketError(wording, "exn:fail:contract:divide-by-zero");
}

function exactPower(base: Num, exponent: ExactInteger): Num {
  if (exponent < 0) return divide(1, exactPower(base, absoluteInteger(exponent)));
  if (base instanceof Complex) return powerBySquaring(base, exponent);
  const exact = base as ExactReal;
  return inLowestTerms(
    integerPower(numeratorOf(exact), exponent),
    integerPower(denominatorOf(exact), exponent),
  );
}

function powerBySquaring(base: Complex, exponent: ExactInteger): Num {
  const parts = [base.real, base.imaginary] as ExactReal[];
  const isUnit = magnitude(base) === 1 && base.real === 0;
  const lengths = parts.map(
    (part) => bitLength(numeratorOf(part)) + bitLength(denominatorOf(part)),
  );
  if (!isUnit) checkBits(Math.max(...lengths) * Number(exponent));
  let power: Num = 1;
  let square: Num = base;
  for (let left = exponent; left !== 0; left = quotient(left, 2)) {
    if (isOdd(left)) power = multiply(power, square);
    if (left !== 1) square = multiply(square, square);
  }
  return power;
}
