/** Numbers with twice the precision of a double, for results that must be rounded only once. */

/** The sum of two doubles, of which `high` is the one nearest to that sum. */
export interface Wide {
  readonly high: number;
  readonly low: number;
}

export function wide(high: number, low = 0): Wide {
  const sum = high + low;
  return { high: sum, low: low - (sum - high) };
}

export function minus({ high, low }: Wide): Wide {
  return { high: -high, low: -low };
}

export function plus(a: Wide, b: Wide): Wide {
  const sum = a.high + b.high;
  const fromB = sum - a.high;
  const lost = a.high - (sum - fromB) + (b.high - fromB);
  return wide(sum, lost + a.low + b.low);
}

export function times(a: Wide, b: Wide): Wide {
  const product = a.high * b.high;
  const a1 = upperHalf(a.high);
  const b1 = upperHalf(b.high);
  const a2 = a.high - a1;
  const b2 = b.high - b1;
  const lost = a1 * b1 - product + a1 * b2 + a2 * b1 + a2 * b2;
  return wide(product, lost + a.high * b.low + a.low * b.high);
}

export function over(a: Wide, b: Wide): Wide {
  const estimate = a.high / b.high;
  return wide(estimate, plus(a, times(b, wide(-estimate))).high / b.high);
}

export function squareRoot(a: Wide): Wide {
  const root = wide(Math.sqrt(a.high));
  return wide(root.high, plus(a, minus(times(root, root))).high / (2 * root.high));
}

/** The leading 26 bits of `x`. Products of such halves are exact. */
function upperHalf(x: number): number {
  const scaled = x * (2 ** 27 + 1);
  return scaled - (scaled - x);
}

/** The terms after these are too small for their own rounding errors to matter. */
const WIDE_TERMS = 4;

/** The sum of `x` to the power i over `divisors[i]`, for an `x` well below 1. */
export function series(x: Wide, divisors: readonly number[]): Wide {
  let tail = 0;
  for (let i = divisors.length - 1; i >= WIDE_TERMS; i--) {
    tail = tail * x.high + 1 / (divisors[i] as number);
  }
  let sum = wide(tail);
  for (let i = WIDE_TERMS - 1; i >= 0; i--) {
    sum = plus(times(sum, x), over(wide(1), wide(divisors[i] as number)));
  }
  return sum;
}
