import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { publicGaps } from "../../src/marker/assignment/reach.ts";
import { flagsOf } from "../../src/marker/marks.ts";
import { assignmentOf, builtIn, COURSEWORK, edited, FIXTURES, mark, verdictOf } from "./marking.ts";

const trees = builtIn("trees");
const CODED = trees.problems.filter(({ kind }) => kind === "tests");
const RIGHT = readFileSync(`${FIXTURES}/trees.rkt`, "utf8");
const [HEAD, LISTS, TREE, BULLETS] = RIGHT.split(/(?=\(define \(llos-count|\(define-struct)/);
const COUNT = "(define (llos-count llos) (length (apply append llos)))";

/** `text` with every old piece replaced by the new one after it. */
function renamed(text, ...pieces) {
  if (pieces.length === 0) return text;
  expect(text).toContain(pieces[0]);
  return renamed(text.replaceAll(pieces[0], pieces[1]), ...pieces.slice(2));
}

const OWN = renamed(RIGHT, "llos-count", "total", "llos-occurrences", "times", "llos-swap", "flip");

async function outcome(files) {
  const named = typeof files === "string" ? { "trees.rkt": files } : files;
  const marks = await mark(trees, named, { problems: CODED });
  return {
    verdicts: marks.problems.map(verdictOf).join(" "),
    flags: flagsOf(marks),
    told: marks.problems.flatMap(({ findings }) => findings.map(({ message }) => message)),
  };
}

const FULL = "full full full";
const withoutEmpty = (value, test) =>
  renamed(RIGHT, "(define empty-ibst #false)", "", "empty-ibst", value, "(false? t)", test);

test("the feedback says which functions were taken", async () => {
  expect(await outcome(OWN)).toEqual({
    verdicts: FULL,
    flags: [],
    told: [
      "total was taken for llos-count",
      "times was taken for llos-occurrences",
      "flip was taken for llos-swap",
    ],
  });
});

test.each([
  [
    "its arguments in other orders",
    edited(OWN, "times llos s", "times s llos", "flip llos s1 s2", "flip s1 s2 llos"),
  ],
  [
    "the key before the tree",
    RIGHT.replace(
      /\(ibst-(add|remove|contains\?) (t|\(node-\w+ t\)) (n|\(least \(node-right t\)\))\)/g,
      "(ibst-$1 $3 $2)",
    ),
  ],
  ["an empty tree of another name", renamed(RIGHT, "empty-ibst", "MT")],
  ["only #false for the empty tree", withoutEmpty("#false", "(false? t)")],
  ["only a symbol for the empty tree", withoutEmpty("'none", "(eq? t 'none)")],
  ["only a string for the empty tree", withoutEmpty('"nil"', '(equal? t "nil")')],
  [
    "only a structure for the empty tree",
    `${withoutEmpty("(make-tip)", "(tip? t)")} (define-struct tip [])`,
  ],
  [
    "a constant that most of its functions take for an empty tree",
    `${edited(withoutEmpty("'none", "(not (node? t))"), "(is-ibst? x)", "(ibst? x)", "(or (leaf? x)", "(or (eq? x 'none)")} (define ZERO 0)`,
  ],
  [
    "one of our names for another function",
    renamed(RIGHT, "llos-count", "size", "llos-occurrences", "llos-count"),
  ],
  [
    "a shallow helper of a renamed is-ibst?",
    edited(
      RIGHT,
      "(define (is-ibst? x) (between? x -inf.0 +inf.0))",
      "(define (tree? x) (or (leaf? x) (node? x))) (define (ibst? x) (and (tree? x) (between? x -inf.0 +inf.0)))",
    ),
  ],
  [
    "near misses",
    renamed(
      RIGHT,
      "is-ibst?",
      "is-ibst",
      "ibst-inorder",
      "ibst-in-order",
      "bullets-draw",
      "draw-bullets",
      "ibst-contains?",
      "ibst-contain?",
      "ibst-add",
      "IBST_add",
    ),
  ],
  [
    "no provide, and struct",
    renamed(
      OWN,
      "htdp/isl+",
      "racket (require lang/posn)",
      "define-struct",
      "struct",
      "make-node",
      "node",
      "make-bullet",
      "bullet",
    ),
  ],
  [
    "helpers that look alike",
    `${OWN} (define (los-size l) (length l)) (define (again l) (total l))`,
  ],
  ["a file of its own name", { "hw5 ada.rkt": OWN, "hw5 ada.rkt~": HEAD }],
  [
    "a file for each problem",
    {
      "p1.rkt": HEAD + renamed(LISTS, "llos-", "my-"),
      "p2.rkt": HEAD + TREE,
      "p3.rkt": HEAD + BULLETS,
    },
  ],
  ["one problem apart", { "trees.rkt": HEAD + TREE + BULLETS, "a/lists.rkt": HEAD + LISTS }],
])("a right answer with %s earns every mark, unflagged", async (_, files) => {
  expect(await outcome(files)).toMatchObject({ verdicts: FULL, flags: [] });
});

test.each([
  [
    "a swap that drops empty lists",
    edited(OWN, "los)) llos))", "los)) (filter cons? llos)))"),
    "less full full",
  ],
  [
    "a wrong count with a signature",
    edited(RIGHT, COUNT, ";; n : [List-of [List-of Symbol]] -> Nat\n(define (n l) (length l))"),
    "less full full",
  ],
  [
    "only a helper for moving bullets",
    renamed(RIGHT, "(define (bullets-move", "#;(define (x", "(move b)", "(bullet-move b)"),
    "full full less",
  ],
  [
    "a depth but no size",
    edited(RIGHT, "(define (ibst-size", "(define (ibst-depth t) 3) #;(define (x"),
    "full less full",
  ],
  [
    "a mistake in one of its files",
    { "p1.rkt": HEAD + LISTS, "p2.rkt": `${HEAD + TREE})`, "p3.rkt": HEAD + BULLETS },
    "full zero full",
  ],
])("an answer with %s loses marks, unflagged", async (_, files, verdicts) => {
  expect(await outcome(files)).toMatchObject({ verdicts, flags: [] });
});

test.each([
  [
    "a wrong count with no signature",
    edited(RIGHT, COUNT, "(define (n l) (length l))"),
    "less full full",
    /n was taken.*fails some/,
  ],
  [
    "many tries at one function",
    edited(
      OWN,
      "(define (total",
      "(define (try l) (if (empty? l) 1 (length (apply append l)))) (define (total",
    ),
    "less full full",
    /total could be it/,
  ],
  [
    "a stub beside the function",
    `${OWN} (define (llos-count l) ...)`,
    FULL,
    /llos-count is there too/,
  ],
  [
    "another name than the handout's",
    renamed(RIGHT, "ibst-size", "count-nodes"),
    FULL,
    /that very name/,
  ],
  [
    "a count that takes strings",
    edited(RIGHT, COUNT, "(define (n l) (string-length (first l)))"),
    "less full full",
    /llos-count was not found/,
  ],
  [
    "two files for one problem",
    { "a.rkt": OWN, "b.rkt": HEAD + LISTS },
    FULL,
    /llos is in a.rkt and b.rkt/,
  ],
  [
    "a starter beside the work",
    {
      "trees.rkt": `${HEAD}(define (llos-count l) ...)${TREE}${BULLETS}`,
      "one.rkt": HEAD + renamed(LISTS, "llos-", "my-"),
    },
    "zero full full",
    /one.rkt does better/,
  ],
])("an answer with %s is flagged", async (_, files, verdicts, reason) => {
  const { verdicts: got, flags } = await outcome(files);
  expect([got, flags.join("\n")]).toEqual([verdicts, expect.stringMatching(reason)]);
});

const NODE = "(define-struct node [key left right])";
const asRacket = (node) => edited(RIGHT, "htdp/isl+", "racket (require lang/posn)", NODE, node);
const selectors = (key, left, right) =>
  `(define (node-key t) ${key}) (define (node-left t) ${left}) (define (node-right t) ${right})`;
const REPRESENTATIONS = {
  structures: RIGHT,
  "opaque structures": edited(
    asRacket(`${NODE} (struct tip [])`),
    "empty-ibst #false",
    "empty-ibst (tip)",
    "(false? t)",
    "(tip? t)",
  ),
  lists: edited(
    asRacket(
      `(define (make-node k l r) (list l k r)) (define (node? x) (and (list? x) (= (length x) 3))) ${selectors("(second t)", "(first t)", "(third t)")}`,
    ),
    "empty-ibst #false",
    "empty-ibst '()",
    "(false? t)",
    "(null? t)",
  ),
  pairs: asRacket(
    `(define (make-node k l r) (cons k (cons l r))) (define (node? x) (and (pair? x) (pair? (cdr x)))) ${selectors("(car t)", "(cadr t)", "(cddr t)")}`,
  ),
  vectors: asRacket(
    `(define make-node vector) (define (node? x) (and (vector? x) (= (vector-length x) 3))) ${selectors("(vector-ref t 0)", "(vector-ref t 1)", "(vector-ref t 2)")}`,
  ),
  tables: asRacket(
    `(define (make-node k l r) (hash 'k k 'l l 'r r)) (define node? hash?) ${selectors("(hash-ref t 'k)", "(hash-ref t 'l)", "(hash-ref t 'r)")}`,
  ),
};
const CHECK = "(between? x -inf.0 +inf.0)";
const ibstOf = async (text) => {
  const marks = await mark(trees, { "trees.rkt": text }, { problems: CODED.slice(1, 2) });
  return [verdictOf(marks.problems[0]), flagsOf(marks).length];
};

test.each(Object.entries(REPRESENTATIONS))(
  "with %s, only a deep is-ibst? earns every mark",
  async (_, text) => {
    expect(await ibstOf(text)).toEqual(["full", 0]);
    expect(await ibstOf(edited(text, CHECK, "(or (leaf? x) (node? x))"))).toEqual(["less", 0]);
  },
);

test.each([
  [
    "compares a key only with its parent",
    [
      "(node-left x) low",
      "(node-left x) -inf.0",
      "(node-key x) high))))",
      "(node-key x) +inf.0))))",
    ],
  ],
  ["allows a key twice", ["(< low", "(<= low"]],
  [
    "has an error for a string as a key",
    ["(integer? (node-key x))", "(= (node-key x) (round (node-key x)))"],
  ],
])("an is-ibst? that %s loses marks", async (_, edits) => {
  expect(await ibstOf(edited(RIGHT, ...edits))).toEqual(["less", 0]);
});

test("trees whose keys the marker cannot reach are flagged", async () => {
  const closures = `(define ((make-node k l r) i) (list-ref (list k l r) i)) (define node? procedure?)`;
  const [, flags] = await ibstOf(asRacket(closures + selectors("(t 0)", "(t 1)", "(t 2)")));
  expect(flags).toBe(1);
});

const simon = builtIn("simon");
const { "simon.rkt": SIMPLE, "bonus/simon.rkt": BONUS } = COURSEWORK;

test.each([
  ["the bonus", { "simon.rkt": BONUS }, "full", /simon.rkt was marked as bonus/, 0],
  [
    "the bonus with mutation",
    { "simon.rkt": `${BONUS} (define x 1) (set! x 2)` },
    "zero",
    /mutation/,
    0,
  ],
  ["problem 1", { "simon.rkt": SIMPLE }, "zero", /^bonus\/simon.rkt is missing$/, 0],
  [
    "the bonus, beside a stub",
    { "simon.rkt": BONUS, "bonus/simon.rkt": "#lang racket" },
    "zero",
    /not defined/,
    1,
  ],
])(
  "the bonus is marked rightly when simon.rkt holds %s",
  async (_, files, verdict, told, flags) => {
    const marks = await mark(simon, files, {
      problems: simon.problems.filter(({ bonus }) => bonus),
    });
    const [bonus] = marks.problems;
    expect([verdictOf(bonus), flagsOf(marks).length]).toEqual([verdict, flags]);
    expect(bonus.findings.map(({ message }) => message).join("\n")).toMatch(told);
  },
);

const TOML = `format = 1
title = "Areas"
[[problem]]
id = "p"
file = "a.rkt"
marks = 2
provides = ["square-area", "half"]
public = "session.txt"
secret = "tests.rkt"
`;
const areas = (more) =>
  assignmentOf({
    "assignment.toml": TOML + more,
    "session.txt": "> (square-area 3)\n9",
    "tests.rkt": '#lang racket (require rackunit "a.rkt") (check-equal? (half 4) 2)',
  });

test("near misses count only where the assignment asks, and in transcripts too", async () => {
  const files = {
    "a.rkt": "#lang racket (define (SquareArea n) (* n n)) (define (halv n) (/ n 2))",
  };
  expect((await mark(areas(""), files)).problems[0].marks).toBe(0);
  expect((await mark(areas("[problem.find]"), files)).problems[0]).toMatchObject({
    marks: 2,
    flags: ["halv was taken for half, but there is no example to try it on"],
  });
});

test.each([
  ['[problem.find]\nany-name = "half"', "needs a signature and an example for half"],
  ['[problem.find]\nsignatures = "half"', "is not like"],
  ['[problem.find]\nsignatures = "third : Number -> Number"', "third, which is not in provides"],
  ['[problem.find]\nexamples = "tests.rkt"', "must start with a name in provides"],
  ['same-file-as = "q"', "a problem that has any-file"],
])("%s is a mistake", (more, message) => {
  expect(() => areas(more)).toThrow(message);
});

test("a name that no public test uses is reported, and the built-in assignments have none", () => {
  expect(publicGaps(areas(""))).toEqual(["p: no public test uses half"]);
  expect([trees, simon].flatMap(publicGaps)).toEqual([]);
});

test("a helper that no public test calls does not count as using a name", () => {
  const assignment = assignmentOf({
    "assignment.toml": edited(TOML, "session.txt", "public.rkt", 'secret = "tests.rkt"', ""),
    "public.rkt": `#lang racket (require rackunit "a.rkt")
      (define (unused) (half 1)) (define (used) (square-area 1)) (check-equal? (used) 1)`,
  });
  expect(publicGaps(assignment)).toEqual(["p: no public test uses half"]);
});

test("trees that are never empty are flagged", async () => {
  const text = `#lang htdp/isl+ (define TREE (list 5)) (define ibst-size length) (define is-ibst? cons?)
    (define (ibst-add t n) (append t (list n))) (define (ibst-inorder t) (if (cons? t) (sort t <) (error "no")))`;
  expect(await ibstOf(text)).toEqual(["less", 1]);
});
