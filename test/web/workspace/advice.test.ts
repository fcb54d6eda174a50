import { expect, test } from "vitest";
import { Advice } from "../../../src/web/workspace/worker/advice.ts";
import { libraries } from "../../racket/racket.ts";

const PROGRAM = `#lang htdp/isl
(require "lib.rkt")
(define-struct ship [x y])
;; double : Number -> Number
(check-expect (double 1) 2)
(define (double n) (* 2 n))
(define (shadowing double) (+ double ...))
`;

const project = (content) => ({
  path: "a2/main.rkt",
  files: [
    { path: "a2/main.rkt", content },
    { path: "a2/lib.rkt", content: "#lang racket\n(provide SIZE)\n(define SIZE 1)" },
  ],
});

const advice = new Advice({ libraries });
const mistakesIn = (asked) => advice.check(asked).filter(({ severity }) => severity !== "hint");

test("a template's dots are no mistake, but an unknown name within a test is", () => {
  expect(mistakesIn(project(PROGRAM))).toEqual([]);
  expect(mistakesIn(project(`${PROGRAM}(check-expect (triple 1) 3)`))).toMatchObject([
    { message: "triple: this function is not defined", place: { line: 8 } },
  ]);
});

test("an unfinished program still offers its own names, its imports and only its level's", () => {
  const names = advice.names(project(`${PROGRAM}(define (f x) (dou`)).map(({ name }) => name);
  expect(names).toEqual(expect.arrayContaining(["double", "ship-x", "SIZE", "foldr"]));
  expect(names).not.toContain("set-box!");
});

test("a name is explained by its nearest binding, in whatever file", async () => {
  const explain = (name, offset) => advice.explain(project(PROGRAM), name, offset);
  expect((await explain("double", PROGRAM.lastIndexOf("double"))).doc).toBe("A parameter.");
  expect(await explain("double", PROGRAM.indexOf("double 1"))).toMatchObject({
    doc: "double : Number -> Number",
    definition: { line: 6 },
  });
  expect((await explain("SIZE")).definition).toMatchObject({ path: "a2/lib.rkt", line: 3 });
  expect((await explain("ship-x")).definition).toMatchObject({ path: "a2/main.rkt", line: 3 });
});

test("every built-in name of a level is explained by its own entry", async () => {
  for (const [name, entry] of libraries.find("isl")) {
    if (entry.doc === undefined) continue;
    const { doc, example } = await advice.explain(project("#lang htdp/isl"), name);
    expect([name, doc, example]).toEqual([name, entry.doc, entry.example]);
  }
});

test("every mistake is shown, and names are explained around them", () => {
  const text = `${PROGRAM}(define (f size) (g size))\n(define (h x) (if x))`;
  expect(mistakesIn(project(text)).map(({ place }) => place.line)).toEqual([8, 9]);
  expect(advice.explain(project(text), "size", text.lastIndexOf("size"))).toMatchObject({
    doc: "A parameter.",
    definition: { line: 8 },
  });
});

test("names that a macro defines are offered, and a method leads to its definition", () => {
  const text = `#lang racket
(define-syntax-rule (constants name ...) (begin (define name 0) ...))
(constants low high)
(class object%
  ;; How big it is.
  (define/public (size) low)
  (size))`;
  expect(advice.names(project(text))).toContainEqual({
    name: "high",
    kind: "variable",
    reach: "own",
  });
  expect(advice.explain(project(text), "size", text.lastIndexOf("size"))).toMatchObject({
    doc: "How big it is.",
    definition: { line: 6 },
  });
});
