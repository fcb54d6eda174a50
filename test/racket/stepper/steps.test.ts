import { describe, expect, test } from "vitest";
import { runRacket } from "../racket.ts";
import { open, results, stepAll, steppingOf } from "./stepping.ts";

const BIG = "(define (big? n) (> n 1))";

describe("a higher-order primitive with a student's function", () => {
  test.each([
    ["(map big? (list 1 2))", "(list (big? 1) (big? 2))"],
    ["(build-list 2 big?)", "(list (big? 0) (big? 1))"],
    ["(foldr pair 0 (list 1 2))", "(pair 1 (pair 2 0))"],
    ["(foldl pair 0 (list 1 2))", "(pair 2 (pair 1 0))"],
    ["(map pair (list 1 2) (list 3 4))", "(list (pair 1 3) (pair 2 4))"],
    ["(apply pair 1 (list 2))", "(pair 1 2)"],
    ["(andmap big? (list 2 1))", "(and (big? 2) (big? 1))"],
    ["(ormap big? (list 2 1))", "(or (big? 2) (big? 1))"],
    ["(filter big? (list 1 2))", "(append (if (big? 1) (list 1) '()) (if (big? 2) (list 2) '()))"],
    ["(compose not big?)", "(lambda (x) (not (big? x)))"],
    ["(filter big? '())", "'()"],
    ["(sort (list 1 3 2) before?)", "(list 3 2 1)"],
  ])("%s becomes %s", async (call, unfolded) => {
    const definitions = `${BIG} (define (pair a b) (list a b)) (define (before? a b) (> a b))`;
    expect((await results("isl", `${definitions} ${call}`))[0]).toBe(unfolded);
  });

  test.each([
    "(map big? 5)",
    "(map big? (list 1) (list 2))",
    "(foldr big? 0 (list 1))",
    "(define (same n) n) (filter same (list 1))",
    "(define (same n) n) (ormap same (list #false 1))",
    "(define (before? a b) (< a LATER)) (sort (list 1 2) before?) (define LATER 1)",
  ])("%s has the compiled program's error", async (program) => {
    const source = `#lang htdp/isl\n${BIG} ${program}`;
    const { error } = await runRacket(source);
    expect((await results(undefined, source)).at(-1)).toBe(`error: ${error.message}`);
  });
});

test("a function inside a list is shown as it is anywhere else", async () => {
  expect(await results("isl", `${BIG} (first (list big? add1))`)).toEqual(["big?"]);
  expect(await results("isl+", "(rest (list 1 (lambda (x) x)))")).toEqual([
    "(list (lambda (x) x))",
  ]);
});

test("a local structure keeps its names", async () => {
  expect(await results("isl", "(local [(define-struct p [a])] (p-a (make-p 1)))")).toEqual([
    "(define-struct p (a)) (p-a (make-p 1))",
    "1",
  ]);
});

test("a template is shown with its arguments, and is an error once it is reached", async () => {
  expect(await results("bsl", "(define (f x) (+ x (... x 'a))) (f 1)")).toEqual([
    "(+ 1 (... 1 'a))",
    "error: ...: expected a finished expression, but found a template",
  ]);
});

test("a very long quasiquotation is stepped as a list", async () => {
  const source = `(define (f x) (length \`(${"0 ".repeat(20_000)} ,x))) (f 1)`;
  expect((await results("bsl+", source)).at(-1)).toBe("20001");
});

test("time and signatures take no steps of their own", async () => {
  const source = "(: f (Number -> Number)) (define (f x) (+ x 1)) (time (f 1))";
  expect(await results("isl", source)).toEqual(["(+ 1 1)", "2"]);
});

