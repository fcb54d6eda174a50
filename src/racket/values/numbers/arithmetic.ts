/** The four operations, on numbers of any kind. A result is inexact if an operand is. */

import { RacketError, says } from "../problem.ts";
import { inexactComplex, rectangular, toDouble, toExactReal } from "./conversion.ts";
import {
  addExact,
  compareExact,
  divideExact,
  multiplyExact,
  negateExact,
  subtractExact,
} from "./fractions.ts";
import { addIntegers, multiplyIntegers, subtractIntegers } from "./integers.ts";
import { fitsIn } from "./size.ts";
import {
  Complex,
  type ExactReal,
  Flonum,
  imaginaryPart,
  isExact,
  isExactReal,
  type Num,
  Ratio,
  type Real,
  realPart,
} from "./tower.ts";

export function add(a: Real, b: Real): Real;
export function add(a: Num, b: Num): Num;
export function add(a: Num, b: Num): Num {
  if (typeof a !== "object" && typeof b !== "object") return addIntegers(a, b);
  if (isExactReal(a) && isExactReal(b)) return addExact(a, b);
  if (a instanceof Flonum && b instanceof Flonum) return new Flonum(a.value + b.value);
  if (a instanceof Complex || b instanceof Complex) {
    return rectangular(add(realPart(a), realPart(b)), add(imaginaryPart(a), imaginaryPart(b)));
  }
  if (a === 0 || b === 0) return a === 0 ? b : a;
  return mixed(a, b, (x, y) => x + y, addExact);
}

export function subtract(a: Real, b: Real): Real;
export function subtract(a: Num, b: Num): Num;
export function subtract(a: Num, b: Num): Num {
  if (typeof a !== "object" && typeof b !== "object") return subtractIntegers(a, b);
  if (isExactReal(a) && isExactReal(b)) return subtractExact(a, b);
  if (a instanceof Flonum && b instanceof Flonum) return new Flonum(a.value - b.value);
  if (a instanceof Complex || b instanceof Complex) return add(a, negate(b));
  return a === 0 ? negate(b) : mixed(a, b, (x, y) => x - y, subtractExact);
}

export function negate(n: Real): Real;
export function negate(n: Num): Num;
export function negate(n: Num): Num {
  if (n instanceof Flonum) return new Flonum(-n.value);
  return n instanceof Complex ? new Complex(negate(n.real), negate(n.imaginary)) : negateExact(n);
}

/** The product. An exact 0 times anything is an exact 0. */
export function multiply(a: Real, b: Real): Real;
export function multiply(a: Num, b: Num): Num;
export function multiply(a: Num, b: Num): Num {
  if (typeof a !== "object" && typeof b !== "object") return multiplyIntegers(a, b);
  if (isExactReal(a) && isExactReal(b)) return multiplyExact(a, b);
  if (a instanceof Flonum && b instanceof Flonum) return new Flonum(a.value * b.value);
  if (a instanceof Complex || b instanceof Complex) return multiplyComplex(a, b);
  return a === 0 || b === 0 ? 0 : mixed(a, b, (x, y) => x * y, multiplyExact);
}

function multiplyComplex(a: Num, b: Num): Num {
  const [p, q, r, s] = [realPart(a), imaginaryPart(a), realPart(b), imaginaryPart(b)];
  return rectangular(subtract(multiply(p, r), multiply(q, s)), add(multiply(p, s), multiply(q, r)));
}

/** The quotient. Only an exact 0 is refused as a divisor. */
export function divide(a: Real, b: Real): Real;
export function divide(a: Num, b: Num): Num;
export function divide(a: Num, b: Num): Num {
  if (b === 0) throw divisionByZero("/");
  if (isExactReal(a) && isExactReal(b)) return divideExact(a, b);
  if (a instanceof Flonum && b instanceof Flonum) return new Flonum(a.value / b.value);
  if (a === 0) return 0;
  if (b instanceof Complex) return divideByComplex(a, b);
  if (a instanceof Complex) return rectangular(divide(a.real, b), divide(a.imaginary, b));
  return mixed(a, b, (x, y) => x / y, divideExact);
}

function divideByComplex(a: Num, b: Complex): Num {
  if (isExact(b)) {
    const norm = add(multiply(b.real, b.real), multiply(b.imaginary, b.imaginary));
    return divide(multiply(a, conjugate(b)), norm);
  }
  // Smith's method divides through by the larger part, so that no square overflows.
  const [r, s] = [toDouble(b.real), toDouble(b.imaginary)];
  const isWide = Math.abs(r) >= Math.abs(s);
  const slope = isWide ? s / r : r / s;
  const scale = isWide ? r + s * slope : s + r * slope;
  const sloped = (part: Real): Real => multiply(part, new Flonum(slope));
  const scaled = (real: Real, imaginary: Real): Num =>
    inexactComplex(toDouble(real) / scale, toDouble(imaginary) / scale);
  if (!(a instanceof Complex)) {
    const n = new Flonum(toDouble(a));
    return isWide ? scaled(n, negate(sloped(n))) : scaled(sloped(n), negate(n));
  }
  // Make the scale positive, so that a part that cancels to zero has the same sign as in Racket.
  if (scale < 0) return divideByComplex(negate(a), negate(b) as Complex);
  const { real: p, imaginary: q } = a;
  return isWide
    ? scaled(add(p, sloped(q)), subtract(q, sloped(p)))
    : scaled(add(sloped(p), q), subtract(sloped(q), p));
}

export function conjugate(n: Num): Num {
  return n instanceof Complex ? new Complex(n.real, negate(n.imaginary)) : n;
}

export function divisionByZero(who: string): RacketError {
  return new RacketError(says`${who}: division by zero`, "exn:fail:contract:divide-by-zero");
}

/** An operation on one exact and one inexact operand, which is done in doubles if they suffice. */
function mixed(
  a: Real,
  b: Real,
  onDoubles: (x: number, y: number) => number,
  onExact: (x: ExactReal, y: ExactReal) => ExactReal,
): Flonum {
  if (fitsDouble(a) && fitsDouble(b)) return new Flonum(onDoubles(toDouble(a), toDouble(b)));
  const inexact = toDouble(a instanceof Flonum ? a : b);
  if (Number.isFinite(inexact) && inexact !== 0) {
    return new Flonum(toDouble(onExact(toExactReal(a), toExactReal(b))));
  }
  // If an exact number overflowed to infinity and the result is NaN, redo it with just that
  // number's sign.
  const rough = onDoubles(toDouble(a), toDouble(b));
  return new Flonum(Number.isNaN(rough) ? onDoubles(unitIfExact(a), unitIfExact(b)) : rough);
}

function unitIfExact(n: Real): number {
  return n instanceof Flonum ? n.value : compareExact(n, 0);
}

/** Can `n` become a double with no risk of overflow or underflow? */
export function fitsDouble(n: Real): boolean {
  if (typeof n === "bigint") return fitsIn(1024, n);
  return !(n instanceof Ratio) || (fitsDouble(n.numerator) && fitsDouble(n.denominator));
}
