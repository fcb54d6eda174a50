import { expect, test } from "vitest";
import { quietHost } from "../../src/node/host.ts";
import { Loader } from "../../src/racket/engine/index.ts";
import { textOf } from "../../src/racket/values/span.ts";
import { review, unreachedSpans } from "../../src/recipe/index.ts";
import { runRacket } from "../racket/racket.ts";
import { commented, remarks, reviewed } from "./recipe.ts";

const TEST = "(check-expect (add 1 2) 3)\n";
const ADD = "(define (add a b) (+ a b))\n";
const NOTES = commented("Number Number -> Number\nthe sum of a and b");

test("a bare function lacks a signature, a purpose and a test", async () => {
  expect(await remarks(ADD)).toEqual([
    "1: add has no signature",
    "1: add has no purpose statement",
    "1: add has no test of its own",
  ]);
});

test.each([
  NOTES + TEST + ADD,
  NOTES + ADD + TEST,
  commented("Number Number -> Number\nAdds.") + ADD + TEST,
  `${commented("(add a b) produces their sum\nExample:")}${TEST}\n;; add: Num Num -> Num\n${ADD}`,
  `${commented("add : Number\n      Number\n   -> Number\nGIVEN: two numbers")}${ADD}${TEST}`,
  `${commented("add: num * num → num\nOutput: their sum")}${ADD}${TEST}`,
  `#| Number Number -> Number\n   the sum |#\n${ADD}${TEST}`,
  `(: add (Number Number -> Number))\n;; the sum\n${ADD}${TEST}`,
  `(define (add a b)\n${NOTES}(+ a b))\n${TEST}`,
  `${ADD}${NOTES}\n${TEST}`,
  `${NOTES}(define add (lambda (a b) (+ a b)))\n(define THREE (add 1 2))\n(check-expect THREE 3)`,
  `#lang racket\n(require rackunit)\n${NOTES}${ADD}(module+ test (check-equal? (add 1 2) 3))`,
  `#lang racket\n(provide add)\n${NOTES}${ADD}`,
])("a function with all three gets no remark: %j", async (text) => {
  expect(await reviewed(text)).toEqual({ remarks: [] });
});

test.each([
  ["Number Number -> Number", "3: add has no purpose statement"],
  ["Exercise 3\nNumber Number -> Number\nExamples:", "5: add has no purpose statement"],
  [
    "A Sum is a Number\ninterp. what there is in all\n\nSum Sum -> Sum",
    "6: add has no purpose statement",
  ],
  ["the sum\n(add 1 2) -> 3", "4: add has no signature"],
])("titles, examples and data definitions stand in for nothing: %j", async (notes, expected) => {
  expect(await remarks(commented(notes) + TEST + ADD)).toEqual([expected]);
});

test("one function's comments do not serve the next", async () => {
  const text = `${NOTES}${TEST}${ADD}\n(check-expect (one 0) 1)\n(define (one x) 1)`;
  expect(await remarks(text)).toEqual([
    "7: one has no signature",
    "7: one has no purpose statement",
  ]);
});

test.each([
  ["Number -> Number", 1],
  ["add : Number Number Number -> Number", 3],
  ["[X] [List-of X] [X -> X] X -> X", 3],
  ["add: (listof (list Num Num))\n  -> Num", 1],
  ["-> Number", 0],
])("a signature with the wrong count is named: %j", async (signature, count) => {
  expect(await remarks(commented(`${signature}\nthe sum`) + TEST + ADD)).toEqual([
    `1: add takes 2 arguments, but its signature lists ${count}`,
  ]);
});

test.each([
  "[X Y] [X -> Y] ListOf<X> -> Y",
  "Natural Number Integer[0, 9] -> Number",
  "Game Score Number -> Game Score",
  "(Number, Number) -> Number",
  "List-of Number Number -> Number",
  "two numbers of any kind -> their sum",
  "NEW VERSION\nNumber Number -> Number",
])("a signature that can be read as right is left alone: %j", async (signature) => {
  expect(await remarks(commented(`${signature}\nthe sum`) + TEST + ADD)).toEqual([]);
});

test("a test that fails is a remark, and so is a signature that a value breaks", async () => {
  const failed = await reviewed(`${NOTES}(check-expect (add 1 2) 4)\n${ADD}`);
  expect(failed.remarks).toMatchObject([
    { kind: "failure", subject: "add", details: ["actual:   3", "expected: 4"] },
  ]);
  const broken = await reviewed(`(: add (Number Number -> String))\n${NOTES}${TEST}${ADD}`);
  expect(broken.remarks).toMatchObject([{ kind: "failure" }]);
});

