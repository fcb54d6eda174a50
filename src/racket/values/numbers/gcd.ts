/** Greatest common divisors, on which the speed of all arithmetic with fractions rests. */
import { absoluteInteger, fromBigInt, remainder } from "./integers.ts";
import { bitLength, checkReducible, fitsIn } from "./size.ts";
import type { ExactInteger } from "./tower.ts";

/** Below this many bits, Euclid's steps are quickest one by one. */
const WORTH_HALVING = 1024;

/** The greatest common divisor, which is never negative. */
export function gcd(a: ExactInteger, b: ExactInteger): ExactInteger {
  if (a === 1 || b === 1) return 1;
  if (typeof a === "number" && typeof b === "number") return smallGcd(Math.abs(a), Math.abs(b));
  let x = absoluteInteger(a);
  let y = absoluteInteger(b);
  while (y !== 0 && (typeof x === "bigint" || typeof y === "bigint")) {
    [x, y] = [y, remainder(x, y)];
    if (typeof x === "bigint" && typeof y === "bigint" && !fitsIn(WORTH_HALVING, y)) {
      checkReducible(y);
      const [larger, smaller] = halve(x, y);
      x = fromBigInt(larger.value);
      y = fromBigInt(smaller.value);
    }
  }
  return y === 0 ? x : gcd(x, y);
}

/** Like `gcd`, for safe integers that are not negative. */
export function smallGcd(a: number, b: number): number {
  if (a > 0x7fffffff || b > 0x7fffffff) return b === 0 ? a : smallGcd(b, a % b);
  // A loop that sees only 32-bit integers gets the processor's own division.
  let x = a | 0;
  let y = b | 0;
  while (y !== 0) {
    if (x < TABLED && y < TABLED) return tabledGcd(x, y);
    const rest = (x % y) | 0;
    x = y;
    y = rest;
  }
  return x;
}

/** Division is slow, and most fractions have small denominators, so these are remembered. */
const TABLED = 128;
const knownGcds = new Uint8Array(TABLED * TABLED);

function tabledGcd(a: number, b: number): number {
  const place = a * TABLED + b;
  if (knownGcds[place] === 0) knownGcds[place] = smallGcd(b, a % b);
  return knownGcds[place] as number;
}

/** A number that Euclid's algorithm reached from `a` and `b`: `value` is `ofA * a + ofB * b`. */
interface Combination {
  readonly value: bigint;
  readonly ofA: bigint;
  readonly ofB: bigint;
}

/** Two combinations with the same greatest common divisor as `a` and `b`. Neither is negative. */
type Reduction = readonly [larger: Combination, smaller: Combination];

/**
 * Runs Euclid's algorithm on `a` >= `b` until the smaller number has half the digits of `a`. Its
 * first steps depend only on the leading digits, so they are found by recursion on those, and then
 * taken all at once. That keeps the time well below quadratic.
 */
function halve(a: bigint, b: bigint): Reduction {
  const length = bitLength(a);
  const goal = (length + 1) >> 1;
  if (length <= 52) return halveSmall(Number(a), Number(b), 2 ** goal);
  const bound = 1n << BigInt(goal);
  let larger: Combination = { value: a, ofA: 1n, ofB: 0n };
  let smaller: Combination = { value: b, ofA: 0n, ofB: 1n };
  while (smaller.value >= bound) {
    const left = bitLength(larger.value);
    const dropped = BigInt(left - Math.min(2 * (left - goal), Math.max(goal, 52)));
    const [first, second] = halve(larger.value >> dropped, smaller.value >> dropped);
    const x = combine(first.ofA, larger, first.ofB, smaller);
    const y = combine(second.ofA, larger, second.ofB, smaller);
    [larger, smaller] = x.value >= y.value ? [x, y] : [y, x];
    if (smaller.value < bound) break;
    [larger, smaller] = [smaller, combine(1n, larger, -(larger.value / smaller.value), smaller)];
  }
  return [larger, smaller];
}

function halveSmall(a: number, b: number, bound: number): Reduction {
  let larger = { value: a, ofA: 1, ofB: 0 };
  let smaller = { value: b, ofA: 0, ofB: 1 };
  while (smaller.value >= bound) {
    const times = Math.floor(larger.value / smaller.value);
    const rest = {
      value: larger.value - times * smaller.value,
      ofA: larger.ofA - times * smaller.ofA,
      ofB: larger.ofB - times * smaller.ofB,
    };
    larger = smaller;
    smaller = rest;
  }
  return [widen(larger), widen(smaller)];
}

function widen({ value, ofA, ofB }: Record<keyof Combination, number>): Combination {
  return { value: BigInt(value), ofA: BigInt(ofA), ofB: BigInt(ofB) };
}

/** The magnitude of `m * x + n * y`. Steps found from leading digits may overshoot below 0. */
function combine(m: bigint, x: Combination, n: bigint, y: Combination): Combination {
  const value = m * x.value + n * y.value;
  const ofA = m * x.ofA + n * y.ofA;
  const ofB = m * x.ofB + n * y.ofB;
  return value < 0n ? { value: -value, ofA: -ofA, ofB: -ofB } : { value, ofA, ofB };
}
