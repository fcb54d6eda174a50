import { expect, test } from "vitest";
import { runRacket } from "./racket.ts";

test.each([
  ["repeated squaring", "(define (f x) (f (* x x))) (f 3)", "a number grew past"],
  ["a complex power", "(expt 1/2+1/3i 1000000000)", "a number grew past"],
  ["a huge fraction", "(/ (+ (expt 3 800000) 2) (expt 2 1200000))", "a fraction grew past"],
])("%s ends as out of memory", async (_, program, message) => {
  const result = await runRacket(`#lang htdp/bsl\n${program}`);
  expect([result.status, result.message]).toEqual([
    "out-of-memory",
    expect.stringContaining(message),
  ]);
});

test.each(["(+ n 1)", "(* n 3)", "(modulo n 7)"])(
  "%s on a huge number costs more steps than on a small one",
  async (work) => {
    const statusWith = async (n) => {
      const program = `#lang htdp/bsl
      (define (repeat k n result) (if (zero? k) "done" (repeat (sub1 k) n ${work})))
      (repeat 200 ${n} 0)`;
      return (await runRacket(program, { limits: { fuel: 20_000 } })).status;
    };
    expect([await statusWith("5"), await statusWith("(expt 2 400000)")]).toEqual([
      "passed",
      "timeout",
    ]);
  },
);
