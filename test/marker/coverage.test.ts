import { expect, test } from "vitest";
import { assignmentOf, mark, verdictOf } from "./marking.ts";

const assignment = assignmentOf({
  "assignment.toml": `format = 1
title = "Coverage"
[[problem]]
id = "c"
kind = "coverage"
file = "a.rkt"
marks = 2`,
});

const SUM = "(define (sum l) (cond [(empty? l) 0] [else (+ (first l) (sum (rest l)))]))";
const BSL = `#lang htdp/bsl\n${SUM}`;
const RACKET = `#lang racket\n(require rackunit)\n${SUM}`;
const COUNTER = `#lang racket (require rackunit)
(define count 0)
(define (bump!) (set! count (+ count 1)))`;

test.each([
  ["an expression", `${BSL} (sum (list 1)) (check-expect 1 1)`],
  ["a constant that no test uses", `${BSL} (define S (sum (list 1))) (check-expect 1 1)`],
  [
    "an expression on a tested constant",
    `${BSL} (define L (list 1)) (sum L) (check-expect (first L) 1)`,
  ],
  ["an expression beside rackunit's checks", `${RACKET} (sum '(1)) (check-equal? 1 1)`],
  ["an expression in the test submodule", `${RACKET} (module+ test (sum '(1)) (check-true #t))`],
  ["a change that no test looks at", `${COUNTER} (bump!) (check-equal? 1 1)`],
])("what %s reaches is not covered", async (_, text) => {
  expect(verdictOf((await mark(assignment, { "a.rkt": text })).problems[0])).toBe("zero");
});

test("what a required file's own expression reaches is not covered", async () => {
  const { problems } = await mark(assignment, {
    "a.rkt": '#lang racket (require rackunit "b.rkt") (check-equal? 1 1)',
    "b.rkt": `#lang racket ${SUM} (sum '(1))`,
  });
  expect(problems[0].marks).toBe(0);
});

test.each([
  ["a test, after an expression", `${BSL} (sum (list 1)) (check-expect (sum (list 1)) 1)`],
  ["a check, before an expression", `${RACKET} (check-equal? (sum '(1)) 1) (sum '(1))`],
  [
    "a constant that a test uses",
    `${BSL} (define S (sum (list 1))) (define T (+ S 1)) (check-expect T 2)`,
  ],
  ["a function that checks", `${RACKET} (define (try l n) (check-equal? (sum l) n)) (try '(1) 1)`],
  ["a loop of checks", `${RACKET} (for ([n 3]) (check-equal? (sum (list n)) n))`],
  [
    "a suite",
    `${RACKET} (require rackunit/text-ui)
     (define all (test-suite "sum" (check-equal? (sum '(1)) 1))) (run-tests all)`,
  ],
  ["a change that a test looks at", `${COUNTER} (bump!) (check-equal? count 1)`],
])("what is reached by %s is covered", async (_, text) => {
  expect(verdictOf((await mark(assignment, { "a.rkt": text })).problems[0])).toBe("full");
});

test.each([
  ["(check-expect (f 1) 2) (check-expect (f 0) 0)", true],
  ["(check-expect (f 1) 2)", false],
])("only the student's part of a macro's use must be covered: %s", async (tests, isFull) => {
  const { problems } = await mark(assignment, {
    "a.rkt": `#lang htdp/bsl\n(require "m.rkt") (define (f n) (pick (> n 0) (+ n 1) (* n 2))) ${tests}`,
    "m.rkt": `#lang racket (provide pick)
      (define-syntax-rule (pick c a b) (cond [(eq? c #t) a] [(not c) b] [else (list a b "never")]))`,
  });
  expect(problems[0].marks === 2).toBe(isFull);
});
