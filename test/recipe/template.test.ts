import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { LEVELS } from "../../src/racket/syntax/level.ts";
import { positionOf } from "../../src/racket/values/span.ts";
import { templatesFor } from "../../src/recipe/index.ts";
import { printed, runRacket } from "../racket/racket.ts";
import { codeOf, commented, templates } from "./recipe.ts";

const HANDOUT = `
;; a direction is one of
;;  - 'up
;;  - 'down
;;  - 'left
;;  - 'right

(define-struct bullet [location radius direction speed])
;; A Bullet is (make-bullet Posn PosInt Direction PosInt)
;; INTERP: represents a bullet with its current location,
`;

const STRUCTS = `
(define-struct leaf [])
(define-struct node [key left right])
(define-struct pet [name age])
(define STOP "stop")
(define GO "go")
`;

/** The body of the first template, on one line, without its dots and with x for its parameter. */
function outline(definitions) {
  const {
    templates: [first],
    problems,
  } = templates(STRUCTS + commented(definitions));
  expect(problems).toEqual([]);
  const [, parameter, body] = /\(define \(\S+ (\S+)\)\n(.*)\)$/s.exec(first.code);
  return body
    .replaceAll(parameter, "x")
    .replace(/\(\.\.\. /g, "{")
    .replace(/ \.\.\.\)/g, "}")
    .replace(/ \.\.\./g, "")
    .replace(/\s+/g, " ")
    .trim();
}

function problem(definitions) {
  const {
    problems: [first],
  } = templates(commented(definitions) + STRUCTS);
  return `${positionOf(first.span).line}: ${first.message.split(": ").slice(1).join(": ")}`;
}

test("the handout's definitions work as pasted, and a list of them brings all that it needs", () => {
  expect(codeOf(HANDOUT, { type: "[List-of Bullet]" })).toBe(`\
;; list-of-bullet-template : [List-of Bullet] -> ???
(define (list-of-bullet-template a-list)
  (cond
    [(empty? a-list) ...]
    [(cons? a-list)
     (... (bullet-template (first a-list)) ...
          (list-of-bullet-template (rest a-list)) ...)]))
;; bullet-template : Bullet -> ???
(define (bullet-template a-bullet)
  (... (posn-template (bullet-location a-bullet)) ...
       (bullet-radius a-bullet) ...
       (direction-template (bullet-direction a-bullet)) ...
       (bullet-speed a-bullet) ...))
;; posn-template : Posn -> ???
(define (posn-template a-posn)
  (... (posn-x a-posn) ... (posn-y a-posn) ...))
;; direction-template : direction -> ???
(define (direction-template a-direction)
  (cond
    [(symbol=? a-direction 'up) ...]
    [(symbol=? a-direction 'down) ...]
    [(symbol=? a-direction 'left) ...]
    [(symbol=? a-direction 'right) ...]))
`);
});

