/** Rounding, and moving between exact and inexact numbers. */
import { contract } from "../../values/contract.ts";
import { toFlonum } from "../../values/numbers/conversion.ts";
import {
  add,
  ceiling,
  compare,
  denominatorOf,
  divide,
  type ExactReal,
  Flonum,
  floor,
  imaginaryPart,
  isRational,
  type Num,
  negate,
  numeratorOf,
  type Real,
  realPart,
  rectangular,
  round,
  signOf,
  subtract,
  toExactReal,
  toInexact,
  truncate,
} from "../../values/numbers/index.ts";
import { expt } from "../../values/numbers/powers.ts";
import { absolute } from "../../values/numbers/roots.ts";
import { failure } from "../../values/problem.ts";
import { type Export, primitive } from "../declare.ts";
import { EVERYWHERE } from "../homes.ts";
import { number, rational, real } from "./contracts.ts";

function toExact(n: Num): Num {
  return rectangular(exactPart(realPart(n)), exactPart(imaginaryPart(n)));
}

/** Like `toExactReal`, with an error for an infinity or NaN. */
export function exactPart(part: Real): ExactReal {
  if (!isRational(part)) throw failure`exact: no exact representation for ${part}`;
  return toExactReal(part);
}

/** The fraction with the smallest denominator that is within `tolerance` of `n`. */
function rationalize(n: Real, tolerance: Real): Real {
  if (!isRational(tolerance)) return divide(toFlonum(absolute(n)), absolute(tolerance));
  if (!isRational(n)) return n;
  if (compare(absolute(n), absolute(tolerance)) <= 0)
    return n instanceof Flonum ? new Flonum(0) : 0;
  const margin = absolute(toExactReal(tolerance));
  const simplest = simplestBetween(subtract(toExactReal(n), margin), add(toExactReal(n), margin));
  return n instanceof Flonum || tolerance instanceof Flonum ? toFlonum(simplest) : simplest;
}

/** The bounds have one sign. The result shares the start of their continued fractions. */
function simplestBetween(low: Real, high: Real): Real {
  if (signOf(high) < 0) return negate(simplestBetween(negate(high), negate(low)));
  const terms: Real[] = [];
  let [from, to] = [low, high];
  while (compare(ceiling(from), to) > 0) {
    const whole = floor(from);
    terms.push(whole);
    [from, to] = [divide(1, subtract(to, whole)), divide(1, subtract(from, whole))];
  }
  return terms.reduceRight<Real>((rest, term) => add(term, divide(1, rest)), ceiling(from));
}

function orderOfMagnitude(n: Real): number {
  const exact = toExactReal(n);
  const order = String(numeratorOf(exact)).length - String(denominatorOf(exact)).length;
  return compare(exact, expt(10, order) as Real) < 0 ? order - 1 : order;
}

const positiveRational = contract(
  "(and/c (>/c 0.0) (not/c +inf.0))",
  (v): v is Real => isRational(v) && signOf(v) > 0,
);

export const roundingPrimitives = (): Export[] => [
  primitive({
    name: "floor",
    in: EVERYWHERE,
    doc: "The nearest whole number that is not above the number.",
    example: ["(floor -2.5)", "-3"],
    params: [real],
    run: floor,
  }),
  primitive({
    name: "ceiling",
    in: EVERYWHERE,
    doc: "The nearest whole number that is not below the number.",
    example: ["(ceiling 2.1)", "3"],
    params: [real],
    run: ceiling,
  }),
  primitive({
    name: "round",
    in: EVERYWHERE,
    doc: "The nearest whole number; of two, the even one.",
    example: ["(round 2.5)", "2"],
    params: [real],
    run: round,
  }),
  primitive({
    name: "truncate",
    in: "racket/base",
    doc: "The number without its fractional part.",
    example: ["(truncate -2.5)", "-2.0"],
    params: [real],
    run: truncate,
  }),
  primitive({
    name: "exact-floor",
    in: "racket/math",
    doc: "Like `floor`, with an exact result.",
    example: ["(exact-floor 2.7)", "2"],
    params: [rational],
    run: (n) => toExactReal(floor(n)),
  }),
  primitive({
    name: "exact-ceiling",
    in: "racket/math",
    doc: "Like `ceiling`, with an exact result.",
    example: ["(exact-ceiling 2.7)", "3"],
    params: [rational],
    run: (n) => toExactReal(ceiling(n)),
  }),
  primitive({
    name: "exact-round",
    in: "racket/math",
    doc: "Like `round`, with an exact result.",
    example: ["(exact-round 2.7)", "3"],
    params: [rational],
    run: (n) => toExactReal(round(n)),
  }),
  primitive({
    name: "exact-truncate",
    in: "racket/math",
    doc: "Like `truncate`, with an exact result.",
    example: ["(exact-truncate 2.7)", "2"],
    params: [rational],
    run: (n) => toExactReal(truncate(n)),
  }),
  primitive({
    name: "exact->inexact",
    in: EVERYWHERE,
    doc: "The nearest inexact number.",
    example: ["(exact->inexact 1/3)", "#i0.3333333333333333"],
    params: [number],
    run: toInexact,
  }),
  primitive({
    name: "inexact->exact",
    in: EVERYWHERE,
    doc: "The exact number with the same value.",
    example: ["(inexact->exact #i0.25)", "0.25"],
    params: [number],
    run: toExact,
  }),
  primitive({
    name: "real->double-flonum",
    in: "racket/base",
    doc: "The nearest inexact real number.",
    example: ["(real->double-flonum 1/4)", "0.25"],
    params: [real],
    run: toFlonum,
  }),
  primitive({
    name: "rationalize",
    in: "racket/base",
    doc: "The simplest fraction that is within the second number of the first.",
    example: ["(rationalize 3/10 1/10)", "1/3"],
    params: [real, real],
    run: rationalize,
  }),
  primitive({
    name: "order-of-magnitude",
    in: "racket/math",
    doc: "The exponent of the largest power of 10 that is at most the number.",
    example: ["(order-of-magnitude 999)", "2"],
    params: [positiveRational],
    run: orderOfMagnitude,
  }),
];
