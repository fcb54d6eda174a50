/** Roots, powers and logarithms. */
import {
  divide,
  type ExactInteger,
  Flonum,
  multiply,
  type Num,
  rectangular,
  subtract,
  toExactReal,
  toInexact,
  type Whole,
} from "../../values/numbers/index.ts";
import { absoluteInteger, integerRoot } from "../../values/numbers/integers.ts";
import { exp, expt, log } from "../../values/numbers/powers.ts";
import { sqrt } from "../../values/numbers/roots.ts";
import { MultipleValues } from "../../values/value.ts";
import { constant, type Export, effect, primitive } from "../declare.ts";
import { EVERYWHERE } from "../homes.ts";
import { charged } from "./charge.ts";
import { integer, number } from "./contracts.ts";

function wholeRoot(n: Whole): Num {
  if (n instanceof Flonum) {
    return n.value === 0 ? n : toInexact(wholeRoot(toExactReal(n) as ExactInteger));
  }
  const root = integerRoot(absoluteInteger(n));
  return n < 0 ? rectangular(0, root) : root;
}

function wholeRootAndRest(n: Whole): MultipleValues {
  const root = wholeRoot(n);
  return new MultipleValues([root, subtract(n, multiply(root, root))]);
}

export const powerPrimitives = (): Export[] => [
  effect({
    name: "sqrt",
    in: EVERYWHERE,
    doc: "The square root, which is exact if it can be.",
    example: ["(sqrt 9/16)", "0.75"],
    params: [number],
    run: (machine, n) => sqrt(charged(machine, n)),
  }),
  effect({
    name: "integer-sqrt",
    in: EVERYWHERE,
    doc: "The square root of an integer, rounded down.",
    example: ["(integer-sqrt 99)", "9"],
    params: [integer],
    run: (machine, n) => wholeRoot(charged(machine, n)),
  }),
  effect({
    name: "integer-sqrt/remainder",
    in: "racket/base",
    doc: "Two values: the `integer-sqrt`, and what its square falls short by.",
    example: ["(call-with-values (lambda () (integer-sqrt/remainder 17)) list)", "'(4 1)"],
    givesMultipleValues: true,
    params: [integer],
    run: (machine, n) => wholeRootAndRest(charged(machine, n)),
  }),
  effect({
    name: "expt",
    in: EVERYWHERE,
    doc: "The first number to the power of the second.",
    example: ["(expt 2 10)", "1024"],
    params: [number, number],
    run: (machine, a, b) => charged(machine, expt(a, b)),
  }),
  primitive({
    name: "exp",
    in: EVERYWHERE,
    doc: "Euler's number to the power of the number.",
    example: ["(exp 2)", "#i7.38905609893065"],
    params: [number],
    run: exp,
  }),
  primitive({
    name: "log",
    in: EVERYWHERE,
    doc: "The logarithm: the natural one, or that to the given base.",
    example: ["(log 8 2)", "#i3.0"],
    params: [number],
    optional: [number],
    run: (n, base) => (base === undefined ? log(n) : divide(log(n), log(base))),
  }),
  constant({
    name: "e",
    in: "bsl",
    doc: "Euler's number, the base of the natural logarithm.",
    example: ["e", "#i2.718281828459045"],
    value: new Flonum(Math.E),
  }),
];
