/** Arithmetic on exact real numbers. Large parts are cancelled before they are multiplied. */
import { gcd, smallGcd } from "./gcd.ts";
import {
  addIntegers,
  multiplyIntegers,
  negateInteger,
  quotient,
  subtractIntegers,
} from "./integers.ts";
import { denominatorOf, type ExactInteger, type ExactReal, numeratorOf, Ratio } from "./tower.ts";

/** `numerator` over `denominator`, which is not 0, in lowest terms. */
export function fraction(numerator: ExactInteger, denominator: ExactInteger): ExactReal {
  const common = gcd(numerator, denominator);
  return inLowestTerms(quotient(numerator, common), quotient(denominator, common));
}

/** Like `fraction`, for parts that are known to have no common factor. */
export function inLowestTerms(numerator: ExactInteger, denominator: ExactInteger): ExactReal {
  if (denominator < 0) return inLowestTerms(negateInteger(numerator), negateInteger(denominator));
  return denominator === 1 ? numerator : new Ratio(numerator, denominator);
}

/** `numerator` over `denominator`, which is positive, where both are safe integers. */
function smallFraction(numerator: number, denominator: number): ExactReal {
  const common = smallGcd(Math.abs(numerator), denominator);
  // Adding 0 turns -0 into 0.
  const top = numerator / common + 0;
  return common === denominator ? top : new Ratio(top, denominator / common);
}

// Each operation below is on p/q and r/s. Its first case is spelled out, as it runs the most.

export function addExact(a: ExactReal, b: ExactReal): ExactReal {
  const p = numeratorOf(a);
  const q = denominatorOf(a);
  const r = numeratorOf(b);
  const s = denominatorOf(b);
  if (
    typeof p === "number" &&
    typeof q === "number" &&
    typeof r === "number" &&
    typeof s === "number"
  ) {
    const common = smallGcd(q, s);
    const left = p * (s / common);
    const right = r * (q / common);
    const bottom = q * (s / common);
    const size = Math.abs(left) + Math.abs(right) + bottom;
    if (size <= Number.MAX_SAFE_INTEGER) return smallFraction(left + right, bottom);
  }
  return q === 1 && s === 1 ? addIntegers(p, r) : addLarge(p, q, r, s);
}

function addLarge(p: ExactInteger, q: ExactInteger, r: ExactInteger, s: ExactInteger): ExactReal {
  const common = gcd(q, s);
  const restOfQ = quotient(q, common);
  const sum = addIntegers(multiplyIntegers(p, quotient(s, common)), multiplyIntegers(r, restOfQ));
  // Only a factor that both denominators had can divide the sum.
  const cancelled = gcd(sum, common);
  return inLowestTerms(quotient(sum, cancelled), multiplyIntegers(restOfQ, quotient(s, cancelled)));
}

export function negateExact(n: ExactReal): ExactReal {
  if (n instanceof Ratio) return new Ratio(negateInteger(n.numerator), n.denominator);
  return negateInteger(n);
}

export function subtractExact(a: ExactReal, b: ExactReal): ExactReal {
  if (a instanceof Ratio || b instanceof Ratio) return addExact(a, negateExact(b));
  return subtractIntegers(a, b);
}

export function multiplyExact(a: ExactReal, b: ExactReal): ExactReal {
  return product(numeratorOf(a), denominatorOf(a), numeratorOf(b), denominatorOf(b));
}

/** `a` divided by `b`, which is not 0. */
export function divideExact(a: ExactReal, b: ExactReal): ExactReal {
  if (numeratorOf(b) < 0) return divideExact(negateExact(a), negateExact(b));
  return product(numeratorOf(a), denominatorOf(a), denominatorOf(b), numeratorOf(b));
}

function product(p: ExactInteger, q: ExactInteger, r: ExactInteger, s: ExactInteger): ExactReal {
  if (
    typeof p === "number" &&
    typeof q === "number" &&
    typeof r === "number" &&
    typeof s === "number"
  ) {
    const top = p * r;
    const bottom = q * s;
    if (Math.abs(top) + bottom <= Number.MAX_SAFE_INTEGER) return smallFraction(top, bottom);
  }
  return q === 1 && s === 1 ? multiplyIntegers(p, r) : largeProduct(p, q, r, s);
}

function largeProduct(
  p: ExactInteger,
  q: ExactInteger,
  r: ExactInteger,
  s: ExactInteger,
): ExactReal {
  const down = gcd(p, s);
  const up = gcd(r, q);
  return inLowestTerms(
    multiplyIntegers(quotient(p, down), quotient(r, up)),
    multiplyIntegers(quotient(q, up), quotient(s, down)),
  );
}

/** -1, 0 or 1, as `a` is below, equal to or above `b`. */
export function compareExact(a: ExactReal, b: ExactReal): number {
  const left = multiplyIntegers(numeratorOf(a), denominatorOf(b));
  const right = multiplyIntegers(numeratorOf(b), denominatorOf(a));
  if (left === right) return 0;
  return left < right ? -1 : 1;
}
