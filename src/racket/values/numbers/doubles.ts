/**
 * The elementary functions on doubles. JavaScript's own are often off in the last digit, which a
 * printed result shows, and differ between browsers. These give the nearest double, as Racket's
 * nearly always do, and leave to JavaScript only the arguments at the edges of a double's range.
 */
import { minus, over, plus, polynomial, squareRoot, times, type Wide, wide } from "./wide.ts";

const ONE = wide(1);
const LN_2 = wide(Math.LN2, 2.3190468138462996e-17);
const HALF_PI = wide(Math.PI / 2, 6.123233995736766e-17);
/** What `HALF_PI` still lacks. It matters for angles that are close to a multiple of it. */
const HALF_PI_REST = -1.4973849048591698e-33;

/** Within these bounds, no step overflows or loses digits. */
const MAX_EXPONENT = 700;
const MAX_ANGLE = 2 ** 40;
const MAX_SIZE = 2 ** 400;

function factorial(n: number): number {
  return n === 0 ? 1 : n * factorial(n - 1);
}

/** The coefficients of a Taylor polynomial, each 1 over its `divisor`. */
function taylor(length: number, divisor: (term: number) => number): Wide[] {
  return Array.from({ length }, (_, term) => over(ONE, wide(divisor(term))));
}

const EXP_SERIES = taylor(16, factorial);
const COSINE_SERIES = taylor(11, (term) => factorial(2 * term));
const SINE_SERIES = taylor(10, (term) => factorial(2 * term + 1));
const ATANH_SERIES = taylor(14, (term) => 2 * term + 1);

export function exp(x: number): number {
  return Math.abs(x) < MAX_EXPONENT ? expOfWide(wide(x)) : Math.exp(x);
}

function expOfWide(x: Wide): number {
  const twos = Math.round(x.high / Math.LN2);
  const rest = plus(x, times(LN_2, wide(-twos)));
  return polynomial(rest, EXP_SERIES).high * powerOfTwo(twos);
}

export function log(x: number): number {
  return isLoggable(x) ? wideLog(x).high : Math.log(x);
}

function isLoggable(x: number): boolean {
  return x > 2 ** -1000 && x < 2 ** 1023;
}

function wideLog(x: number): Wide {
  const twos = Math.round(Math.log2(x));
  const near1 = wide(x / powerOfTwo(twos));
  // The logarithm is twice the inverse hyperbolic tangent of this ratio.
  const ratio = over(plus(near1, minus(ONE)), plus(near1, ONE));
  const half = times(ratio, polynomial(times(ratio, ratio), ATANH_SERIES));
  return plus(times(LN_2, wide(twos)), plus(half, half));
}

/** `base` to the power `exponent`, with C's answers for 1 and -1. */
export function pow(base: number, exponent: number): number {
  if (base === 1 || (base === -1 && Math.abs(exponent) === Number.POSITIVE_INFINITY)) return 1;
  if (exponent === 2) return base * base;
  const estimate = base ** exponent;
  if (!isLoggable(Math.abs(base)) || !isLoggable(Math.abs(estimate))) return estimate;
  if (Math.abs(base) === 1) return estimate;
  return Math.sign(estimate) * expOfWide(times(wideLog(Math.abs(base)), wide(exponent)));
}

export function sin(x: number): number {
  return x !== 0 && Math.abs(x) < MAX_ANGLE ? turnedSine(x, 0).high : Math.sin(x);
}

export function cos(x: number): number {
  return Math.abs(x) < MAX_ANGLE ? turnedSine(x, 1).high : Math.cos(x);
}

export function tan(x: number): number {
  if (!(x !== 0 && Math.abs(x) < MAX_ANGLE)) return Math.tan(x);
  return over(turnedSine(x, 0), turnedSine(x, 1)).high;
}

/** The sine of `x` plus this many quarter turns. */
function turnedSine(x: number, quarterTurns: number): Wide {
  const quarters = Math.round(x / HALF_PI.high);
  const back = wide(-quarters);
  const rough = plus(wide(x), times(back, wide(HALF_PI.high)));
  const rest = plus(rough, times(back, wide(HALF_PI.low, HALF_PI_REST)));
  const square = minus(times(rest, rest));
  const quadrant = (quarters + quarterTurns) & 3;
  const size =
    quadrant % 2 === 0
      ? times(rest, polynomial(square, SINE_SERIES))
      : polynomial(square, COSINE_SERIES);
  return quadrant < 2 ? size : minus(size);
}

/** The direction of the point (`x`, `y`). */
export function atan2(y: number, x: number): number {
  return isModerate(x) && isModerate(y) ? direction(wide(y), wide(x)) : Math.atan2(y, x);
}

export function asin(x: number): number {
  return isModerate(x) && Math.abs(x) < 1 ? direction(wide(x), otherLeg(x)) : Math.asin(x);
}

export function acos(x: number): number {
  return isModerate(x) && Math.abs(x) < 1 ? direction(otherLeg(x), wide(x)) : Math.acos(x);
}

/** The distance of the point (`x`, `y`) from the origin. */
export function hypot(x: number, y: number): number {
  if (!(isModerate(x) && isModerate(y))) return Math.hypot(x, y);
  return squareRoot(plus(times(wide(x), wide(x)), times(wide(y), wide(y)))).high;
}

function isModerate(x: number): boolean {
  return Math.abs(x) < MAX_SIZE && Math.abs(x) > 1 / MAX_SIZE;
}

/** Of a right triangle whose hypotenuse is 1. */
function otherLeg(leg: number): Wide {
  return squareRoot(plus(ONE, times(wide(leg), wide(-leg))));
}

/** JavaScript's estimate, corrected by the small angle left after turning the point back by it. */
function direction(y: Wide, x: Wide): number {
  const estimate = Math.atan2(y.high, x.high);
  const sine = turnedSine(estimate, 0);
  const cosine = turnedSine(estimate, 1);
  const across = plus(times(y, cosine), minus(times(x, sine))).high;
  return estimate + across / (x.high * cosine.high + y.high * sine.high);
}

/** 2 to the power `exponent`, exactly. */
export function powerOfTwo(exponent: number): number {
  let power = 1;
  let square = exponent < 0 ? 0.5 : 2;
  for (let left = Math.abs(exponent); left > 0; left >>= 1) {
    if (left & 1) power *= square;
    square *= square;
  }
  return power;
}
