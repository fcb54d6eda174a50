/** How large exact numbers are, and how large they may get. */
import { Halt } from "../problem.ts";
import { Complex, type ExactInteger, type Num, Ratio } from "./tower.ts";

/** One operation cannot be interrupted, so this bounds its time. It is about 5 million digits. */
export const MAX_BITS = 2 ** 24;

/** To be called before computing an integer of about this many bits. */
export function checkBits(bits: number): void {
  if (bits > MAX_BITS) {
    throw new Halt("out-of-memory", "a number grew past the limit of about 5 million digits");
  }
}

/** Cancelling a fraction costs far more than a product does. This is about 300,000 digits. */
const MAX_REDUCIBLE_BITS = 2 ** 20;

/** To be called before looking for the common divisor of `smaller` and a larger integer. */
export function checkReducible(smaller: bigint): void {
  if (!fitsIn(MAX_REDUCIBLE_BITS, smaller)) {
    throw new Halt("out-of-memory", "a fraction grew past the limit of about 300,000 digits");
  }
}

/** Does `n` fit in this many bits, with its sign? When it does, finding out takes constant time. */
export function fitsIn(bits: number, n: bigint): boolean {
  // `===` would compare every digit, even of one and the same bigint.
  return Object.is(BigInt.asIntN(bits, n), n);
}

/** The number of binary digits in the magnitude of `n`. */
export function bitLength(n: ExactInteger): number {
  if (typeof n === "number") {
    const high = Math.abs(n) / 2 ** 32;
    return high >= 1 ? 64 - Math.clz32(high) : 32 - Math.clz32(Math.abs(n));
  }
  let rest = n < 0n ? -n : n;
  let step = 32;
  while (!fitsIn(2 * step, rest)) step *= 2;
  let length = 0;
  for (; step >= 32; step /= 2) {
    const high = rest >> BigInt(step);
    if (high === 0n) continue;
    rest = high;
    length += step;
  }
  return length + bitLength(Number(rest));
}

/** Comparing a bigint with these bounds takes constant time, which finding its length does not. */
const SIZE_CLASSES = [2 ** 10, 2 ** 13, 2 ** 16, 2 ** 19].map((bits) => {
  const bound = 1n << BigInt(bits);
  return { above: -bound, below: bound, bytes: bits / 32 };
});

/** Roughly the bytes that the bigints in `n` take up. */
export function roughBytes(n: Num): number {
  if (typeof n !== "object") return bytesOf(n);
  if (n instanceof Ratio) return bytesOf(n.numerator) + bytesOf(n.denominator);
  return n instanceof Complex ? roughBytes(n.real) + roughBytes(n.imaginary) : 0;
}

function bytesOf(n: ExactInteger): number {
  return typeof n === "number" ? 0 : bytesOfBigInt(n);
}

function bytesOfBigInt(n: bigint): number {
  for (const { above, below, bytes } of SIZE_CLASSES) if (n < below && n > above) return bytes;
  return bitLength(n) / 8;
}
