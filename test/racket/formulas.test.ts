import fc from "fast-check";
import { expect, test } from "vitest";
import { printed } from "./racket.ts";

const leaves = fc.constantFrom("a", "b", "TOP", "pi", "0", "2", "-3", "1/3", "0.5", "-0.0");
const { formula } = fc.letrec((tie) => ({
  formula: fc.oneof(
    { maxDepth: 3 },
    leaves,
    fc.tuple(fc.constantFrom("sqr", "-"), tie("formula")).map(([op, x]) => `(${op} ${x})`),
    fc
      .tuple(
        fc.constantFrom("+", "-", "*", "/"),
        fc.array(tie("formula"), { minLength: 2, maxLength: 3 }),
      )
      .map(([op, xs]) => `(${op} ${xs.join(" ")})`),
  ),
}));

test("a nest of arithmetic gives what its operations give one at a time", async () => {
  const program = (body) => `#lang racket
    (define TOP 9.81)
    (define (same f) f)
    (define (f a b) ${body})
    (f 1.1 -2.7) (f 0.0 -0.0) (f +inf.0 1e-300) (f 3 0.1) (f 1/2 7)`;
  for (const body of fc.sample(formula, { seed: 1, numRuns: 150 })) {
    const expected = await printed(program(body.replace(/\((\S+)/g, "((same $1)")));
    expect(expected).toMatch(/^(\S+\n){5}$|division by zero$/);
    expect(await printed(program(body)), body).toBe(expected);
  }
});
