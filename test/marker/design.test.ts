import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { problemFeedback } from "../../src/marker/results/feedback.ts";
import { commented } from "../recipe/recipe.ts";
import { assignmentOf, builtIn, mark, verdictOf } from "./marking.ts";

function assignment(settings) {
  const toml = `format = 1\ntitle = "T"\n[[problem]]\nid = "p"\nfile = "a.rkt"\nmarks = 12\n${settings}`;
  return assignmentOf({ "assignment.toml": toml });
}

async function marked(settings, text, others = {}) {
  const files = {
    "a.rkt": text.startsWith("#lang") ? text : `#lang htdp/bsl+\n${text}`,
    ...others,
  };
  return (await mark(assignment(settings), files)).problems[0];
}

async function outcome(settings, text) {
  const marks = await marked(settings, text);
  return verdictOf(marks) + (marks.flags.length > 0 ? ", flagged" : "");
}

describe("a data definition", () => {
  const LLOS = `kind = "data-definition"\nname = "LLoS"
admits = ["'()", "'(())", "'((a))", "'((a b) () (c))"]
refuses = ["'a", "'(a b)", "'((1))", "'(((a)))"]`;
  const LOS = "A LoS is one of:\n- empty\n- (cons Symbol LoS)\n";

  test.each([
    ["full", `${LOS}An LLoS is one of:\n- '()\n- (cons LoS LLoS)`],
    ["full", "An LLoS is '() or (cons LoS LLoS); a LoS is '() or (cons Symbol LoS)."],
    ["full", "An LLoS is a [List-of [List-of Symbol]]"],
    ["full", "A list of lists of symbols (llos) is either\n* empty\n* (cons (listof Sym) llos)"],
    ["full", `${LOS}Rows is one of:\n - empty\n - (cons LoS Rows)`],
    ["full", "An LLoS is a list of lists of symbols."],
    ["full", "LLoS = [List-of [List-of Symbol]]"],
    ["full", `${LOS}LLoS ::= empty | (cons LoS LLoS)`],
    ["less", "An LLoS is one of '(), (cons Symbol LLoS)"],
    ["less", `${LOS}An LLoS is one of '(), (cons LoS '())`],
    ["less", "An LLoS is a [List-of [List-of Any]]"],
    ["less", "An LLoS is a [List-of [List-of String]]"],
    ["zero", "An LLoS is Any"],
    ["zero", LOS],
    ["zero", "Write a data definition for an LLoS, a list of lists of symbols."],
    ["zero", "count : LLoS -> Number\nAn IBST is one of: a leaf or such"],
    ["full, flagged", "An LLoS is one of:\n- nothing at all\n- a row in front of some more"],
    ["full, flagged", "LLoS: no rows, or a row and then more"],
    ["full, flagged", "Rows of symbols\n - empty\n - (cons (listof Symbol) Rows)"],
    ["full, flagged", "An LLoS is one of '(), (cons Row LLoS)"],
    ["full, flagged", "A [Seq X] is one of '(), (cons X [Seq X])"],
  ])("earns %s for %j", async (expected, text) => {
    expect(await outcome(LLOS, commented(text))).toBe(expected);
  });

  test("is marked in a file that does not run, and the feedback gives a value", async () => {
    const marks = await marked(LLOS, `${commented("An LLoS is a [NEList-of [List-of Symbol]]")}(f`);
    expect(marks.marks).toBe(9);
    expect(problemFeedback(marks)).toContain("a.rkt:2: '() is left out");
  });

  test("tells integers and intervals apart, and takes a structure's name for its instances", async () => {
    const settings = `kind = "data-definition"\nname = "Shot"
admits = ["1", "9", "(make-ball ...)"]\nrefuses = ["0", "2.5", "10", "(make-posn 1 2)"]`;
    expect(await outcome(settings, commented("A Shot is one of Integer[1, 9], Ball"))).toBe("full");
    expect(await outcome(settings, commented("A Shot is one of Number[1, 9], Ball"))).toBe("less");
    expect(await outcome(settings, commented("A Shot is one of PosInt, Ball"))).toBe("less");
  });

  test("with a value that is code is a mistake in the assignment", () => {
    expect(() => assignment(`kind = "data-definition"\nname = "N"\nadmits = "(+ 1 2)"`)).toThrow(
      "problem[p].admits must be values",
    );
  });
});

describe("a template", () => {
  const BAG = `kind = "template"\nname = "Bag"\nadmits = "(list (make-ball 1))"`;
  const DATA = `(define-struct ball [size])\n${commented("A Ball is (make-ball Number)\nA Bag is one of '(), (cons Ball Bag)")}`;
  const bag = (body) => `(define (bag-fn b)\n  ${body})`;
  const onCons = (answer) => bag(`(cond [(empty? b) ...]\n [else ${answer}])`);
  const RIGHT = onCons("(... (ball-fn (first b)) (bag-fn (rest b)))");

  test.each([
    ["full", RIGHT],
    ["full", `#;${RIGHT}`],
    ["full", commented(RIGHT)],
    ["full", `(@template-origin Bag)\n(@template ${RIGHT})`],
    ["less", `(@template ${onCons("(... (ball-fn (first b)) (rest b))")})`],
    ["full", `(define (fn-for-bag b0)\n (local [${RIGHT}] (bag-fn b0)))`],
    ["full", `#|\n${RIGHT.replaceAll("bag-fn", "fn-for-lob")}\n|#`],
    ["full", bag("(if (pair? b) (... (ball-size (car b)) ... (bag-fn (cdr b))) ...)")],
    ["full", commented(onCons("...(ball-fn (first b))...(bag-fn (rest b))..."))],
    ["less", onCons("(... (first b) (bag-fn (rest b)))")],
    ["less", onCons("(... (ball-fn (first b)) (rest b))")],
    ["less", onCons("(... (ball-fn (first b)) (bag-fn b))")],
    ["less", onCons("(... (bag-fn (first b)) (bag-fn (rest b)))")],
    ["less", RIGHT.replace("(empty? b) ...", "(empty? b) (... (first b))")],
    ["less", RIGHT.replace("[(empty? b) ...]", "").replace("else", "(cons? b)")],
    [
      "zero",
      RIGHT.replace("empty?", "cons?").replace("(first b)", "b").replace("else", "(number? b)"),
    ],
    ["zero", bag("...")],
    ["zero", "(define (size b) ...)"],
    ["zero", RIGHT.replaceAll("bag-fn", "ball-template")],
    ["full, flagged", RIGHT.replace("empty?", "no-more?")],
    ["full, flagged", `#;${bag("(match b ['() ...] [(cons f r) (... f (bag-fn r))])")}`],
  ])("earns %s for %j", async (expected, text) => {
    expect(await outcome(BAG, DATA + text)).toBe(expected);
  });

  test("earns nothing for a definition that was made easier", async () => {
    expect(await outcome(BAG, commented("A Bag is a Number") + bag("(... b)"))).toBe("zero");
  });
});