const KINDS = [
  ["atomic data", "A Score is a Natural", "{x}"],
  ["another name for a posn", "A Place is a Posn.", "{(posn-x x) (posn-y x)}"],
  [
    "mixed data",
    "A Reading is one of:\n- #false\n- 'broken\n- Number\n- (make-pet String Nat)",
    "(cond [(false? x)] [(and (symbol? x) (symbol=? x 'broken))] [(number? x) {x}] [(pet? x) {(pet-name x) (pet-age x)}])",
  ],
  ["constants", "A Light is one of:\n- STOP\n- GO", "(cond [(equal? x STOP)] [(equal? x GO)])"],
  [
    "intervals",
    "A Heat is one of:\n- Number[0, 10)\n- a Number between 10 and 20",
    "(cond [(and (>= x 0) (< x 10)) {x}] [(and (>= x 10) (<= x 20)) {x}])",
  ],
  [
    "intervals with one end",
    "Reading is one of:\n- Number[> 30]\n- Number(5, 30]\n- a Number at most 5",
    "(cond [(> x 30) {x}] [(and (> x 5) (<= x 30)) {x}] [(<= x 5) {x}])",
  ],
  [
    "intervals in words",
    "A Price falls into one of two intervals:\n- above 5 and below 100\n- 100 and above",
    "(cond [(and (> x 5) (< x 100)) {x}] [(>= x 100) {x}])",
  ],
  ["an interval with no article", "Seat is Natural[1, 32]", "{x}"],
  [
    "a tree whose fields get their types afterwards",
    "A Tree is one of:\n- #false\n- (make-node k l r)\nwhere k is a Number, l and r are Trees",
    "(cond [(false? x)] [(node? x) {(node-key x) (tree-template (node-left x)) (tree-template (node-right x))}])",
  ],
  [
    "a structure with a table of fields",
    "A Pet is represented as a struct (make-pet name age)\nage is the years\nname : String\nage : Posn",
    "{(pet-name x) (posn-template (pet-age x))}",
  ],
  [
    "a list with a parameter",
    "A Lof<X> is one of\n- empty\n- (cons X Lof<X>)",
    "(cond [(empty? x)] [(cons? x) {(first x) (lof-x-template (rest x))}])",
  ],
  [
    "natural numbers",
    "A Count is one of:\n- 0\n- (add1 Count)",
    "(cond [(zero? x)] [(positive? x) {x (count-template (sub1 x))}])",
  ],
  [
    "a list of lists",
    "An LLoS is one of\n- empty\n- (cons LoS LLoS)\nA LoS is a [List-of Symbol]",
    "(cond [(empty? x)] [(cons? x) {(los-template (first x)) (llos-template (rest x))}])",
  ],
  [
    "a non-empty list",
    "A Row is one of:\n- (cons Number '())\n- (cons Number Row)",
    "(cond [(empty? (rest x)) {(first x)}] [(cons? (rest x)) {(first x) (row-template (rest x))}])",
  ],
  [
    "an alternating list",
    "An Alt is one of:\n- empty\n- (cons Symbol (cons Number Alt))",
    "(cond [(empty? x)] [(cons? x) {(first x) (first (rest x)) (alt-template (rest (rest x)))}])",
  ],
  [
    "mutual references",
    "An Odd is one of:\n- empty\n- (cons Symbol Even)\nAn Even is one of:\n- empty\n- (cons Number Odd)",
    "(cond [(empty? x)] [(cons? x) {(first x) (even-template (rest x))}])",
  ],
  [
    "a tree",
    "A Tree is one of:\n- (make-leaf)\n- (make-node Integer Tree Tree)",
    "(cond [(leaf? x)] [(node? x) {(node-key x) (tree-template (node-left x)) (tree-template (node-right x))}])",
  ],
  [
    "tagged lists",
    "A Sum is one of:\n- (list 'neg Sum)\n- (list 'one)",
    "(cond [(symbol=? (first x) 'neg) {(sum-template (second x))}] [(symbol=? (first x) 'one)])",
  ],
  [
    "a type variable, which is asked about last",
    "A [Box X] is one of:\n- X\n- (make-leaf)",
    "(cond [(leaf? x)] [else {x}])",
  ],
  [
    "a value within a wider option",
    'A Key is one of:\n- String\n- "q"',
    '(cond [(string=? x "q")] [else {x}])',
  ],
];

test.each(KINDS)("the template follows the data: %s", (_, definitions, expected) => {
  expect(outline(definitions)).toBe(expected);
});

test.each(LEVELS)("with values for their dots, the templates are programs of %s", async (level) => {
  const all =
    STRUCTS + HANDOUT + KINDS.map(([, definitions]) => `\n${commented(definitions)}`).join("");
  const text = `#lang htdp/${level}\n${all}`;
  expect(await printed(text + codeOf(text))).toBe("");
  expect(
    await printed(text + codeOf(text).replaceAll("(...", "(list").replaceAll("...", "0")),
  ).toBe("");
});

test("in #lang racket, which has no dots, templates are commented out", async () => {
  const text = `#lang racket\n(struct ship (x))\n;; A Ship is (ship Number)\n`;
  expect(codeOf(text)).toContain(
    "#;\n(define (ship-template a-ship)\n  (... (ship-x a-ship) ...))",
  );
  expect(await printed(text + codeOf(text))).toBe("");
});

