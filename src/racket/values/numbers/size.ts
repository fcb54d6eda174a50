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
  return BigInt.asIntN(bits, n) === n;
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

/** Below this many bits, an integer costs no more than any other value. */
const LARGE = 2 ** 12;

/** Roughly the bytes that `n` takes up, or 0 if it is not large. Much quicker than `bitLength`. */
export function roughBytes(n: Num): number {
  if (n instanceof Ratio) return roughBytes(n.numerator) + roughBytes(n.denominator);
  if (n instanceof Complex) return roughBytes(n.real) + roughBytes(n.imaginary);
  if (typeof n !== "bigint" || fitsIn(LARGE, n)) return 0;
  let bits = LARGE;
  while (!fitsIn(8 * bits, n)) bits *= 8;
  return bits / 2;
}
