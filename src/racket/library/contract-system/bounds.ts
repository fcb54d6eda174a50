/** Contracts that bound a number, a character or a length. */
import type { Machine } from "../../runtime/machine.ts";
import { contract } from "../../values/contract.ts";
import {
  compare,
  isExactInteger,
  isExactNatural,
  isReal,
  type Real,
} from "../../values/numbers/index.ts";
import { arityIncludes, Procedure } from "../../values/procedure.ts";
import { Char, Str } from "../../values/text.ts";
import type { Value } from "../../values/value.ts";
import { anything, char } from "../contracts.ts";
import { type Export, effect, primitive } from "../declare.ts";
import { natural, real } from "../numbers/contracts.ts";
import { HOME, maker } from "./combinators.ts";
import { builtInTerms, contractOf } from "./terms.ts";

function bounded(
  machine: Machine,
  who: string,
  bounds: readonly Value[],
  test: (value: Value) => boolean,
  expected?: string,
): Value {
  const name = `(${[who, ...bounds.map(machine.voice.print)].join(" ")})`;
  return contractOf(machine, builtInTerms(name, test, expected));
}

/** `words` say how a number must stand to the bound. */
function comparison(sign: string, words: string, holds: (order: number) => boolean): Export {
  const name = `${sign}/c`;
  const sample = holds(0) ? "1" : holds(1) ? "2" : "0";
  return effect({
    ...maker(name, `Met by a real number ${words} the given one.`, "1", sample),
    params: [real],
    run(machine, bound) {
      const expected = holds(0) ? undefined : `a number ${words} ${machine.voice.print(bound)}`;
      const test = (value: Value): boolean => isReal(value) && holds(compare(value, bound));
      return bounded(machine, name, [bound], test, expected);
    },
  });
}

/** A bound of #f is no bound. */
function isBetween(value: Real, low: Real | false, high: Real | false): boolean {
  return (
    (low === false || compare(low, value) <= 0) && (high === false || compare(value, high) <= 0)
  );
}

const integerBound = contract(
  "(or/c #f exact-integer?)",
  (value): value is Real | false => value === false || isExactInteger(value),
);

export const boundEntries = (): Export[] => [
  comparison("=", "equal to", (order) => order === 0),
  comparison("<", "strictly less than", (order) => order < 0),
  comparison(">", "strictly greater than", (order) => order > 0),
  comparison("<=", "at most", (order) => order <= 0),
  comparison(">=", "at least", (order) => order >= 0),
  ...["between/c", "real-in"].map((name) =>
    effect({
      ...maker(name, "Met by a real number from one bound to another.", "1 2", "1.5"),
      params: [real, real],
      run: (machine, low, high) =>
        bounded(machine, name, [low, high], (n) => isReal(n) && isBetween(n, low, high)),
    }),
  ),
  effect({
    ...maker("integer-in", "Met by an exact integer within two bounds, if not #f.", "1 #f", "9"),
    params: [integerBound, integerBound],
    run: (machine, low, high) =>
      bounded(
        machine,
        "integer-in",
        [low, high],
        (n) => isExactInteger(n) && isBetween(n, low, high),
      ),
  }),
  primitive({
    name: "natural-number/c",
    in: HOME,
    doc: "Met by an exact integer that is not negative.",
    example: ["(natural-number/c 0)", "#t"],
    params: [anything],
    run: isExactNatural,
  }),
  effect({
    ...maker("char-in", "Met by a character from one to another.", "#\\a #\\z", "#\\k"),
    params: [char, char],
    run: (machine, low, high) =>
      bounded(
        machine,
        "char-in",
        [low, high],
        (value) => value instanceof Char && isBetween(value.code, low.code, high.code),
      ),
  }),
  effect({
    ...maker("string-len/c", "Met by a string that is shorter than a length.", "3", '"ab"'),
    params: [real],
    run: (machine, limit) =>
      bounded(
        machine,
        "string-len/c",
        [limit],
        (value) => value instanceof Str && compare(value.length, limit) < 0,
      ),
  }),
  effect({
    ...maker("procedure-arity-includes/c", "Met by a function of so many arguments.", "2", "cons"),
    params: [natural],
    run: (machine, count) =>
      bounded(
        machine,
        "procedure-arity-includes/c",
        [count],
        (value) => value instanceof Procedure && arityIncludes(value.signature.arity, count),
      ),
  }),
];
