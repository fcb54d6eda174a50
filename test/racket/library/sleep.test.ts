import { expect, test } from "vitest";
import { printed } from "../racket.ts";

const HOUR = 3_600_000;

test.each([
  ["(current-inexact-milliseconds)", 1],
  ["(current-inexact-monotonic-milliseconds)", 1],
  ["(current-milliseconds)", 1],
  ["(* 1000 (current-seconds))", 1],
  ["(current-process-milliseconds)", 0],
])("an hour's sleep in a test puts %s forward by %i hours", async (clock, hours) => {
  const source = `#lang racket\n(define before ${clock}) (sleep 3600)
    (exact-round (/ (- ${clock} before) ${HOUR}))`;
  expect(await printed(source)).toBe(`${hours}\n`);
});

test("sleep counts as real time, and not as processor time", async () => {
  const source = `#lang racket\n(define-values (results cpu real gc) (time-apply sleep '(3600)))
    (list (quotient cpu ${HOUR}) (quotient real ${HOUR}))`;
  expect(await printed(source)).toBe("'(0 1)\n");
});
