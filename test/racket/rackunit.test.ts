import { expect, test } from "vitest";
import { positionOf } from "../../src/racket/values/span.ts";
import { runRacket } from "./racket.ts";

const run = (text, options) =>
  runRacket(`#lang racket\n(require rackunit rackunit/text-ui)\n${text}`, options);

test("a failed check shows its line, its message, both values and where they differ", async () => {
  const { failures } = await run(`(check-equal? '(1 2 3) '(1 2 4) "lists")`);
  expect(failures).toHaveLength(1);
  expect(failures[0].message).toBe("check-equal? failed");
  expect(positionOf(failures[0].span).line).toBe(3);
  expect(failures[0].details).toEqual([
    "lists",
    "actual:   '(1 2 3)",
    "expected: '(1 2 4)",
    "They first differ at the third item: 3 instead of 4.",
  ]);
});

test("a failure in a suite names the suite and the case, and is blamed on the check", async () => {
  const { failures } = await run(`(run-tests (test-suite "s" (test-case "c"
    (with-check-info (['n 1]) (check-true #f)))))`);
  expect(failures[0].message).toBe('check-true in "s > c" failed');
  expect(positionOf(failures[0].span).line).toBe(4);
  expect(failures[0].details[0]).toBe("n: 1");
});

test("an error in a test case is the cause of its failure, and the run goes on", async () => {
  const { failures, tests } = await run(`(test-case "boom"\n(car 1))\n(check-true #t)`);
  expect(tests).toBe(2);
  expect(failures[0].cause.message).toMatch(/^car: contract violation/);
  expect(positionOf(failures[0].cause.span).line).toBe(4);
});

test("no check or handler swallows a limit, or something that posn lacks", async () => {
  const endless = await run("(check-exn void (λ () (let loop () (loop))))", {
    limits: { fuel: 1e5 },
  });
  expect(endless.status).toBe("timeout");
  expect((await run("(check-not-exn (λ () (thread void)))")).status).toBe("unsupported");
});

const WRONG = "(check-equal? 1 2)";

test.each([
  `(run-tests (test-suite "s" (test-case "a" (test-case "b" ${WRONG}))))`,
  `(run-tests (test-suite "s" (test-begin (test-begin (test-begin ${WRONG})))))`,
  `(run-tests (test-suite "s" (test-case "a" (test-case "b" (car 1)))))`,
  `(define (f) (test-equal? "b" 1 2)) (run-tests (test-suite "s" (test-case "a" (f))))`,
  `(run-tests (test-suite "s" (check-not-exn (λ () (test-case "b" ${WRONG})))))`,
  `(with-handlers ([void void]) (run-tests (test-suite "s" ${WRONG} (car 1))))`,
  `(run-tests (test-suite "s" ${WRONG} (exit 0)))`,
  `(let/ec k (run-tests (test-suite "s" ${WRONG} (k 0))))`,
  `(require rackunit/log) (parameterize ([test-log-enabled? #f]) ${WRONG})`,
])("a failure that Racket shows but does not count fails the file: %s", async (program) => {
  const { status, failures } = await run(program);
  expect([status, failures.length]).toEqual(["failed", 1]);
});

test("the program itself sees Racket's counts of a failure in a nested case", async () => {
  const { output } = await run(`(require rackunit/log)
    (run-tests (test-suite "s" (test-case "a" (test-case "b" ${WRONG})))) (test-log)`);
  expect(output).toBe("1 success(es) 0 failure(s) 0 error(s) 1 test(s) run\n0\n'(0 . 1)\n");
});

test("a nested case fails nothing if it passes, or if its suite is only asked for results", async () => {
  const nested = (check) => `(test-suite "s" (test-case "a" (test-case "b" ${check})))`;
  const { status } = await run(
    `(run-tests ${nested("(check-true #t)")}) (run-test ${nested(WRONG)})`,
  );
  expect(status).toBe("passed");
});