test("big-bang is one step, which plays the world with the student's handlers", async () => {
  const source = `(require 2htdp/image) (require 2htdp/universe)
    (define (draw n) (circle n "solid" "red"))
    (define (tock n) (local [(define twice (* 2 n))] twice))
    (define (main n) (big-bang n [to-draw draw] [on-tick tock]))
    (+ 1 (main 5))`;
  const playWorld = async (initial, handlers) => handlers.onTick(await handlers.onTick(initial));
  expect(await results("isl", source, { playWorld })).toEqual([
    "(+ 1 (big-bang 5 [to-draw draw] [on-tick tock]))",
    "(+ 1 20)",
    "21",
  ]);
});

test("a function from another file is one step", async () => {
  const files = { "lib.rkt": "#lang racket (provide twice) (define (twice n) (* 2 n))" };
  expect(await results("bsl", '(require "lib.rkt") (twice (twice 1))', { files })).toEqual([
    "(twice 2)",
    "4",
  ]);
});

describe("tests", () => {
  test.each([
    "(check-expect (+ 1 1) 2) (check-expect (+ 1 1) 3) (check-expect (first '()) 1)",
    '(check-error (/ 1 0)) (check-error (+ 1 1)) (check-error (error "a") "b")',
    "(check-error (local [(define x (/ 1 0))] x)) (check-expect (undefined 1) 1)",
    "(check-within (sqrt 2) 1.4 0.1) (check-range (* 2 2) 1 3) (check-member-of (+ 1 1) 1 2)",
    `${BIG} (check-satisfied (+ 1 1) big?) (check-satisfied 1 big?)`,
    "(check-random (list (random 999) (random 999)) (list (random 999) (random 999)))",
    "(check-expect (random 999) (random 999))",
    "(check-expect 1 1) (check-expect 1 #i1.0) (check-expect 2 2)",
    "(require rackunit) (check-equal? (+ 1 1) 3) (check-true #true)",
  ])("%s ends as the compiled program does", async (program) => {
    const source = `#lang htdp/isl\n${program}`;
    const summary = ({ status, tests, failures, error }) => ({
      status,
      tests,
      error: error?.message,
      failures: failures.map(({ message, details, cause }) => [message, details, cause?.message]),
    });
    expect(summary((await stepAll(undefined, source)).report)).toEqual(
      summary(await runRacket(source)),
    );
  });
});

describe("limits", () => {
  test("an endless program gives its first step, and ends at the limit", async () => {
    const stepping = await steppingOf("bsl", "(define (f x) (f x)) (f 1)", {
      limits: { fuel: 20_000 },
    });
    expect((await stepping.next()).step.number).toBe(1);
    expect((await stepping.over()).report.status).toBe("timeout");
    expect((await stepping.next()).step.number).toBe(2);
  });

  test("a move can be interrupted", async () => {
    const stepping = await steppingOf("bsl", "(define (f x) (f x)) (f 1)");
    const arrival = stepping.over();
    stepping.interrupt();
    expect((await arrival).report.status).toBe("interrupted");
  });

  test.each([
    ["(define (f n) (if (= n 0) 0 (+ 1 (f (- n 1))))) (f 20000)"],
    ["(define (count x n) (+ n 1)) (foldr count 0 (make-list 20000 0))"],
  ])("%s does not overflow the stack", async (source) => {
    const stepping = await steppingOf("isl", source);
    let last: string;
    await stepping.visitAll((step) => {
      if (step.number % 20_000 === 0 || step.number < 3) stepping.viewer.view(step, 80);
      if (step.number === 20_000 || !step.redex.context.outer)
        last = stepping.viewer.record(step).after;
    });
    expect(last).toBe("20000");
  });
});

test.each([
  ["asl", "(+ 1 2)", "not for Advanced Student"],
  ["racket", "(+ 1 2)", "not for #lang racket"],
  ["isl", "(require racket/base) (define x 1) (set! x 2)", "cannot follow set!"],
  ["isl", "(require racket/base) (set-box! (box 1) 2)", "cannot follow set-box!"],
])("in %s, %s is refused", async (level, source, reason) => {
  const { refusal } = await open(level, source);
  expect(refusal.status).toBe("unsupported");
  expect(refusal.error.message).toContain(reason);
});
