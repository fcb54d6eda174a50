/** Square roots and distances. They are exact whenever they can be. */
import { add, divide, fitsDouble, multiply, negate } from "./arithmetic.ts";
import { signOf } from "./comparison.ts";
import { inexactComplex, rectangular, toDouble } from "./conversion.ts";
import { hypot } from "./doubles.ts";
import { integerRoot, multiplyIntegers } from "./integers.ts";
import {
  Complex,
  type ExactInteger,
  type ExactReal,
  Flonum,
  isExact,
  type Num,
  Ratio,
  type Real,
} from "./tower.ts";

export function sqrt(n: Num): Num {
  if (n instanceof Complex) return complexRoot(n);
  return signOf(n) < 0 ? rectangular(0, realRoot(negate(n))) : realRoot(n);
}

/** The root of `n`, which is not negative. */
function realRoot(n: Real): Real {
  if (n instanceof Flonum) return new Flonum(Math.sqrt(n.value));
  if (!(n instanceof Ratio)) return rootOfInteger(n);
  const root = divide(rootOfInteger(n.numerator), rootOfInteger(n.denominator));
  return isExact(root) || !fitsDouble(n) ? root : new Flonum(Math.sqrt(toDouble(n)));
}

function rootOfInteger(n: ExactInteger): ExactReal | Flonum {
  const root = integerRoot(n);
  if (multiplyIntegers(root, root) === n) return root;
  return new Flonum(fitsDouble(n) ? Math.sqrt(Number(n)) : Number(root));
}

function complexRoot(n: Complex): Num {
  if (isExact(n)) {
    const real = realRoot(divide(add(magnitude(n), n.real), 2));
    if (isExact(real)) return rectangular(real, divide(n.imaginary, multiply(2, real)));
  }
  return inexactComplex(...rootOfParts(toDouble(n.real), toDouble(n.imaginary)));
}

/** The parts of the root of `x` + `y`i. The larger comes first from a sum, which cannot cancel. */
export function rootOfParts(x: number, y: number): [real: number, imaginary: number] {
  if (Math.abs(y) === Number.POSITIVE_INFINITY) return [Number.POSITIVE_INFINITY, y];
  const larger = Math.sqrt(Math.abs(x) / 2 + hypot(x, y) / 2);
  const smaller = larger === 0 ? y : y / larger / 2;
  return x >= 0 ? [larger, smaller] : [Math.abs(smaller), hasMinusSign(y) ? -larger : larger];
}

/** Is `x` negative, or -0? */
export function hasMinusSign(x: number): boolean {
  return x < 0 || Object.is(x, -0);
}

export function absolute(n: Real): Real {
  if (n instanceof Flonum) return new Flonum(Math.abs(n.value));
  return signOf(n) < 0 ? negate(n) : n;
}

/** The distance of `n` from 0. */
export function magnitude(n: Num): Real {
  if (!(n instanceof Complex)) return absolute(n);
  if (!isExact(n)) return new Flonum(hypot(toDouble(n.real), toDouble(n.imaginary)));
  return realRoot(add(multiply(n.real, n.real), multiply(n.imaginary, n.imaginary)));
}
