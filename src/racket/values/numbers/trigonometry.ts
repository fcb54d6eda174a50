/** Circular and hyperbolic functions. Each is exact only at the one point where it can be. */
import { add, divide, fitsDouble, multiply, negate, subtract } from "./arithmetic.ts";
import { isZero, signOf } from "./comparison.ts";
import { inexactComplex, rectangular, toDouble } from "./conversion.ts";
import * as doubles from "./doubles.ts";
import { exp, undefinedFor } from "./powers.ts";
import { absolute, hasMinusSign, rootOfParts } from "./roots.ts";
import { Complex, Flonum, imaginaryPart, type Num, type Real, realPart } from "./tower.ts";

function partsOf(n: Num): [real: number, imaginary: number] {
  return [toDouble(realPart(n)), toDouble(imaginaryPart(n))];
}

export function sin(n: Num): Num {
  if (!(n instanceof Complex)) return n === 0 ? 0 : new Flonum(doubles.sin(toDouble(n)));
  const [x, y] = partsOf(n);
  return inexactComplex(doubles.sin(x) * Math.cosh(y), doubles.cos(x) * Math.sinh(y));
}

export function cos(n: Num): Num {
  if (!(n instanceof Complex)) return n === 0 ? 1 : new Flonum(doubles.cos(toDouble(n)));
  const [x, y] = partsOf(n);
  return inexactComplex(doubles.cos(x) * Math.cosh(y), -doubles.sin(x) * Math.sinh(y));
}

/** The number at this distance from 0, in this direction. */
export function polar(distance: Real, direction: Real): Num {
  const [x, y] = [cos(direction), sin(direction)] as [Real, Real];
  return rectangular(multiply(distance, x), multiply(distance, y));
}

export function tan(n: Num): Num {
  if (!(n instanceof Complex)) return n === 0 ? 0 : new Flonum(doubles.tan(toDouble(n)));
  const [x, y] = partsOf(n);
  const [real, imaginary] = tanhOfParts(-y, x);
  return inexactComplex(imaginary, -real);
}

/** Past this, the hyperbolic tangent is 1 to the last digit, and its formula would overflow. */
const TANH_LIMIT = 177;

function tanhOfParts(x: number, y: number): [real: number, imaginary: number] {
  if (Math.abs(x) > TANH_LIMIT) return [Math.sign(x), hasMinusSign(y) ? -0 : 0];
  const tangent = doubles.tan(y);
  const secantSquared = 1 + tangent * tangent;
  const sinhX = Math.sinh(x);
  const coshX = Math.sqrt(1 + sinhX * sinhX);
  const scale = 1 + secantSquared * sinhX * sinhX;
  return [(secantSquared * coshX * sinhX) / scale, tangent / scale];
}

export function asin(n: Num): Num {
  if (n instanceof Complex) {
    const [a, b, c, d] = rootsAroundOne(n);
    return inexactComplex(
      doubles.atan2(toDouble(n.real), a * c - b * d),
      Math.asinh(a * d - b * c),
    );
  }
  const x = toDouble(n);
  if (Math.abs(x) > 1) return inexactComplex((Math.sign(x) * Math.PI) / 2, -excess(x));
  return n === 0 ? 0 : new Flonum(doubles.asin(x));
}

export function acos(n: Num): Num {
  if (n instanceof Complex) {
    const [a, b, c, d] = rootsAroundOne(n);
    return inexactComplex(2 * doubles.atan2(a, c), Math.asinh(c * b - d * a));
  }
  const x = toDouble(n);
  if (Math.abs(x) > 1) return inexactComplex(x > 0 ? 0 : Math.PI, excess(x));
  return n === 1 ? 0 : new Flonum(doubles.acos(x));
}

/** The imaginary part of the arc whose cosine is `x`, which lies beyond -1 or 1. */
function excess(x: number): number {
  return Math.sign(x) * Math.acosh(Math.abs(x));
}

/** The parts of the roots of 1 - n and of 1 + n, from which Kahan's formulas make both arcs. */
function rootsAroundOne(n: Complex): [number, number, number, number] {
  const [x, y] = partsOf(n);
  return [...rootOfParts(1 - x, -y), ...rootOfParts(1 + x, y)];
}

export function atan(n: Num): Num {
  if (!(n instanceof Complex)) return n === 0 ? 0 : new Flonum(doubles.atan2(toDouble(n), 1));
  if (n.real === 0 && (n.imaginary === 1 || n.imaginary === -1)) throw undefinedFor("atan", n);
  const [x, y] = partsOf(n);
  const height = Math.abs(y);
  return inexactComplex(
    doubles.atan2(2 * x, (1 - height) * (1 + height) - x * x) / 2,
    ((hasMinusSign(y) ? -1 : 1) * Math.log1p((4 * height) / ((1 - height) ** 2 + x * x))) / 4,
  );
}

/** The direction of the point (`x`, `y`). */
export function atan2(y: Real, x: Real): Real {
  if (y === 0 && x === 0) throw undefinedFor("atan2", 0, 0);
  if (y === 0 && signOf(x) >= 0 && !hasMinusSign(toDouble(x))) return 0;
  // Exact coordinates may be too large or too small for doubles, though their ratio is not.
  const scale = fitsDouble(x) && fitsDouble(y) ? 1 : absolute(fitsDouble(x) ? y : x);
  return new Flonum(doubles.atan2(toDouble(divide(y, scale)), toDouble(divide(x, scale))));
}

/** Below this, the difference of two powers of e would lose digits. */
const SMALL = 0.13;

export function sinh(n: Num): Num {
  if (isZero(n)) return n;
  if (n instanceof Complex) {
    const real = multiply(sinh(n.real), cos(n.imaginary)) as Real;
    return rectangular(real, multiply(cosh(n.real), sin(n.imaginary)) as Real);
  }
  if (Math.abs(toDouble(n)) < SMALL) return new Flonum(Math.sinh(toDouble(n)));
  return divide(subtract(exp(n), exp(negate(n))), 2);
}

export function cosh(n: Num): Num {
  return n === 0 ? new Flonum(1) : divide(add(exp(n), exp(negate(n))), 2);
}

export function tanh(n: Num): Num {
  if (isZero(n)) return n;
  if (n instanceof Complex) return inexactComplex(...tanhOfParts(...partsOf(n)));
  return new Flonum(Math.tanh(toDouble(n)));
}
