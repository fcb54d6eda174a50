/** Arithmetic on exact real numbers. Common factors are cancelled first, so parts stay small. */
import { gcd } from "./gcd.ts";
import { addIntegers, multiplyIntegers, negateInteger, quotient } from "./integers.ts";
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

export function addExact(a: ExactReal, b: ExactReal): ExactReal {
  if (!(a instanceof Ratio || b instanceof Ratio)) return addIntegers(a, b);
  const common = gcd(denominatorOf(a), denominatorOf(b));
  const onlyA = quotient(denominatorOf(a), common);
  const onlyB = quotient(denominatorOf(b), common);
  const sum = addIntegers(
    multiplyIntegers(numeratorOf(a), onlyB),
    multiplyIntegers(numeratorOf(b), onlyA),
  );
  // Only a factor that both denominators had can divide the sum.
  const cancelled = gcd(sum, common);
  return inLowestTerms(
    quotient(sum, cancelled),
    multiplyIntegers(onlyA, quotient(denominatorOf(b), cancelled)),
  );
}

export function negateExact(n: ExactReal): ExactReal {
  if (n instanceof Ratio) return new Ratio(negateInteger(n.numerator), n.denominator);
  return negateInteger(n);
}

export function subtractExact(a: ExactReal, b: ExactReal): ExactReal {
  return addExact(a, negateExact(b));
}

export function multiplyExact(a: ExactReal, b: ExactReal): ExactReal {
  if (!(a instanceof Ratio || b instanceof Ratio)) return multiplyIntegers(a, b);
  const down = gcd(numeratorOf(a), denominatorOf(b));
  const up = gcd(numeratorOf(b), denominatorOf(a));
  return inLowestTerms(
    multiplyIntegers(quotient(numeratorOf(a), down), quotient(numeratorOf(b), up)),
    multiplyIntegers(quotient(denominatorOf(a), up), quotient(denominatorOf(b), down)),
  );
}

/** `a` divided by `b`, which is not 0. */
export function divideExact(a: ExactReal, b: ExactReal): ExactReal {
  if (!(a instanceof Ratio || b instanceof Ratio)) return fraction(a, b);
  return multiplyExact(a, inLowestTerms(denominatorOf(b), numeratorOf(b)));
}

/** -1, 0 or 1, as `a` is below, equal to or above `b`. */
export function compareExact(a: ExactReal, b: ExactReal): number {
  const left = multiplyIntegers(numeratorOf(a), denominatorOf(b));
  const right = multiplyIntegers(numeratorOf(b), denominatorOf(a));
  if (left === right) return 0;
  return left < right ? -1 : 1;
}
