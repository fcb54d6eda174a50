/** `racket/fixnum`: arithmetic that takes only the integers that Racket keeps in one word. */

import type { Entry } from "../../syntax/entry.ts";
import { contract } from "../../values/contract.ts";
import { maximum, minimum } from "../../values/numbers/comparison.ts";
import { toFlonum } from "../../values/numbers/conversion.ts";
import {
  type ExactInteger,
  integerFromDouble,
  numbersEqual,
  type Real,
} from "../../values/numbers/index.ts";
import {
  absoluteInteger,
  addIntegers,
  modulo,
  multiplyIntegers,
  negateInteger,
  quotient,
  remainder,
  shift,
  subtractIntegers,
} from "../../values/numbers/integers.ts";
import { fitsIn } from "../../values/numbers/size.ts";
import { failure, RacketError, says } from "../../values/problem.ts";
import type { Value } from "../../values/value.ts";
import { anything } from "../contracts.ts";
import { type Export, primitive } from "../declare.ts";
import { and, not, or, xor } from "./bits.ts";
import { inChain, ORDERS } from "./comparison.ts";
import { flonum } from "./contracts.ts";

const LIBRARY = "racket/fixnum";
/** With the sign, as on a 64-bit computer. */
const FIXNUM_BITS = 61;

type Operation = (a: ExactInteger, b: ExactInteger) => ExactInteger;

function isFixnum(value: Value): value is ExactInteger {
  return typeof value === "number" || (typeof value === "bigint" && fitsIn(FIXNUM_BITS, value));
}

const fixnum = contract("fixnum?", isFixnum);

/** The entry of `name`, which does as `like` does. Its example calls it on `args`. */
function entry(name: string, like: string, args: string, printed: string): Entry {
  return {
    name,
    in: LIBRARY,
    doc: `Like \`${like}\`, for fixnums only.`,
    example: [`(${name} ${args})`, printed],
  };
}

/** `operation`, refusing a result that is no fixnum. */
function bounded(name: string, operation: Operation): Operation {
  return (a, b) => {
    const result = operation(a, b);
    if (isFixnum(result)) return result;
    throw new RacketError(
      name === "fx*"
        ? says`fx*: fixnum overflow computing '(fx* ${a} ${b})`
        : says`${name}: fixnum overflow with arguments ${a} and ${b}`,
      "exn:fail:contract:non-fixnum-result",
    );
  };
}

function variadic(
  name: string,
  like: string,
  operation: Operation,
  identity: number,
  printed: string,
): Export {
  const binary = bounded(name, operation);
  return primitive({
    ...entry(name, like, "6 3", printed),
    params: [],
    rest: fixnum,
    run: (all) => all.reduce(binary, identity),
    binary,
  });
}

function extreme(like: string, binary: (a: Real, b: Real) => Real, printed: string): Export {
  return primitive({
    ...entry(`fx${like}`, like, "6 3", printed),
    params: [fixnum],
    rest: fixnum,
    run: (first, others) => others.reduce<Real>(binary, first),
    binary,
  });
}

function division(like: string, operation: Operation, printed: string): Export {
  const name = `fx${like}`;
  const divide = bounded(name, operation);
  return primitive({
    ...entry(name, like, "-7 2", printed),
    params: [fixnum, fixnum],
    run: (a, b) => {
      if (b !== 0) return divide(a, b);
      throw new RacketError(
        says`${name}: attempt to divide by zero`,
        "exn:fail:contract:divide-by-zero",
      );
    },
  });
}

function shifting(name: string, direction: "left" | "right", printed: string): Export {
  const move = bounded(name, (n, count) =>
    shift(n, direction === "left" ? count : negateInteger(count)),
  );
  return primitive({
    name,
    in: LIBRARY,
    doc: `A fixnum shifted ${direction} by this many bits.`,
    example: [`(${name} 12 2)`, printed],
    params: [fixnum, fixnum],
    run: (n, count) => {
      if (count < 0 || count >= FIXNUM_BITS) throw failure`${name}: invalid shift count ${count}`;
      return move(n, count);
    },
  });
}

function comparison(like: string, holds: (a: ExactInteger, b: ExactInteger) => boolean): Export {
  const printed = like.includes("=") ? "#t" : "#f";
  return primitive({
    ...entry(`fx${like}`, like, "1 1", printed),
    params: [fixnum],
    rest: fixnum,
    run: (first, others) => inChain(holds, first, others),
    binary: holds,
  });
}

const subtract = bounded("fx-", subtractIntegers);

export const fixnumPrimitives = (): Export[] => [
  variadic("fx+", "+", addIntegers, 0, "9"),
  variadic("fx*", "*", multiplyIntegers, 1, "18"),
  variadic("fxand", "bitwise-and", and, -1, "2"),
  variadic("fxior", "bitwise-ior", or, 0, "7"),
  variadic("fxxor", "bitwise-xor", xor, 0, "5"),
  extreme("min", minimum, "3"),
  extreme("max", maximum, "6"),
  division("quotient", quotient, "-3"),
  division("remainder", remainder, "-1"),
  division("modulo", modulo, "1"),
  shifting("fxlshift", "left", "48"),
  shifting("fxrshift", "right", "3"),
  comparison("=", numbersEqual),
  ...Object.entries(ORDERS).map(([like, holds]) => comparison(like, holds)),
  primitive({
    ...entry("fx-", "-", "6 3", "3"),
    params: [fixnum],
    rest: fixnum,
    run: (first, others) =>
      others.length === 0 ? subtract(0, first) : others.reduce(subtract, first),
    binary: subtract,
  }),
  primitive({ ...entry("fxabs", "abs", "-3", "3"), params: [fixnum], run: absoluteInteger }),
  primitive({ ...entry("fxnot", "bitwise-not", "5", "-6"), params: [fixnum], run: not }),
  primitive({ ...entry("fx->fl", "exact->inexact", "3", "3.0"), params: [fixnum], run: toFlonum }),
  primitive({
    name: "fl->fx",
    in: LIBRARY,
    doc: "A flonum without its fractional part, as a fixnum.",
    example: ["(fl->fx 2.5)", "2"],
    params: [flonum],
    run: (x) => {
      const whole = Number.isFinite(x.value) && integerFromDouble(Math.trunc(x.value));
      if (!isFixnum(whole)) throw failure`fl->fx: result for ${x} would be outside of fixnum range`;
      return whole;
    },
  }),
  primitive({
    name: "most-positive-fixnum",
    in: LIBRARY,
    doc: "The largest fixnum.",
    example: ["(most-positive-fixnum)", "1152921504606846975"],
    params: [],
    run: () => not(shift(-1, FIXNUM_BITS - 1)),
  }),
  primitive({
    name: "most-negative-fixnum",
    in: LIBRARY,
    doc: "The smallest fixnum.",
    example: ["(most-negative-fixnum)", "-1152921504606846976"],
    params: [],
    run: () => shift(-1, FIXNUM_BITS - 1),
  }),
  primitive({
    name: "fixnum?",
    in: "racket/base",
    doc: "Is the value an exact integer that Racket keeps in one word?",
    example: ["(fixnum? (expt 2 60))", "#f"],
    params: [anything],
    run: isFixnum,
  }),
];
