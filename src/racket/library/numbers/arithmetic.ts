/** The four operations, and the small steps built on them. */
import { refusing } from "../../values/contract.ts";
import { maximum, minimum } from "../../values/numbers/comparison.ts";
import {
  add,
  divide,
  Flonum,
  multiply,
  type Num,
  negate,
  type Real,
  signOf,
  subtract,
} from "../../values/numbers/index.ts";
import { absolute } from "../../values/numbers/roots.ts";
import { failure } from "../../values/problem.ts";
import { type Export, effect, primitive } from "../declare.ts";
import { EVERYWHERE, FROM_ISL, MATH } from "../homes.ts";
import { charged } from "./charge.ts";
import { number, real } from "./contracts.ts";

/** `first` combined with each of `others` in turn. */
function fold<T>(combine: (a: T, b: T) => T, first: T, others: readonly T[]): T {
  let result = first;
  for (const other of others) result = combine(result, other);
  return result;
}

function sign(n: Real): Real {
  return n instanceof Flonum ? new Flonum(Math.sign(n.value)) : signOf(n);
}

export const arithmeticPrimitives = (): Export[] => [
  effect({
    name: "+",
    in: "bsl",
    doc: "The sum of two or more numbers.",
    example: ["(+ 1 1/2 0.25)", "1.75"],
    params: [number, number],
    rest: number,
    run: (machine, a, b, others) => charged(machine, fold<Num>(add, add(a, b), others)),
    binary: (machine, a, b) => charged(machine, add(a, b)),
  }),
  effect({
    name: "+",
    in: FROM_ISL,
    doc: "The sum of the numbers, or 0 if there are none.",
    example: ["(+ 1 2 3)", "6"],
    params: [],
    rest: number,
    run: (machine, numbers) => charged(machine, fold<Num>(add, 0, numbers)),
    binary: (machine, a, b) => charged(machine, add(a, b)),
  }),
  effect({
    name: "-",
    in: EVERYWHERE,
    doc: "The first number less the others, or the negative of a single number.",
    example: ["(- 10 1 2)", "7"],
    params: [number],
    rest: number,
    run: (machine, first, others) =>
      charged(machine, others.length === 0 ? negate(first) : fold<Num>(subtract, first, others)),
    binary: (machine, a, b) => charged(machine, subtract(a, b)),
  }),
  effect({
    name: "*",
    in: "bsl",
    doc: "The product of two or more numbers.",
    example: ["(* 2 3 1/4)", "1.5"],
    params: [number, number],
    rest: number,
    run: (machine, a, b, others) => charged(machine, fold<Num>(multiply, multiply(a, b), others)),
    binary: (machine, a, b) => charged(machine, multiply(a, b)),
  }),
  effect({
    name: "*",
    in: FROM_ISL,
    doc: "The product of the numbers, or 1 if there are none.",
    example: ["(* 2 3 4)", "24"],
    params: [],
    rest: number,
    run: (machine, numbers) => charged(machine, fold<Num>(multiply, 1, numbers)),
    binary: (machine, a, b) => charged(machine, multiply(a, b)),
  }),
  effect({
    name: "/",
    in: "bsl",
    doc: "The first number divided by each of the others.",
    example: ["(/ 2 6)", "1/3"],
    params: [number, number],
    rest: number,
    run: (machine, a, b, others) => charged(machine, fold<Num>(divide, divide(a, b), others)),
    binary: (machine, a, b) => charged(machine, divide(a, b)),
  }),
  effect({
    name: "/",
    in: FROM_ISL,
    doc: "The first number divided by each of the others, or 1 over a single number.",
    example: ["(/ 3)", "1/3"],
    params: [number],
    rest: number,
    run: (machine, first, others) =>
      charged(machine, others.length === 0 ? divide(1, first) : fold<Num>(divide, first, others)),
    binary: (machine, a, b) => charged(machine, divide(a, b)),
  }),
  effect({
    name: "add1",
    in: EVERYWHERE,
    doc: "The number plus 1.",
    example: ["(add1 41)", "42"],
    params: [number],
    run: (machine, n) => charged(machine, add(n, 1)),
  }),
  effect({
    name: "sub1",
    in: EVERYWHERE,
    doc: "The number less 1.",
    example: ["(sub1 0)", "-1"],
    params: [number],
    run: (machine, n) => charged(machine, subtract(n, 1)),
  }),
  effect({
    name: "sqr",
    in: "bsl",
    doc: "The number times itself.",
    example: ["(sqr 1.5)", "2.25"],
    params: [refusing(number, ({ given }) => failure`sqr: expected a number; given ${given}`)],
    run: (machine, n) => charged(machine, multiply(n, n)),
  }),
  effect({
    name: "sqr",
    in: "racket/math",
    doc: "The number times itself.",
    example: ["(sqr 12)", "144"],
    params: [number],
    run: (machine, n) => charged(machine, multiply(n, n)),
  }),
  primitive({
    name: "abs",
    in: EVERYWHERE,
    doc: "The number without its sign.",
    example: ["(abs -7)", "7"],
    params: [real],
    run: absolute,
  }),
  primitive({
    name: "sgn",
    in: MATH,
    doc: "-1, 0 or 1, as the number is negative, zero or positive.",
    example: ["(sgn -7)", "-1"],
    params: [real],
    run: sign,
  }),
  primitive({
    name: "max",
    in: EVERYWHERE,
    doc: "The largest of the numbers, made inexact if any of them is.",
    example: ["(max 3 9 4)", "9"],
    params: [real],
    rest: real,
    run: (first, others) => fold(maximum, first, others),
    binary: maximum,
  }),
  primitive({
    name: "min",
    in: EVERYWHERE,
    doc: "The smallest of the numbers, made inexact if any of them is.",
    example: ["(min 3 9 #i4)", "#i3.0"],
    params: [real],
    rest: real,
    run: (first, others) => fold(minimum, first, others),
    binary: minimum,
  }),
];
