/** Comparisons of numbers. */
import { type Contract, refusing } from "../../values/contract.ts";
import { compare, numbersEqual, type Real, subtract } from "../../values/numbers/index.ts";
import { magnitude } from "../../values/numbers/roots.ts";
import { failure } from "../../values/problem.ts";
import type { Value } from "../../values/value.ts";
import { type Export, primitive } from "../declare.ts";
import { FROM_ISL } from "../homes.ts";
import { nonNegativeReal, number, real } from "./contracts.ts";

/** Does `holds` hold between each item and the next? */
export function inChain<T>(
  holds: (a: T, b: T) => boolean,
  first: T,
  others: readonly T[],
): boolean {
  return others.every((other, index) =>
    holds(index === 0 ? first : (others[index - 1] as T), other),
  );
}

/** Racket's four orders, by name. */
export const ORDERS = {
  "<": (a: Real, b: Real): boolean => compare(a, b) < 0,
  "<=": (a: Real, b: Real): boolean => compare(a, b) <= 0,
  ">": (a: Real, b: Real): boolean => compare(a, b) > 0,
  ">=": (a: Real, b: Real): boolean => compare(a, b) >= 0,
} as const;

function order(name: keyof typeof ORDERS, relation: string, example: Export["example"]): Export[] {
  const holds = ORDERS[name];
  const shared = { name, doc: `Is each number ${relation} the next?`, rest: real, binary: holds };
  return [
    primitive({
      ...shared,
      in: "bsl",
      example,
      params: [real, real],
      run: (a, b, others) => holds(a, b) && inChain(holds, b, others),
    }),
    primitive({
      ...shared,
      in: "racket/base",
      example: [`(${name} 1)`, "#t"],
      params: [real],
      run: (first, others) => inChain(holds, first, others),
    }),
  ];
}

function ofNearlyEqual<T>(base: Contract<T>, place: string, kind: string): Contract<T> {
  return refusing(base, ({ args }) => {
    const [a, b, c] = args as [Value, Value, Value];
    return failure`=~: ${place} argument must be of a ${kind}, given ${a}, ${b}, and ${c}`;
  });
}

export const comparisonPrimitives = (): Export[] => [
  primitive({
    name: "=",
    in: "bsl",
    doc: "Are two or more numbers equal, whether exact or not?",
    example: ["(= 1/2 0.5 #i0.5)", "#true"],
    params: [number, number],
    rest: number,
    run: (a, b, others) => numbersEqual(a, b) && inChain(numbersEqual, b, others),
    binary: numbersEqual,
  }),
  primitive({
    name: "=",
    in: FROM_ISL,
    doc: "Are the numbers equal, whether exact or not?",
    example: ["(= 2 2 3)", "#false"],
    params: [number],
    rest: number,
    run: (first, others) => inChain(numbersEqual, first, others),
    binary: numbersEqual,
  }),
  ...order("<", "below", ["(< 1 2 3)", "#true"]),
  ...order("<=", "at most", ["(<= 1 1 2)", "#true"]),
  ...order(">", "above", ["(> 3 3)", "#false"]),
  ...order(">=", "at least", ["(>= 3 3 1)", "#true"]),
  primitive({
    name: "=~",
    in: "bsl",
    doc: "Do the first two numbers differ by at most the third?",
    example: ["(=~ pi 3.14 0.01)", "#true"],
    params: [
      ofNearlyEqual(number, "first", "number"),
      ofNearlyEqual(number, "second", "number"),
      ofNearlyEqual(nonNegativeReal, "third", "non-negative-real"),
    ],
    run: (a, b, tolerance) => compare(magnitude(subtract(a, b)), tolerance) <= 0,
  }),
];
