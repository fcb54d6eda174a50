import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { builtIn, edited, FIXTURES, mark, verdictOf } from "./marking.ts";

const whole = builtIn("trees");
const trees = { ...whole, problems: whole.problems.filter(({ kind }) => kind === "tests") };
const RIGHT = readFileSync(`${FIXTURES}/trees.rkt`, "utf8");
const EMPTY = ["empty-ibst #false", "(false? t)"];
const NODE = "(define-struct node [key left right])";
const PLACED = "(place-image (sprite b) (x-of b) (y-of b) scene)";

/** The problems that lose marks after these edits. */
async function lost(edits) {
  const { problems } = await mark(trees, { "trees.rkt": edited(RIGHT, ...edits) });
  return problems.filter((problem) => verdictOf(problem) !== "full").map(({ id }) => id);
}

test.each([
  ["has no change", []],
  ["has the empty list for the empty tree", [EMPTY[0], "empty-ibst '()", EMPTY[1], "(empty? t)"]],
  [
    "has a string for the empty tree",
    [EMPTY[0], 'empty-ibst "leaf"', EMPTY[1], '(equal? t "leaf")'],
  ],
  ["has 0 for the empty tree", [EMPTY[0], "empty-ibst 0", EMPTY[1], "(equal? t 0)"]],
  [
    "has lists for nodes",
    [
      NODE,
      `(define make-node list) (define node-key first) (define node-left second) (define node-right third)
    (define (node? x) (and (list? x) (= (length x) 3)))`,
    ],
  ],
  [
    "has a bare number for a node with no children",
    [
      NODE,
      `(define-struct fork [key left right])
    (define (make-node k l r) (if (and (leaf? l) (leaf? r)) k (make-fork k l r)))
    (define (node? x) (or (number? x) (fork? x)))
    (define (node-key t) (if (number? t) t (fork-key t)))
    (define (node-left t) (if (number? t) #false (fork-left t)))
    (define (node-right t) (if (number? t) #false (fork-right t)))`,
    ],
  ],
  ["counts empty trees as nodes", ["(if (leaf? t) 0", "(if (leaf? t) 1"]],
  [
    "removes a key by building the tree again",
    [
      "(define (ibst-remove t n)",
      `(define (ibst-remove t n)
    (foldl (lambda (k t) (ibst-add t k)) empty-ibst (remove n (ibst-inorder t)))) (define (unused t n)`,
    ],
  ],
  [
    "is a module of #lang racket",
    ["#lang htdp/isl+", "#lang racket (provide (all-defined-out)) (require lang/posn)"],
  ],
  [
    "has a posn structure of its own",
    ["#lang htdp/isl+", "#lang racket (provide (all-defined-out)) (define-struct posn [x y])"],
  ],
  [
    "has a posn structure with no make-posn",
    [
      "#lang htdp/isl+",
      "#lang racket (provide (all-defined-out)) (struct posn [x y])",
      "make-posn",
      "posn",
    ],
  ],
  ["is in Advanced Student", ["htdp/isl+", "htdp/asl"]],
  [
    "has a test of its own that never ends",
    [NODE, `${NODE} (define (spin n) (spin n)) (check-expect (spin 1) 1)`],
  ],
  ["draws squares", ["(circle (bullet-radius b)", "(square (* 2 (bullet-radius b))"]],
  [
    "draws by the top left corner",
    [PLACED, '(place-image/align (sprite b) (x-of b) (y-of b) "left" "top" scene)'],
  ],
])("a right answer that %s earns every mark", async (_, edits) => {
  expect(await lost(edits)).toEqual([]);
});

