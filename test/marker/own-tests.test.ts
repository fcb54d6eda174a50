import { expect, test } from "vitest";
import { assignmentOf, markProblem } from "./marking.ts";

const assignment = assignmentOf({
  "assignment.toml": `format = 1
title = "A"
[[problem]]
id = "t"
kind = "own-tests"
file = "a.rkt"
marks = 10
least = 10`,
});

const BSL = "#lang htdp/bsl\n(define N 3) (define (f x) (* 2 x)) (define R (f N))\n";
const RACKET = "#lang racket\n(require rackunit rackunit/text-ui) (define (f x) (* 2 x))\n";
const COUNTER = `${RACKET}(define n 0) (define (up!) (set! n (add1 n))) (define (odd) (odd? n))\n`;
const SAME = "(define (same a b) (check-equal? a b))";
const marked = (text) => markProblem(assignment, "t", { "a.rkt": text });

test.each([
  ["different tests", `${BSL}(check-expect (f 1) 2) (check-expect (f 2) 4) (check-expect R 6)`, 3],
  ["tests of nothing", `${BSL}(check-expect 1 1) (check-expect (+ 1 1) 2) (check-expect N 3)`, 0],
  ["a call compared with itself", `${BSL}(check-expect (f 1) (f 1))`, 0],
  [
    "copies",
    `${BSL}(check-expect (f 1) 2) [check-expect\n (f 1) ; again\n 2] (check-expect R 6) (check-expect (f 1) 2)`,
    2,
  ],
  [
    "one call in many spellings",
    `${BSL}(check-expect (f 3) 6) (check-expect (f 3.0) 12/2) (check-expect (f (+ 1 2)) (sqrt 36))
     (check-expect 6 (f N)) (check-within R 6 0.1) (check-expect (= (f 3) 6) true)`,
    1,
  ],
  [
    "one list in many spellings",
    `#lang htdp/bsl+\n(define (g l) l) (check-expect (g '(1 "a")) (list 1 "a"))
     (check-expect (g (list 1 "a")) '(1 "a")) (check-expect (g (cons 1 (cons "a" empty))) '(1 "a"))
     (check-expect (g '(1 a)) '(1 a)) (check-expect (g '((1) "a")) '((1) "a"))`,
    3,
  ],
  [
    "one check in many spellings",
    `${RACKET}(check-equal? (f 1) 2) (check-eqv? 2 (f 1) "why") (check-true (= (f 1) 2))
     (test-case "a" (check-= (f 1) 2 0)) (test-equal? "b" (f (sub1 2)) 2)`,
    1,
  ],
  [
    "different claims about one call",
    `${BSL}(check-expect (f 1) 2) (check-satisfied (f 1) even?) (check-satisfied (f 1) positive?)
     (check-expect (= (f 1) 3) false) (check-expect (= (f 1) 4) false) (check-within (f #i1) 2 1)`,
    6,
  ],
  ["a wrong test and its correction", `${BSL}(check-expect (f 1) 3) (check-expect (f 1) 2)`, 1],
  ["a predicate of its own", `${BSL}(define (big? n) (> n 1)) (check-satisfied (f 1) big?)`, 1],
  [
    "a failure among padding",
    `${BSL}(check-expect (f 1) 3) (check-expect 1 1) (check-expect R 6)`,
    1,
  ],
  [
    "renamed cases",
    `${RACKET}(test-case "a" (check-eq? (f 1) 2)) (test-case "b" (check-eq? (f 1) 2))`,
    1,
  ],
  [
    "a suite",
    `${RACKET}(define-test-suite s (check-eq? (f 1) 2) (check-true #t) (test-eq? "b" (f 2) 4)) (run-tests s)`,
    2,
  ],
  ["a suite that is never run", `${RACKET}(define-test-suite s (check-eq? (f 1) 2))`, 0],
  [
    "a submodule",
    `${RACKET}(module+ test (check-eq? (f 1) 2) (check-eq? (f 1) 2) (check-eq? (f 0) 0))`,
    2,
  ],
  ["a table", `${RACKET}(for ([x '(1 2 3 4)]) (let ([y (f x)]) (check-equal? y (+ x x))))`, 4],
  ["one test in a loop", `${RACKET}(for ([i 9]) (check-equal? (f 1) 2))`, 1],
  ["a loop of nothing", `${RACKET}(for ([i 9]) (check-equal? i i))`, 0],
  ["a helper", `${RACKET}${SAME} (same (f 1) 2) (same (f 2) 4) (same (f 1) 2) (same 1 1)`, 2],
  [
    "a function of tests",
    `${RACKET}(define (all) (check-eq? (f 1) 2) (check-eq? (f 2) 4)) (all)`,
    2,
  ],
  [
    "a check of its own",
    `${RACKET}(define-simple-check (doubles? a b) (= (f a) b)) (doubles? 1 2) (doubles? 2 4)`,
    2,
  ],
  ["a check as a value", `${RACKET}(for-each check-eq? (map f '(1 2 3)) '(2 4 6))`, 3],
  [
    "one check in several states",
    `${COUNTER}(up!) (check-true (odd)) (check-true (odd)) (up!) (set! n 5) (check-true (odd))`,
    2,
  ],
])("a file with %s has its real tests counted", async (_, text, count) => {
  expect((await marked(text)).marks).toBe(count);
});

test("the feedback says which tests were not counted, and why", async () => {
  const { findings } = await marked(
    `${BSL}(check-expect 1 1)\n(check-expect R 6)\n(check-expect R 6)`,
  );
  expect(findings).toMatchObject([
    { message: "1 of its 1 tests pass, and there should be at least 10" },
    { line: 3, message: expect.stringContaining("none of the program's functions") },
    { line: 5, message: expect.stringContaining("repeats an earlier one") },
  ]);
});
