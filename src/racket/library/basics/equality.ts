import { refusing } from "../../values/contract.ts";
import { isEq, isEqual, isEqv } from "../../values/equality.ts";
import { equalCode, eqvCode } from "../../values/hashing/code.ts";
import { failure } from "../../values/problem.ts";
import { isEqualWithin } from "../../values/teaching-equality.ts";
import { Picture, type Value } from "../../values/value.ts";
import { anything } from "../contracts.ts";
import { type Export, effect, primitive } from "../declare.ts";
import { EVERYWHERE } from "../homes.ts";
import { chargeComparison } from "../image/charge.ts";
import { nonNegativeReal } from "../numbers/contracts.ts";

const tolerance = refusing(nonNegativeReal, ({ who, given, args }) => {
  const [a, b] = args as [Value, Value];
  return failure`${who}: third argument must be of a non-negative-real, given ${a}, ${b}, and ${given}`;
});

function hashCode(comparison: string, codeOf: (value: Value) => number, rank = ""): Export {
  const name = `${comparison}${rank}-hash-code`;
  return primitive({
    name,
    in: "racket/base",
    doc: `An integer that is the same for values that are \`${comparison}?\`.`,
    example: [`(= (${name} 'a) (${name} 'a))`, "#t"],
    params: [anything],
    run: codeOf,
  });
}

export const equalityPrimitives = (): Export[] => [
  effect({
    name: "equal?",
    in: EVERYWHERE,
    doc: "Are the two values built alike, from equal parts?",
    example: ["(equal? (make-posn 1 2) (make-posn 1 (+ 1 1)))", "#true"],
    params: [anything, anything],
    run(machine, a, b) {
      if (a instanceof Picture) chargeComparison(machine, a.image);
      return isEqual(a, b);
    },
  }),
  primitive({
    name: "eqv?",
    in: EVERYWHERE,
    doc: "Are the two values one and the same, or numbers that are written alike?",
    example: ["(eqv? 1/2 0.5)", "#true"],
    params: [anything, anything],
    run: isEqv,
  }),
  primitive({
    name: "eq?",
    in: EVERYWHERE,
    doc: "Are the two values one and the same, and not merely built alike?",
    example: ["(eq? (list 1) (list 1))", "#false"],
    params: [anything, anything],
    run: isEq,
  }),
  primitive({
    name: "equal~?",
    in: "bsl",
    doc: "Like `equal?`, but numbers may differ by as much as the third argument.",
    example: ["(equal~? (list 1 pi) (list 1 3.14) 0.01)", "#true"],
    params: [anything, anything, tolerance],
    run: isEqualWithin,
  }),
  hashCode("equal", equalCode),
  hashCode("equal", equalCode, "-secondary"),
  hashCode("eqv", eqvCode),
  hashCode("eq", eqvCode),
];
