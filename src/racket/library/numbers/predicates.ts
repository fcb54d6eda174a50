/** Questions about a number's kind, sign and parity. */

import {
  Flonum,
  isExact,
  isExactInteger,
  isExactNatural,
  isInteger,
  isNumber,
  isRational,
  isReal,
  isZero,
  signOf,
  type Whole,
} from "../../values/numbers/index.ts";
import { isOdd } from "../../values/numbers/integers.ts";
import type { Value } from "../../values/value.ts";
import { anything } from "../contracts.ts";
import { type Export, primitive } from "../declare.ts";
import { EVERYWHERE } from "../homes.ts";
import { double, integer, number, real } from "./contracts.ts";

/** A question that may be asked of any value. */
function kind(
  name: string,
  libraries: Export["in"],
  what: string,
  example: Export["example"],
  run: (value: Value) => boolean,
): Export {
  return primitive({
    name,
    in: libraries,
    doc: `Is the value ${what}?`,
    example,
    params: [anything],
    run,
  });
}

function isFlonum(value: Value): boolean {
  return value instanceof Flonum;
}

function isOddInteger(n: Whole): boolean {
  return isOdd(n instanceof Flonum ? n.value : n);
}

export const predicatePrimitives = (): Export[] => [
  kind("number?", EVERYWHERE, "a number", ['(number? "1")', "#false"], isNumber),
  kind(
    "complex?",
    EVERYWHERE,
    "a complex number, as every number is",
    ["(complex? 1+2i)", "#true"],
    isNumber,
  ),
  kind("real?", EVERYWHERE, "a number with no imaginary part", ["(real? 1+2i)", "#false"], isReal),
  kind("rational?", EVERYWHERE, "a finite real number", ["(rational? pi)", "#true"], isRational),
  kind(
    "integer?",
    EVERYWHERE,
    "a whole number, exact or not",
    ["(integer? #i3)", "#true"],
    isInteger,
  ),
  kind(
    "exact-integer?",
    "racket/base",
    "an exact whole number",
    ["(exact-integer? 3.0)", "#f"],
    isExactInteger,
  ),
  kind(
    "exact-nonnegative-integer?",
    "racket/base",
    "one of 0, 1, 2 and so on",
    ["(exact-nonnegative-integer? 0)", "#t"],
    isExactNatural,
  ),
  kind(
    "exact-positive-integer?",
    "racket/base",
    "one of 1, 2, 3 and so on",
    ["(exact-positive-integer? 0)", "#f"],
    (v) => isExactInteger(v) && v > 0,
  ),
  kind(
    "inexact-real?",
    "racket/base",
    "an inexact real number",
    ["(inexact-real? 1.5)", "#t"],
    isFlonum,
  ),
  kind("flonum?", "racket/base", "an inexact real number", ["(flonum? 3/2)", "#f"], isFlonum),
  kind(
    "double-flonum?",
    "racket/base",
    "an inexact real number of double precision, as each is",
    ["(double-flonum? 1.5)", "#t"],
    isFlonum,
  ),
  kind(
    "single-flonum?",
    "racket/base",
    "an inexact real number of single precision, as none is",
    ["(single-flonum? 1.5)", "#f"],
    () => false,
  ),
  kind(
    "natural?",
    "racket/math",
    "one of 0, 1, 2 and so on",
    ["(natural? 7)", "#t"],
    isExactNatural,
  ),
  kind(
    "positive-integer?",
    "racket/math",
    "a whole number above 0",
    ["(positive-integer? 2.0)", "#t"],
    (v) => isInteger(v) && signOf(v) > 0,
  ),
  kind(
    "negative-integer?",
    "racket/math",
    "a whole number below 0",
    ["(negative-integer? -2)", "#t"],
    (v) => isInteger(v) && signOf(v) < 0,
  ),
  kind(
    "nonpositive-integer?",
    "racket/math",
    "a whole number that is at most 0",
    ["(nonpositive-integer? 0)", "#t"],
    (v) => isInteger(v) && signOf(v) <= 0,
  ),
  kind(
    "nonnegative-integer?",
    "racket/math",
    "a whole number that is at least 0",
    ["(nonnegative-integer? -1)", "#f"],
    (v) => isInteger(v) && signOf(v) >= 0,
  ),
  primitive({
    name: "exact?",
    in: EVERYWHERE,
    doc: "Is the number exact?",
    example: ["(exact? 0.1)", "#true"],
    params: [number],
    run: isExact,
  }),
  primitive({
    name: "inexact?",
    in: EVERYWHERE,
    doc: "Is the number only an approximation?",
    example: ["(inexact? (sqrt 2))", "#true"],
    params: [number],
    run: (n) => !isExact(n),
  }),
  primitive({
    name: "zero?",
    in: EVERYWHERE,
    doc: "Is the number 0?",
    example: ["(zero? #i0)", "#true"],
    params: [number],
    run: isZero,
  }),
  primitive({
    name: "positive?",
    in: EVERYWHERE,
    doc: "Is the number above 0?",
    example: ["(positive? 0)", "#false"],
    params: [real],
    run: (n) => signOf(n) > 0,
  }),
  primitive({
    name: "negative?",
    in: EVERYWHERE,
    doc: "Is the number below 0?",
    example: ["(negative? -1/2)", "#true"],
    params: [real],
    run: (n) => signOf(n) < 0,
  }),
  primitive({
    name: "odd?",
    in: EVERYWHERE,
    doc: "Is the integer odd?",
    example: ["(odd? 7)", "#true"],
    params: [integer],
    run: isOddInteger,
  }),
  primitive({
    name: "even?",
    in: EVERYWHERE,
    doc: "Is the integer even?",
    example: ["(even? 7)", "#false"],
    params: [integer],
    run: (n) => !isOddInteger(n),
  }),
  primitive({
    name: "nan?",
    in: "racket/math",
    doc: "Is the number +nan.0, the result that is no number?",
    example: ["(nan? (/ 0.0 0.0))", "#t"],
    params: [double],
    run: Number.isNaN,
  }),
  primitive({
    name: "infinite?",
    in: "racket/math",
    doc: "Is the number +inf.0 or -inf.0?",
    example: ["(infinite? (/ 1 0.0))", "#t"],
    params: [real],
    run: (n) => n instanceof Flonum && Math.abs(n.value) === Number.POSITIVE_INFINITY,
  }),
];