test.each([
  ["llos", "counts lists", ["(length (apply append llos))", "(length llos)"]],
  [
    "llos",
    "counts a symbol once in each list",
    ["(lambda (x) (eq? x s)) (apply append llos)", "(lambda (los) (member? s los)) llos"],
  ],
  ["llos", "swaps one way only", ["[(eq? x s2) s1]", ""]],
  ["llos", "drops empty lists", ["los)) llos))", "los)) (filter cons? llos)))"]],
  ["llos", "reverses each list", ["los)) llos))", "(reverse los))) llos))"]],
  [
    "ibst",
    "gives the height for the size",
    [
      "(+ 1 (ibst-size (node-left t)) (ibst-size (node-right t)))",
      "(+ 1 (max (ibst-size (node-left t)) (ibst-size (node-right t))))",
    ],
  ],
  ["ibst", "counts only the empty trees", ["(if (leaf? t) 0 (+ 1", "(if (leaf? t) 1 (+ 0"]],
  [
    "ibst",
    "searches the wrong side",
    ["(ibst-contains? (node-right t) n)", "(ibst-contains? (node-left t) n)"],
  ],
  [
    "ibst",
    "drops the children of a key added again",
    ["[else t]", "[else (ibst-add empty-ibst n)]"],
  ],
  ["ibst", "takes postorder to be preorder reversed", ["(append l r k)", "(append r l k)"]],
  [
    "ibst",
    "lists subtrees in order within a preorder",
    [
      "(walk t append)",
      "(if (leaf? t) '() (cons (node-key t) (remove (node-key t) (ibst-inorder t))))",
    ],
  ],
  ["ibst", "takes anything for a tree", ["(between? x -inf.0 +inf.0)", "#true"]],
  ["ibst", "has an error for what is no tree", ["(node? x) ", ""]],
  ["ibst", "allows no negative key", ["x -inf.0", "x -1"]],
  ["ibst", "takes a million for infinity", ["+inf.0", "1000000"]],
  [
    "ibst",
    "leaves the successor in twice",
    ["(ibst-remove (node-right t) (least (node-right t)))", "(node-right t)"],
  ],
  ["ibst", "promotes the right child's key", ["(first (ibst-inorder t))", "(node-key t)"]],
  [
    "ibst",
    "finds the successor one step down",
    ["(first (ibst-inorder t))", "(node-key (if (leaf? (node-left t)) t (node-left t)))"],
  ],
  [
    "ibst",
    "drops an only left child",
    ["[(leaf? (node-right t)) (node-left t)]", "[(leaf? (node-right t)) empty-ibst]"],
  ],
  [
    "ibst",
    "has an error for removing an absent key",
    ["[(leaf? t) t]", '[(leaf? t) (error "absent")]'],
  ],
  ["bullets", "moves by the radius", ["(* dx (bullet-speed b))", "(* dx (bullet-radius b))"]],
  ["bullets", "moves left to the right", ["(by -1 0)", "(by 1 0)"]],
  [
    "bullets",
    "exchanges radius and speed",
    [
      "(bullet-radius b) (bullet-direction b) (bullet-speed b)",
      "(bullet-speed b) (bullet-direction b) (bullet-radius b)",
    ],
  ],
  ["bullets", "reverses the list", ["(map move bullets)", "(reverse (map move bullets))"]],
  [
    "bullets",
    "drops bullets off the canvas",
    ["(map move bullets)", "(filter (lambda (b) (<= 0 (y-of b) 500)) (map move bullets))"],
  ],
  ["bullets", "draws no bullet", [PLACED, "scene"]],
  [
    "bullets",
    "draws only the first bullet",
    ["(y-of b) scene)", "(y-of b) (empty-scene 800 500))"],
  ],
  ["bullets", "exchanges x and y", ["(x-of b) (y-of b) scene", "(y-of b) (x-of b) scene"]],
  ["bullets", "draws y upward", ["(place-image (sprite", "(put-image (sprite"]],
  ["bullets", "ignores the radius", ["(circle (bullet-radius b)", "(circle 5"]],
  ["bullets", "lets the canvas grow", [PLACED, "(underlay/xy scene (x-of b) (y-of b) (sprite b))"]],
])("only %s loses marks for an answer that %s", async (id, _, edits) => {
  expect(await lost(edits)).toEqual([id]);
});

test("a missing function costs only the tests that need it", async () => {
  const { problems } = await mark(trees, {
    "trees.rkt": edited(RIGHT, "(define (llos-swap", "#;(define (llos-swap"),
  });
  const failed = problems.flatMap(({ tests }) => tests).filter(({ passed }) => !passed);
  expect(failed.map(({ name }) => /swap/.test(name))).toEqual([true, true, true, true, true]);
  expect(problems[0].findings).toEqual([
    { file: "trees.rkt", message: "llos-swap is not defined" },
  ]);
});

test("an answer in three files earns every mark, and each file is held to the recipe", async () => {
  const [header, ...parts] = readFileSync("examples/racket/lists-and-trees.rkt", "utf8").split(
    /^;;;; .*/m,
  );
  const files = Object.fromEntries(parts.map((part, at) => [`p${at + 1}.rkt`, header + part]));
  const lostIn = async (work) =>
    (await mark(whole, work)).problems.flatMap(({ id, marks, outOf }) => (marks < outOf ? id : []));
  expect(await lostIn(files)).toEqual([]);
  const careless = { ...files, "p3.rkt": `${files["p3.rkt"]}\n(define (spare x) x)` };
  expect(await lostIn(careless)).toEqual(["recipe"]);
});