describe("each course's spelling gives the same template", () => {
  test.each([
    "A Mood is one of 'calm, 'wild or 'lost.",
    "A Mood is one of: 'calm 'wild\n'lost",
    "Mood is one of:\n - 'calm\n - 'wild\n - 'lost\ninterp. how it feels",
    "A Mood is (anyof 'calm 'wild 'lost)",
    "a Mood is either\n-- 'calm (interp: at rest)\n-- 'wild\n   (interp: not at rest)\n\n-- 'lost",
    "A Mood is one of:\n– ‘calm\n  interpretation at rest\n– ‘wild\n– ‘lost",
    "A Mood is one of the following:\n'calm\n'wild\n'lost\nExamples:\n'other",
    "A Mood is a Symbol and is one of:\n1. 'calm\n2. 'wild\n3. 'lost\nInterpretation:\n- 'other is not one",
  ])("%j", (definition) => {
    expect(outline(definition)).toBe(
      "(cond [(symbol=? x 'calm)] [(symbol=? x 'wild)] [(symbol=? x 'lost)])",
    );
  });

  test.each([
    "A Pet is a (make-pet Str Nat)",
    "Pet is (make-pet String Integer[0, 30])",
    "A Pet is a structure:\n  (make-pet String\n            Number)\n(make-pet n a) is a pet",
    "A Pet is a structure: (make-pet String Number).",
    "A Pet is one of:\n-- (make-pet string number)",
  ])("%j", (definition) => {
    expect(outline(definition)).toBe("{(pet-name x) (pet-age x)}");
  });

  test.each([
    "a [List-of Pet]",
    "a (listof Pet)",
    "a ListOf<Pet>",
    "a list of Pets",
    "a ListOfPet",
    "a [List of Pet]",
  ])("A Zoo is %s", (list) => {
    expect(outline(`A Zoo is ${list}\nA Pet is (make-pet String Nat)`)).toBe(
      "(cond [(empty? x)] [(cons? x) {(pet-template (first x)) (zoo-template (rest x))}])",
    );
  });
});

test("definitions are read from block comments and comment boxes too", () => {
  const definition = "A Bit is one of:\n - 0\n - 1";
  const embedded = new Map([[0, { kind: "comment", text: definition }]]);
  const [inBox] = templatesFor({ name: "a.rkt", text: "\ufffc", embedded }).templates;
  expect(`${inBox.code}\n`).toBe(codeOf(commented(definition)));
  expect(codeOf(`#|\n${definition}\n|#`)).toBe(codeOf(commented(definition)));
});

test("mistakes in the code do not matter", () => {
  expect(codeOf(`(define (f x) (cond ]\n${HANDOUT}\n(define "`)).toBe(codeOf(HANDOUT));
});

test("prose is not taken for a definition", () => {
  const prose =
    "This is a simple game.\nx is a Number\nThe result is a list of shots\nSpeed is the pace";
  expect(templates(commented(prose))).toEqual({ templates: [], problems: [], defined: [] });
});

test.each([
  ["A Pet is (make-pet String)", "1: pet has 2 fields, but the definition gives 1 type"],
  ["A Cat is (make-cat String)", "1: the file defines no structure named cat"],
  ["A Pets is one of:\n- empty\n- (cons Pet Pets", "3: a bracket is never closed"],
  ["A Pets is one of:\n- empty\n- (cons Pet)", "3: cons takes 2 types, but has 1 here"],
  ["A Pets is one of:\n- empty\n- (cons Pet Pest)", "3: Pest has no data definition"],
  ["A Hue is one of:\n- red\n- green", "2: expected a type or a value, but found `red`"],
  ["A Hue is one of:\n- Red\n- Green", "1: no question tells Red from Green"],
  ['A Hue is one of:\n- "red"', '1: "one of" is followed by only one option'],
  ["A Digit is one of 0, 1, ... 9", "1: some options are left out"],
  [
    "A Size is one of:\n- a Number below SMALL\n- a Number above SMALL",
    "1: no question tells Number from Number",
  ],
  ["A Year is a thing with four digits", "1: expected a type or a value, but found `thing`"],
  ['A Tab is one of:\n- "\\d"\n- "a"', '2: expected a type or a value, but found `"\\d"`'],
])("what cannot be read is reported at its line, and never guessed: %j", (definition, expected) => {
  expect(problem(definition)).toBe(expected);
  expect(codeOf(commented(definition) + STRUCTS)).toBe("");
});