test.each([
  ";; lon-template : LoN -> ???\n#;\n(define (lon-template l) (... l ...))\n",
  ";; LoN -> ???\n;; takes a list apart\n#;(define (lon-fn l) (... l ...))\n",
  ";; Template\n;; LoN -> Any\n;; (define (lon-fn l)\n;;   (first l) ... and the rest)\n",
  "#| fn-for-lon : LoN -> X\n(define (fn-for-lon l)\n  ... first and rest ...) |#\n",
  "#;(define (fn-for-lon l) (... l))\n;; Template rules used:\n;;  - one of: 2 cases\n\n",
  ";; My first program, all about numbers.\n\n",
  ";; Some arithmetic\n(require 2htdp/image)\n",
  ";; Homework 3, by Ada\n",
  ";; How wide the scene is.\n(define WIDTH 9)\n\n",
  "(define WIDTH 9) ; how wide the scene is\n",
  ";; A Pet is (make-pet String)\n(define-struct pet [name])\n;; interp. an animal at home\n\n",
])("a template's, a constant's or the file's comments are no function's: %j", async (above) => {
  const { remarks: found } = await reviewed(above + TEST + ADD);
  expect(found.map(({ kind }) => kind)).toEqual(["signature", "purpose"]);
  expect(await remarks(above + NOTES + TEST + ADD)).toEqual([]);
});

test.each([
  `${NOTES}#;(define (add a b) 0)\n#;(define (fn-for-number n) (... n))\n${TEST}${ADD}`,
  `(define ONE 1)\n\n;; the sum\n\n;; Number Number -> Number\n${TEST}${ADD}`,
  `;; Number Number -> Number\n;; the sum\n(define ONE 1)\n${TEST}${ADD}`,
  `;; Any Any -> Any\n;; Template: from Number\n;; the sum\n${TEST}${ADD}`,
])("a function keeps its comments past a stub, a template or an example: %j", async (text) => {
  expect(await remarks(text)).toEqual([]);
});

test("a function with dots is no template just because it follows one", async () => {
  const text = `;; LoN -> ???\n#;(define (lon-fn l) ...)\n(define (sum l) ...)`;
  expect(await remarks(text)).toContain("3: sum still has ... in it");
});

test("main, and what only starts a world, need no tests", async () => {
  const text = `(require 2htdp/universe) (require 2htdp/image)
${commented("Number -> Number\nplays a game")}(define (play n) (big-bang n [to-draw (lambda (n) empty-image)]))
${commented("Number -> Number\nplays it again")}(define (again n) (play n))
${commented("Number -> Number\nstarts it all")}(define (main n) n)`;
  expect(await reviewed(text)).toEqual({ remarks: [] });
});

test("leftover dots are named, but a template keeps its own", async () => {
  const text = `(define (pet-template p) (... p ...))
;; Pet -> ???
(define (walk p) (... p ...))
(define WIDTH ...)
${NOTES}(define (add a b) (+ a ...))\n${TEST}`;
  expect(await remarks(text)).toEqual([
    "4: WIDTH still has ... in it",
    "7: add still has ... in it",
  ]);
});

test("dots in patterns and quoted data are not leftovers", async () => {
  const text = `#lang racket\n(provide add)\n${NOTES}(define (add a b) (match a [(list x ...) '(...)]))`;
  expect(await remarks(text)).toEqual([]);
});

test("each expression that no test reaches is named once", async () => {
  const text = `${NOTES}${TEST}(define (add a b)
  (cond [(or (> a 0) (> b 0)) (+ a b)]
        [(= a b) (* 2 (+ a 0))]
        [else 0]))`;
  const { remarks: found } = await reviewed(text);
  expect(found.map(({ kind, span }) => `${kind} ${textOf(span)}`)).toEqual(
    ["(> b 0)", "(= a b)", "(* 2 (+ a 0))", "0"].map((code) => `unreached ${code}`),
  );
});

test.each([
  ["(define (f x) (match x [(list a) a] [_ (+ 1 2)])) (check-pred f '(1))", ["(+ 1 2)"]],
  ["(define (f x) (when x (for/list ([i 2]) i))) (check-pred f 1)", []],
  ["(define (f x [y 1]) (case x [(1) y] [else 'no])) (check-pred f 1)", ["'no"]],
  ["(define (f l) (if (null? l) l (cons 1 (f (cdr l))))) (check-pred f '(1))", []],
])("what forms add of their own is not reported as unreached: %s", async (text, expected) => {
  const { run } = await runRacket(`#lang racket (require rackunit)\n${text}`, { coverage: true });
  expect(unreachedSpans(run).map(textOf)).toEqual(expected);
});

test("a program with an error is still reviewed, though not for what its tests reach", async () => {
  const mistaken = await reviewed(`${TEST}(define (add a b) (if a (plus a b) 0))`);
  expect(mistaken.remarks.map(({ kind }) => kind)).toEqual(["signature", "purpose"]);
  expect(mistaken.error.message).toContain("plus");
  const endless = await reviewed(`${NOTES}${TEST}(define (add a b) (if (= a 1) (add a b) 0))`, {
    fuel: 10_000,
  });
  expect(endless).toMatchObject({
    remarks: [],
    error: { message: expect.stringContaining("steps") },
  });
});

test("a file that names no language is reviewed, and told so", async () => {
  const host = quietHost();
  const result = await review({ name: "a.rkt", content: NOTES + ADD }, new Loader(host.files), {
    host,
  });
  expect(result).toMatchObject({
    remarks: [{ kind: "test" }],
    error: { message: expect.stringContaining("language") },
  });
});

test("a file that cannot be read gives just that error", async () => {
  expect(await reviewed("(define (add a b)")).toMatchObject({
    remarks: [],
    error: { span: { start: 0 } },
  });
});
