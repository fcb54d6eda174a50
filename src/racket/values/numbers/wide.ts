/** Numbers with twice the precision of a double, for results that must be rounded only once. */

/** The sum of two doubles, of which `high` is the one nearest to that sum. */
export interface Wide {
  readonly high: number;
  readonly low: number;
}

const SPLITTER = 2 ** 27 + 1;

export function wide(high: number, low = 0): Wide {
  const sum = high + low;
  return { high: sum, low: low - (sum - high) };
}

export function minus({ high, low }: Wide): Wide {
  return { high: -high, low: -low };
}

export function plus(a: Wide, b: Wide): Wide {
  return wide(a.high + b.high, lostInSum(a.high, b.high) + a.low + b.low);
}

export function times(a: Wide, b: Wide): Wide {
  return wide(a.high * b.high, lostInProduct(a.high, b.high) + a.high * b.low + a.low * b.high);
}

export function over(a: Wide, b: Wide): Wide {
  const estimate = a.high / b.high;
  const rest = a.high - estimate * b.high - lostInProduct(estimate, b.high);
  return wide(estimate, (rest + a.low - estimate * b.low) / b.high);
}

export function squareRoot(a: Wide): Wide {
  const root = wide(Math.sqrt(a.high));
  return wide(root.high, plus(a, minus(times(root, root))).high / (2 * root.high));
}

/** Exactly what rounding takes from `a + b`. */
function lostInSum(a: number, b: number): number {
  const fromB = a + b - a;
  return a - (a + b - fromB) + (b - fromB);
}

/** Exactly what rounding takes from `a * b`. Products of halves with 26 bits lose nothing. */
function lostInProduct(a: number, b: number): number {
  const upperA = a * SPLITTER - (a * SPLITTER - a);
  const upperB = b * SPLITTER - (b * SPLITTER - b);
  const lowerA = a - upperA;
  const lowerB = b - upperB;
  return upperA * upperB - a * b + upperA * lowerB + lowerA * upperB + lowerA * lowerB;
}

/** The terms after these are too small for their own rounding errors to matter. */
const WIDE_TERMS = 4;

/** The polynomial with these coefficients, lowest power first, at an `x` well below 1. */
export function polynomial(x: Wide, coefficients: readonly Wide[]): Wide {
  let high = 0;
  let low = 0;
  for (let power = coefficients.length - 1; power >= 0; power--) {
    const coefficient = coefficients[power] as Wide;
    const product = high * x.high;
    if (power < WIDE_TERMS) {
      const lost = lostInProduct(high, x.high) + lostInSum(product, coefficient.high);
      low = low * x.high + high * x.low + coefficient.low + lost;
    }
    high = product + coefficient.high;
  }
  return wide(high, low);
}