describe("the recipe", () => {
  const RECIPE = 'kind = "recipe"';
  const NOTES = ";; Number -> Number\n;; Doubles n.\n";
  const TEST = "(check-expect (twice 2) 4)\n";
  const TWICE = "(define (twice n) (* 2 n))\n";

  test.each([
    [12, NOTES + TEST + TWICE],
    [
      12,
      `(require spd/tags)\n(@htdf twice)\n(@signature Number -> Number)\n;; Doubles n.\n${TEST}${TWICE}`,
    ],
    [12, `${NOTES + TEST + TWICE}(define (main n) (twice n))\n(define (n-fn n) (... n))`],
    [9, `;; Doubles n.\n${TEST}${TWICE}`],
    [9, NOTES + TEST.replace("4", "5") + TWICE],
    [9, `${NOTES + TEST + TWICE}(undefined 1)`],
    [6, NOTES + TWICE],
    [6, `${NOTES + TEST + TWICE}(define (other n) n)`],
    [6, `#lang racket\n(provide twice)\n${NOTES + TWICE}`],
    [0, `${NOTES + TEST}(define (twice n) ...)`],
    [0, ""],
  ])("earns %d of 12 for %j", async (marks, text) => {
    expect(await marked(RECIPE, text)).toMatchObject({ marks, flags: [] });
  });

  test.each([
    `;; Takes a number, and returns its double.\n${TEST}${TWICE}`,
    `;; Doubling a number.\n\n;; Number -> Number\n${TEST}${TWICE}`,
  ])("leaves a matter of wording to a person: %j", async (text) => {
    expect(await outcome(RECIPE, text)).toBe("full, flagged");
  });

  test("asks for only its parts, and for enough functions", async () => {
    expect((await marked(`${RECIPE}\nparts = "purpose"`, `;; Doubles n.\n${TWICE}`)).marks).toBe(
      12,
    );
    expect((await marked(`${RECIPE}\nleast = 3`, NOTES + TEST + TWICE)).marks).toBe(4);
  });

  test("covers the files that a program requires, and their tests wherever those are", async () => {
    const others = {
      "b.rkt": `#lang racket\n(provide twice)\n${NOTES}${TWICE}`,
      "b-tests.rkt": '#lang racket\n(require rackunit "b.rkt")\n(check-equal? (twice 2) 4)',
    };
    expect((await marked(RECIPE, '(require "b.rkt")', others)).marks).toBe(12);
  });
});

describe("steps", () => {
  const STEPS = `kind = "steps"\ndefinitions = "(define K (+ 1 1)) (define (f x) (* x x))"\nexpression = "(+ (f K) 1)"`;
  const ALL = "(+ (f 2) 1)\n(+ (* 2 2) 1)\n(+ 4 1)\n5";

  test.each([
    [12, ALL, "passed"],
    [12, `(define (f x) (* x x))\n(+ (f K)  1)\n== ${ALL.replaceAll("\n", "\n== ")}`, "passed"],
    [9, ALL.replace("(+ (* 2 2) 1)\n", ""), "a.rkt:3: this leaves out 1 step"],
    [9, ALL.replace("(+ 4 1)", "(+ 1 4)"), "Evaluate (* 2 2) next"],
    [9.6, `${ALL}\n5`, "there is no step after the last"],
    [3, "(+ (f 2) 1)", "there are more steps"],
    [3, "5", "this leaves out 3 steps"],
    [0, "(+ (f K) 1)", "no step is written yet"],
  ])("earn %d of 12 for %j", async (expected, text, told) => {
    const marks = await marked(STEPS, text);
    expect(marks.marks).toBe(expected);
    expect(problemFeedback(marks)).toContain(told);
  });

  test("may end in an error", async () => {
    const settings = 'kind = "steps"\nexpression = "(/ 1 (- 2 2))"';
    expect(await outcome(settings, "(/ 1 0)\nerror")).toBe("full");
  });
});

test.each([
  ["examples/racket/lists-and-trees.rkt", "full"],
  ["assignments/trees/starter/trees.rkt", "zero"],
])("the design problems of trees give %s %s marks", async (path, expected) => {
  const trees = builtIn("trees");
  const problems = trees.problems.filter(({ kind }) => kind !== "tests");
  const marks = await mark(trees, { "trees.rkt": readFileSync(path, "utf8") }, { problems });
  expect(marks.problems.map((each) => [verdictOf(each), ...each.flags])).toEqual(
    Array(5).fill([expected]),
  );
});
