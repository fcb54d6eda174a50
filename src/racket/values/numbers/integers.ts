/** Arithmetic on exact integers, which moves to bigints only when a result needs them. */
import { bitLength, checkBits, fitsIn, MAX_BITS } from "./size.ts";
import type { ExactInteger } from "./tower.ts";

const MAX_SAFE = BigInt(Number.MAX_SAFE_INTEGER);
const MIN_SAFE = -MAX_SAFE;

/** For a number that is known to be whole, which `Number.isSafeInteger` would take time to check. */
function isSafe(whole: number): boolean {
  return Math.abs(whole) <= Number.MAX_SAFE_INTEGER;
}

export function fromBigInt(n: bigint): ExactInteger {
  return n > MAX_SAFE || n < MIN_SAFE ? n : Number(n);
}

export function toBigInt(n: ExactInteger): bigint {
  return typeof n === "bigint" ? n : BigInt(n);
}

export function addIntegers(a: ExactInteger, b: ExactInteger): ExactInteger {
  if (typeof a === "number" && typeof b === "number" && isSafe(a + b)) return a + b;
  return fromBigInt(toBigInt(a) + toBigInt(b));
}

export function subtractIntegers(a: ExactInteger, b: ExactInteger): ExactInteger {
  if (typeof a === "number" && typeof b === "number" && isSafe(a - b)) return a - b;
  return fromBigInt(toBigInt(a) - toBigInt(b));
}

export function multiplyIntegers(a: ExactInteger, b: ExactInteger): ExactInteger {
  if (typeof a === "number" && typeof b === "number") {
    // Here and below, adding 0 turns -0 into 0.
    const product = a * b + 0;
    return isSafe(product) ? product : BigInt(a) * BigInt(b);
  }
  return b === 1 ? a : multiplyBigInts(toBigInt(a), toBigInt(b));
}

function multiplyBigInts(x: bigint, y: bigint): ExactInteger {
  if (!fitsIn(MAX_BITS / 2, x) || !fitsIn(MAX_BITS / 2, y)) checkBits(bitLength(x) + bitLength(y));
  return fromBigInt(x * y);
}

export function negateInteger(n: ExactInteger): ExactInteger {
  return typeof n === "number" ? 0 - n : -n;
}

export function absoluteInteger(n: ExactInteger): ExactInteger {
  return n < 0 ? negateInteger(n) : n;
}

/** `a` divided by `b`, which is not 0, rounded toward 0. */
export function quotient(a: ExactInteger, b: ExactInteger): ExactInteger {
  if (b === 1) return a;
  if (typeof a === "number" && typeof b === "number") return Math.trunc(a / b) + 0;
  return fromBigInt(toBigInt(a) / toBigInt(b));
}

/** What `quotient` leaves over. It has the sign of `a`. */
export function remainder(a: ExactInteger, b: ExactInteger): ExactInteger {
  if (typeof a === "number" && typeof b === "number") return (a % b) + 0;
  return fromBigInt(toBigInt(a) % toBigInt(b));
}

/** Like `remainder`, with the sign of `b`. */
export function modulo(a: ExactInteger, b: ExactInteger): ExactInteger {
  const rest = remainder(a, b);
  return rest !== 0 && rest < 0 !== b < 0 ? addIntegers(rest, b) : rest;
}

export function isOdd(n: ExactInteger): boolean {
  return typeof n === "number" ? (n & 1) === 1 : BigInt.asUintN(1, n) === 1n;
}

/** `n` times 2 to the `amount`, rounded down. */
export function shift(n: ExactInteger, amount: ExactInteger): ExactInteger {
  if (n === 0) return 0;
  if (typeof n === "number" && typeof amount === "number" && Math.abs(amount) < 31) {
    const shifted = amount < 0 ? Math.floor(n / (1 << -amount)) : n * (1 << amount);
    if (isSafe(shifted)) return shifted;
  }
  if (amount > 0) checkBits(bitLength(n) + Number(amount));
  return fromBigInt(toBigInt(n) << toBigInt(amount));
}

/** `base` to the power `exponent`, which is not negative. */
export function integerPower(base: ExactInteger, exponent: ExactInteger): ExactInteger {
  if (exponent === 0) return 1;
  if (base === 0 || base === 1) return base;
  if (base === -1) return isOdd(exponent) ? -1 : 1;
  // JavaScript's own power of numbers may be off in its last digit.
  let power = 1;
  for (let left = Number(exponent); typeof base === "number" && isSafe(power); left--) {
    if (left === 0) return power;
    power *= base;
  }
  const bitsEach = typeof base === "number" ? Math.log2(Math.abs(base)) : bitLength(base);
  checkBits(bitsEach * Number(exponent));
  return fromBigInt(toBigInt(base) ** toBigInt(exponent));
}

/** The largest integer whose square is at most `n`, which is not negative. */
export function integerRoot(n: ExactInteger): ExactInteger {
  if (typeof n === "number") {
    const root = Math.floor(Math.sqrt(n));
    return root * root > n ? root - 1 : root;
  }
  // The root of the upper half is right in half of its digits, and Newton's step doubles those.
  const dropped = BigInt((bitLength(n) >> 2) - 1);
  const guess = (toBigInt(integerRoot(fromBigInt(n >> (2n * dropped)))) + 1n) << dropped;
  let root = (guess + n / guess) >> 1n;
  while (root * root > n) root--;
  return fromBigInt(root);
}
