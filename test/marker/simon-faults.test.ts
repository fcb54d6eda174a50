import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { builtIn, COURSEWORK, edited, mark } from "./marking.ts";

const simon = builtIn("simon");
const simple = (...edits) => ({ "simon.rkt": edited(COURSEWORK["simon.rkt"], ...edits) });
const full = (...edits) => ({ "full-simon.rkt": edited(COURSEWORK["full-simon.rkt"], ...edits) });
const pure = (...edits) => ({ "bonus/simon.rkt": edited(COURSEWORK["bonus/simon.rkt"], ...edits) });

const CLEARED_AT_THE_END = `#lang racket
(provide full-simon press score best-score)
(define-values (seq todo n hits now top) (values '() '() 0 0 'undefined 'undefined))
(define (score) now)
(define (best-score) top)
(define (grow!)
  (set! seq (append seq (list (list-ref '(red blue green yellow) (random 4)))))
  (set! todo seq) seq)
(define (full-simon k) (set! n k) (grow!))
(define (end! r)
  (set! now (- (* 2 hits) (/ (* n (+ n 1)) 2)))
  (set! top (if (number? top) (max top now) now))
  (set! seq '()) (set! hits 0) r)
(define (press c)
  (cond [(eq? c (car todo))
         (set! hits (+ hits 1)) (set! todo (cdr todo))
         (cond [(pair? todo) 'ok] [(= (length seq) n) (end! 'win)] [else (grow!)])]
        [else (end! 'lose)]))`;
const cleared = (...edits) => ({ "full-simon.rkt": edited(CLEARED_AT_THE_END, ...edits) });

const SCORES = /a (win|loss|wrong first press).* (scores|counts|gives)/;
const FIRST = /no scores? before the first game/;
const LEAKS = /leaks into the next/;
const RANDOM = /colors are random/;
const RED = ["(random (length colors))", "0"];

test.each([
  ["clears its state only when a game ends", cleared(), /an abandoned game leaks/],
  [
    "never clears its count of presses",
    cleared("(set! hits 0)", "", "(set! n k)", "(set! n k) (set! seq '())"),
    LEAKS,
  ],
  ["says won", simple("'win]", "'won]"), /the last one win|is won/],
  ["says OK", simple("'ok]", "'OK]"), /answered ok/],
  ["says lost", simple("'lose]", "'lost]"), /wrong colors loses/],
  ["starts at 0", simple("last-score 'undefined", "last-score 0"), FIRST],
  ["counts the wrong press", simple("(- size (length", "(- size -1 (length"), SCORES],
  ["scores single points", simple("(* 2 correct)", "(* 3 correct)"), SCORES],
  ["is all red", simple(...RED), RANDOM],
  [
    "keeps a running total",
    simple("(- (* 2", "(- (if (number? last-score) last-score 0) (* -2"),
    LEAKS,
  ],
  [
    "forgets the score when a game starts",
    simple("(set! size n)", "(set! size n) (set! last-score 'undefined)"),
    /changes only when a game ends|abandoned game has no score/,
  ],
  [
    "scores an abandoned game",
    simple(
      "(set! size n)",
      "(when (pair? remaining) (finish! (- size (length remaining)))) (set! size n)",
    ),
    /abandoned game (has no score|never counts)/,
  ],
  [
    "has a best score of 0 at first",
    simple("top-score 'undefined)", "top-score 0)"),
    /no best score before|negative score/,
  ],
  ["plays rounds but says won", full("(finish! 'win)", "(finish! 'won)"), /is won/],
  ["plays rounds but says OK", full("'ok]", "'OK]"), /answered ok/],
  ["takes the maximum to be n", full("(/ (* n (add1 n)) 2)", "n"), SCORES],
  ["adds each color at the front", full("(take (game", "(take-right (game"), /adds one color/],
  ["plays rounds that are all red", full("(random (vector-length colors))", "0"), RANDOM],
  ["has a best score of at least 0", full("max scores", "max 0 scores"), /can be negative/],
  ["has the last score for the best", full("(apply max scores)", "(car scores)"), /the best score/],
  [
    "has the best score for the last",
    full("(car scores)", "(apply max scores)"),
    /the last game|finished game leaks/,
  ],
  [
    "is immutable and says lost",
    pure("(list 'lose (score", "(list 'lost (score"),
    /\(lose 1\)|loses/,
  ],
  ["is immutable and miscounts", pure("(score correct))]", "correct)]"), SCORES],
  ["is immutable and all red", pure(...RED), RANDOM],
])("a Simon that %s fails only the tests of that", async (_, files, named) => {
  const problems = simon.problems.filter(({ file }) => file in files);
  const tests = (await mark(simon, files, { problems })).problems.flatMap(({ tests }) => tests);
  const failed = tests.filter(({ passed }) => !passed).map(({ name }) => name);
  expect(failed).not.toEqual([]);
  expect(failed.filter((name) => !named.test(name))).toEqual([]);
});

test("a Simon that does nothing but answer earns little", async () => {
  const stub = `#lang racket (provide (all-defined-out))
    (define (simple-simon n) (make-list n 'red)) (define (full-simon n) '(red))
    (define (press c) 'ok) (define (score) 0) (define (best-score) 0)`;
  const { problems } = await mark(simon, { "simon.rkt": stub, "full-simon.rkt": stub });
  for (const { marks, outOf } of problems) expect(marks).toBeLessThanOrEqual(outOf / 3);
});

test("a failure is headed by its reason", async () => {
  const [{ tests }] = (await mark(simon, simple(...RED))).problems;
  expect(tests.find(({ passed }) => !passed).failure.message).toBe(
    "the colors repeat after every 1",
  );
});

test("problem 4 tells which faulty Simons the tests expose, and a wrong test exposes none", async () => {
  const text = `Test 1: a win\n> (simple-simon 1)\n(red)\n> (press 'red)\nwin\n> (score)\n1
*****\nTest 2: wrong\n> (score)\n7`;
  const problems = simon.problems.filter(({ id }) => id === "p4");
  const [{ tests, findings }] = (await mark(simon, { "a2p1test.txt": text }, { problems }))
    .problems;
  expect(tests.filter(({ secret, passed }) => secret && passed).map(({ name }) => name)).toEqual([
    "A Simon that does not count the press that wins is exposed by test 1",
  ]);
  expect(findings.at(-1).message).toBe("the tests expose 1 of 10 faulty programs");
});

test("each faulty Simon loses marks, and with no fault chosen it is right", async () => {
  const faults = readFileSync("assignments/simon/support/faults.rkt", "utf8");
  const problems = simon.problems.slice(0, 2);
  const isRight = async (text) => {
    const marks = await mark(simon, { "simon.rkt": text }, { problems });
    return marks.problems.every(({ marks, outOf }) => marks === outOf);
  };
  expect(await isRight(faults)).toBe(true);
  for (const { program } of simon.problems.find(({ id }) => id === "p4").faulty)
    expect(await isRight(faults + program.source.text.trim().split("\n").at(-1))).toBe(false);
});
