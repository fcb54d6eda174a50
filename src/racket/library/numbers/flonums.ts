/** `racket/flonum`: arithmetic that takes only inexact real numbers. */

import type { Entry } from "../../syntax/entry.ts";
import { contract } from "../../values/contract.ts";
import { maximum, minimum } from "../../values/numbers/comparison.ts";
import { toFlonum } from "../../values/numbers/conversion.ts";
import * as doubles from "../../values/numbers/doubles.ts";
import {
  Flonum,
  integerFromDouble,
  isInteger,
  numbersEqual,
  round,
  toDouble,
} from "../../values/numbers/index.ts";
import { type Export, primitive } from "../declare.ts";
import { inChain, ORDERS } from "./comparison.ts";
import { exactInteger, flonum } from "./contracts.ts";

const LIBRARY = "racket/flonum";

/** The entry of `fl` + `like`, whose example calls it on `args`. */
function entry(like: string, args: string, printed: string): Entry {
  const name = `fl${like}`;
  return {
    name,
    in: LIBRARY,
    doc: `Like \`${like}\`, for flonums only.`,
    example: [`(${name} ${args})`, printed],
  };
}

function unary(
  like: string,
  operation: (x: number) => number,
  arg: string,
  printed: string,
): Export {
  return primitive({
    ...entry(like, arg, printed),
    params: [flonum],
    run: (x) => new Flonum(operation(x.value)),
  });
}

/** With an `identity` it may have no operands. With an `inverse`, a lone operand is inverted. */
function variadic(
  like: string,
  operation: (x: number, y: number) => number,
  printed: string,
  ends: { identity?: number; inverse?: (x: number) => number } = {},
): Export {
  const { identity, inverse } = ends;
  const binary = (a: Flonum, b: Flonum): Flonum => new Flonum(operation(a.value, b.value));
  const described = { ...entry(like, "6.0 2.0", printed), rest: flonum, binary };
  if (identity !== undefined) {
    return primitive({
      ...described,
      params: [],
      run: (all) => (all.length === 0 ? new Flonum(identity) : all.reduce(binary)),
    });
  }
  return primitive({
    ...described,
    params: [flonum],
    run: (first, others) =>
      inverse && others.length === 0
        ? new Flonum(inverse(first.value))
        : others.reduce(binary, first),
  });
}

function comparison(like: string, holds: (a: Flonum, b: Flonum) => boolean): Export {
  const printed = like.includes("=") ? "#t" : "#f";
  return primitive({
    ...entry(like, "1.0 1.0", printed),
    params: [flonum],
    rest: flonum,
    run: (first, others) => inChain(holds, first, others),
    binary: holds,
  });
}

const wholeFlonum = contract(
  "(and/c flonum? integer?)",
  (v): v is Flonum => v instanceof Flonum && isInteger(v),
);

export const flonumPrimitives = (): Export[] => [
  variadic("+", (x, y) => x + y, "8.0", { identity: 0 }),
  variadic("-", (x, y) => x - y, "4.0", { inverse: (x) => -x }),
  variadic("*", (x, y) => x * y, "12.0", { identity: 1 }),
  variadic("/", (x, y) => x / y, "3.0", { inverse: (x) => 1 / x }),
  variadic("min", (x, y) => toDouble(minimum(new Flonum(x), new Flonum(y))), "2.0"),
  variadic("max", (x, y) => toDouble(maximum(new Flonum(x), new Flonum(y))), "6.0"),
  comparison("=", numbersEqual),
  ...Object.entries(ORDERS).map(([like, holds]) => comparison(like, holds)),
  unary("abs", Math.abs, "-2.5", "2.5"),
  unary("floor", Math.floor, "2.5", "2.0"),
  unary("ceiling", Math.ceil, "2.5", "3.0"),
  unary("round", (x) => toDouble(round(new Flonum(x))), "2.5", "2.0"),
  unary("truncate", Math.trunc, "-2.5", "-2.0"),
  unary("sqrt", Math.sqrt, "2.25", "1.5"),
  unary("exp", doubles.exp, "0.0", "1.0"),
  unary("log", doubles.log, "1.0", "0.0"),
  unary("sin", doubles.sin, "0.0", "0.0"),
  unary("cos", doubles.cos, "0.0", "1.0"),
  unary("tan", doubles.tan, "0.0", "0.0"),
  unary("asin", doubles.asin, "0.0", "0.0"),
  unary("acos", doubles.acos, "1.0", "0.0"),
  unary("atan", (x) => doubles.atan2(x, 1), "0.0", "0.0"),
  primitive({
    ...entry("expt", "2.0 3.0", "8.0"),
    params: [flonum, flonum],
    run: (base, exponent) => new Flonum(doubles.pow(base.value, exponent.value)),
  }),
  primitive({
    name: "flsingle",
    in: LIBRARY,
    doc: "The nearest flonum of single precision.",
    example: ["(flsingle 0.1)", "0.10000000149011612"],
    params: [flonum],
    run: (x) => new Flonum(Math.fround(x.value)),
  }),
  primitive({
    name: "->fl",
    in: LIBRARY,
    doc: "The flonum nearest to an exact integer.",
    example: ["(->fl 3)", "3.0"],
    params: [exactInteger],
    run: toFlonum,
  }),
  primitive({
    name: "fl->exact-integer",
    in: LIBRARY,
    doc: "The exact integer equal to a whole flonum.",
    example: ["(fl->exact-integer 3.0)", "3"],
    params: [wholeFlonum],
    run: (x) => integerFromDouble(x.value),
  }),
];