test("a structure that is commented out or local does not count", () => {
  const definition = ";; A Cat is (make-cat String)\n";
  expect(codeOf(`#;(define-struct cat [name])\n${definition}`)).toBe("");
  expect(codeOf(`(define (f x) (local [(define-struct cat [name])] x))\n${definition}`)).toBe("");
});

test("a template takes no name that the file uses", async () => {
  const text = "#lang htdp/bsl\n(define-struct form [template])\n;; A Form is (make-form String)\n";
  expect(codeOf(text)).toContain("(define (form-template-2 a-form)");
  expect(await printed(text + codeOf(text))).toBe("");
});

test.each(["htdp/bsl", "racket"])("a template that the file has keeps its name: %s", (language) => {
  const text = `#lang ${language}\n(define-struct ball [x])\n${commented("A Ball is (make-ball Number)")}`;
  const grown = text + codeOf(text) + commented("A Bag is one of '(), (cons Ball Bag)");
  expect(templates(grown).templates).toMatchObject([
    { name: "ball-template", existing: { isSame: true } },
    { name: "bag-template", existing: undefined, calls: ["ball-template", "bag-template"] },
  ]);
  const changed = grown.replace("[x]", "[x y]").replace("Number)", "Number Number)");
  expect(templates(changed).templates[0].existing.isSame).toBe(false);
});

test("a name that is defined again means its latest definition", () => {
  const text = commented(
    "A Key is a Number\nA Lock is (list Key)\nA Key is a Posn\nA Door is (list Key)",
  );
  expect(codeOf(text, { type: "lock" })).toContain("(... (first a-lock) ...)");
  expect(codeOf(text, { type: "door" })).toContain("(key-template-2 (first a-door))");
});

test("for any mix of options, each value takes the clause of its own option", async () => {
  const options = [
    ["'a", "'a"],
    ["'b", "'b"],
    ['"a"', '"a"'],
    ["#\\a", "#\\a"],
    ["#false", "#false"],
    ["#true", "#true"],
    ["0", "0"],
    ["PosInt", "7"],
    ["Number[-9, 0)", "-2"],
    ["empty", "empty"],
    ["STOP", "STOP"],
    ["Posn", "(make-posn 1 2)"],
    ["(make-leaf)", "(make-leaf)"],
    ["(make-pet String 1)", '(make-pet "a" 1)'],
    ["(make-pet Symbol Any)", "(make-pet 'a 'b)"],
    ["(list Number)", "(list 1)"],
    ["(list Number Number)", "(list 1 2)"],
    ["(cons 'tag Any)", "(list 'tag)"],
  ];
  await fc.assert(
    fc.asyncProperty(fc.shuffledSubarray(options, { minLength: 2 }), async (chosen) => {
      const text = `#lang htdp/bsl\n${STRUCTS}${commented(`A Mix is one of:\n${chosen.map(([type]) => `- ${type}`).join("\n")}`)}`;
      const [cond] = codeOf(text).split(/\n(?=;;)/);
      const questions = cond
        .split("\n    [")
        .slice(1)
        .map((clause) => clause.split(/\s+\(?\.\.\./)[0]);
      const pick = `(define (pick a-mix) (cond ${questions.map((each, index) => `[${each} ${index}]`).join(" ")}))`;
      const checks = chosen.map(([, value], index) => `(check-expect (pick ${value}) ${index})`);
      expect(await runRacket([text, pick, ...checks].join("\n"))).toMatchObject({
        status: "passed",
        tests: chosen.length,
      });
    }),
    { seed: 1, numRuns: 100 },
  );
});
