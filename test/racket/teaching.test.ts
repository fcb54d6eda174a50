/** What the teaching languages do beyond the answers recorded from Racket in cases/. */
import { describe, expect, test } from "vitest";
import { positionOf } from "../../src/racket/values/span.ts";
import { printed, runRacket } from "./racket.ts";

const run = (level, program, options) => runRacket(`#lang htdp/${level}\n${program}`, options);

describe("signatures", () => {
  test.each(["bsl", "bsl+", "isl", "isl+", "asl"])("are checked in %s", async (level) => {
    const { status, violations } = await run(
      level,
      `(define-struct pet (name))
       (define Odd (signature (predicate odd?)))
       (: name-of (Pet Odd -> String))
       (define (name-of p n) (pet-name p))
       (name-of (make-pet "Bo") 2)
       (name-of (make-pet 7) 1)`,
    );
    expect(status).toBe("passed");
    expect(violations.map(({ message, span }) => [message, positionOf(span).line])).toEqual([
      ["signature violation: expected Odd in an argument of name-of, but got 2", 6],
      ["signature violation: expected String in the result of name-of, but got 7", 7],
    ]);
  });

  test("leave a beginner's own definition of one of their names alone", async () => {
    const { output, violations } = await run(
      "bsl",
      "(: n Integer) (define n 1.5) (define Number 2) (define (mixed x) x) (mixed Number)",
    );
    expect([output, violations.length]).toEqual(["2\n", 1]);
  });

  test("check a long list against a recursive signature", async () => {
    const { output, violations } = await run(
      "asl",
      `(define Numbers (signature (mixed EmptyList (ConsOf Number Numbers))))
       (: sum (Numbers -> Number))
       (define (sum l) (if (empty? l) 0 (+ (first l) (sum (rest l)))))
       (sum (make-list 20000 1))`,
    );
    expect([output, violations]).toEqual(["20000\n", []]);
  });

  test("end on a list that contains itself", async () => {
    const { status, violations } = await run(
      "asl",
      `(define Ones (signature (ConsOf (enum 1) Ones)))
       (: ones Ones)
       (define ones (shared ([l (cons 1 l)]) l))`,
    );
    expect([status, violations]).toEqual(["passed", []]);
  });

  test("that stand only for each other are an error", async () => {
    const { message } = await run("asl", "(define A (signature A)) (: x A) (define x 1)");
    expect(message).toBe("recursive signature");
  });
});

describe("check-property", () => {
  test("shows values that break the property", async () => {
    const { failures } = await run("asl", "(check-property (for-all ([n Natural]) (< n 3)))");
    const [, n] = /^The property is false for n = (\d+)\.$/.exec(failures[0].details[0]);
    expect(Number(n)).toBeGreaterThanOrEqual(3);
  });

  test("draws lists, choices and functions that fit their signatures", async () => {
    const { status, tests } = await run(
      "asl",
      `(check-property (for-all ([l (ListOf (mixed String (enum 1)))])
                         (andmap (lambda (x) (or (string? x) (= x 1))) l)))
       (check-property (for-all ([f (Integer -> Boolean)] [n Integer]) (boolean=? (f n) (f n))))`,
    );
    expect([status, tests]).toEqual(["passed", 2]);
  });
});

test("a test that (test) ran too early is counted once, by its last run", async () => {
  const { output, status, tests } = await run(
    "bsl",
    "(require test-engine/racket-tests) (check-expect N 1) (test) (define N 1)",
  );
  expect([output, status, tests]).toEqual(["Ran 1 test.\n0 tests passed.\n", "passed", 1]);
});

test("equal string literals are eq? even in different files", async () => {
  const files = { "words.rkt": `#lang racket (provide words) (define words '("a"))` };
  const program = '#lang htdp/bsl\n(require "words.rkt") (eq? "a" (first words))';
  expect(await printed(program, { files })).toBe("#true\n");
});

test("the prompt of Advanced Student can change a variable of the program", async () => {
  const { run: program, host } = await run("asl", "(define n 1) (define (get) n)");
  for await (const { error } of program.interactions("(set! n 2) (get)"))
    expect(error).toBeUndefined();
  expect(host.output()).toBe("(void)\n2\n");
});

test("a built-in structure can be matched", async () => {
  const program = `#lang racket
    (match (procedure-arity -) [(arity-at-least n) n])
    (match (seconds->date 0 #f) [(struct* date ([year year])) year])`;
  expect(await printed(program)).toBe("1\n1970\n");
});

test.each([
  ["(make-point 1 2)", "It would come from (define-struct point ...), and there is none."],
  ["(define-struct point (x)) (make-piont 1)", "Did you mean make-point?"],
  [
    "(define-struct ball (x y)) (ball-speed 1)",
    "If this is meant as a selector: the fields of ball are x, y.",
  ],
  ["(define (row1 x) x) (row2 1)", undefined],
  ["(emtpy? 1)", "Did you mean empty? instead?"],
  [
    "Number -> Number",
    "If this is part of a signature, start its line with a ; to make it a comment.",
  ],
  ["(define x 1)\n(define x 2)", "x is first defined on line 2."],
  [
    "(define-struct pet (name)) (define Pet 1)",
    "A define-struct has defined Pet, as a signature for its structures.",
  ],
])("the hint for %s is %s", async (program, hint) => {
  const { status, error } = await run("bsl", program);
  expect([status, error.hint]).toEqual(["syntax-error", hint]);
});
