import { expect, test } from "vitest";
import { auditTests } from "../../src/marker/assignment/uncaught.ts";
import { problemFeedback } from "../../src/marker/results/feedback.ts";
import { assignmentOf, builtIn, filesIn, markProblem, verdictOf } from "./marking.ts";

const BSL = "#lang htdp/bsl\n";
const RACKET = "#lang racket\n(require rackunit rackunit/text-ui)\n";

function problem(provides, programs) {
  const named = (kind) => JSON.stringify(Object.keys(programs).filter((it) => it.startsWith(kind)));
  const toml = `format = 1\ntitle = "A"\n[[problem]]\nid = "t"\nkind = "bugs"\nfile = "a.rkt"\nmarks = 6
provides = ${JSON.stringify(provides)}\nright = ${named("right")}\nwrong = ${named("wrong")}`;
  const assignment = assignmentOf({ "assignment.toml": toml, ...programs });
  return (text, others = {}) => markProblem(assignment, "t", { "a.rkt": text, ...others });
}

const size = (base, step) => `(define-struct node (left key right))
(define (size t) (if (node? t) (+ ${step} (size (node-right t))) ${base}))`;
const TREES = {
  "right.rkt": BSL + size(0, "1 (size (node-left t))"),
  "wrong-base.rkt": BSL + size(1, "1 (size (node-left t))"),
  "wrong-left.rkt": BSL + size(0, "1"),
  "wrong-loop.rkt": `#lang racket (provide size (struct-out node)) (struct node (a b c))
    (define (size t) (if (node? t) (size t) 0))`,
};
const trees = problem(["size"], TREES);
const NODE = "(define-struct node (l k r))\n";
const ONE = "(make-node #false 1 #false)";
const TESTS = `(check-expect (size #false) 0)\n(check-expect (size (make-node ${ONE} 2 #false)) 2)\n`;
const TWO = "(node (node #f 1 #f) 2 #f)";
const STRUCT = "(struct node (l k r) #:transparent)\n";

test.each([
  ["is missing", BSL + NODE + TESTS],
  ["is missing, and its structure too", BSL + TESTS],
  ["is wrong", `${BSL}${NODE}(define (size t) 7)\n${TESTS}`],
  ["is a template", `${BSL}${NODE}(define (size t) (... (node-l t) ...))\n${TESTS}`],
  ["is defined twice", `${BSL}${NODE}(define (size t) 0) (define (size t) 1)\n${TESTS}`],
  ["has a signature", `${BSL}${NODE}(: size (Any -> String)) (define (size t) 0)\n${TESTS}`],
  ["has an error as it loads", `${BSL}${NODE}(define X (/ 1 0)) (first '())\n${TESTS}`],
  ["never finishes loading", `${BSL}${NODE}(define (f x) (f x)) (define X (f 1)) (f 2)\n${TESTS}`],
  ["does not compile", `${BSL}${NODE}(define (f x) (g x)) (define (h) 1) (cond) (f 1 2)\n${TESTS}`],
  ["lacks a bracket", `${BSL}${NODE}(define (size t)\n  (cond [(node? t) 1]\n\n${TESTS}`],
  ["has a bracket too many", `${BSL}${NODE}(define (size t) 1))\n${TESTS}`],
  ["has an unfinished string", `${BSL}${NODE}(define (size t) "one)\n${TESTS}`],
  ["requires a missing file", `${BSL}(require "gone.rkt")\n${NODE}${TESTS}`],
  ["names no language", NODE + TESTS],
  ["has a test that ends the run", `${BSL}${NODE}(check-expect (size #false) (/ 1 0))\n${TESTS}`],
  [
    "is used through helpers and constants",
    `#lang htdp/isl+\n${NODE}(define BIG (twig (twig #false))) (define N (size BIG))
     (define (twig t) (make-node t 1 #false))
     (check-expect N 2) (check-satisfied (size #false) (lambda (n) (= n 0)))`,
  ],
  [
    "is tested with rackunit",
    `${RACKET}${STRUCT}(provide size lost) (define/contract (size t) (-> node? string?) 1)
     (module+ test (check-eq? (size #f) 0) (oops) (test-case "two" (check-eq? (size ${TWO}) 2)))`,
  ],
  [
    "is tested by a suite with one wrong test",
    `${RACKET}${STRUCT}(define (is t n) (check-equal? (size t) n))
     (run-tests (test-suite "s" (test-case "a" (is #f 5)) (test-case "b" (is #f 0))
                                (test-case "c" (is (struct-copy node ${TWO} [k 7]) 2))))`,
  ],
])("good tests earn every mark when the student's own code %s", async (_, text) => {
  expect(await trees(text)).toMatchObject({ marks: 6, flags: [] });
});

test("tests may be in a file of their own, beside code that is broken", async () => {
  const tests = `${RACKET}(require (prefix-in my: "code.rkt"))
    (check-eq? (my:size #f) 0) (check-eq? (my:size my:two) 2)`;
  const code = `#lang racket\n(provide size two)\n${STRUCT}(define two ${TWO})\n(define (size t) (oops)\n`;
  expect((await trees(tests, { "code.rkt": code })).marks).toBe(6);
});

test.each([
  ["there are none", BSL + size(0, 1)],
  ["they try nothing", `${BSL}(check-expect 1 1) (check-expect 1 2)`],
  ["they are all wrong", `${BSL}(check-expect (size #false) 9) (check-expect (size ${ONE}) 9)`],
  ["a case is wrong only at its end", `${RACKET}(test-case "a" (check-eq? (size #f) 0) (fail))`],
  [
    "a case in a suite is wrong only at its end",
    `${RACKET}(run-tests (test-suite "s" (test-case "a" (check-eq? (size #f) 0) (fail)) (check-true #t)))`,
  ],
  ["they leave the program", `${RACKET}(check-eq? (begin (size #f) (exit)) 0)`],
])("tests earn nothing when %s", async (_, text) => {
  expect((await trees(text)).marks).toBe(0);
});

test("the feedback names the wrong tests and counts the bugs, and gives no answer away", async () => {
  const marks = await trees(
    `${BSL}(check-expect (size #false) 0)\n(check-expect (size ${ONE}) 77)\n(check-expect (size leaf) 0)`,
  );
  expect(problemFeedback(marks).split("\n")).toEqual([
    "the tests catch 1 of 3 bugs; 2 got through",
    "a.rkt:3: this test fails on a right program, so it catches nothing",
    `  (check-expect (size ${ONE}) 77)`,
    "a.rkt:4: this test cannot be run",
    "  (check-expect (size leaf) 0)",
    "  leaf: this variable is not defined",
    "1 of 3 secret tests passed",
  ]);
});

test("a mark that is lost to something that posn lacks is flagged", async () => {
  const { flags } = await trees(`${RACKET}(check-eq? (size (make-will-executor)) 0)`);
  expect(flags).toHaveLength(1);
});

test("a test must pass on every right program, and what they leave open gets no bug", async () => {
  const index = (absent) => `#lang htdp/isl
    (define (index x l) (if (member? x l) (find x l) ${absent}))
    (define (find x l) (if (equal? x (first l)) 0 (add1 (find x (rest l)))))`;
  const mark = problem(["index"], { "right.rkt": index(-1), "right2.rkt": index("#false") });
  const marks = await mark(
    `${BSL}(check-expect (index 5 (list 4 3 5)) 2) (check-expect (index 1 '()) -1)`,
  );
  expect([marks.marks, marks.findings.length]).toEqual([6, 2]);
});

test.each([
  [
    "sorting by insertion",
    ["insert", "isort"],
    `${BSL}(define (insert n l)
       (cond [(empty? l) (list n)] [(<= n (first l)) (cons n l)] [else (cons (first l) (insert n (rest l)))]))
     (define (isort l) (if (empty? l) '() (insert (first l) (isort (rest l)))))`,
    "(check-expect (insert 1 '()) (list 1)) (check-expect (isort (list 1 2)) (list 1 2))",
    "(check-expect (insert 4 (list 2 3 5)) (list 2 3 4 5)) (check-expect (isort (list 3 1 2)) (list 1 2 3))",
  ],
  [
    "intervals",
    ["grade"],
    `${BSL}(define (grade n) (cond [(>= n 80) "A"] [(>= n 50) "pass"] [else "fail"]))`,
    '(check-expect (grade 90) "A") (check-expect (grade 60) "pass") (check-expect (grade 10) "fail")',
    '(check-expect (grade 80) "A") (check-expect (grade 50) "pass")',
  ],
  [
    "a list of structures",
    ["adults"],
    `#lang htdp/isl+ (define-struct person (name age))
     (define (adults l) (map person-name (filter (lambda (p) (>= (person-age p) 18)) l)))`,
    `(check-expect (adults (list (make-person "a" 40))) (list "a"))`,
    `(check-expect (adults (list (make-person "a" 17) (make-person "b" 18))) (list "b"))`,
  ],
  [
    "a search tree",
    ["has?"],
    `${BSL}(define-struct leaf ()) (define-struct node (key left right))
     (define (has? t k) (cond [(leaf? t) #false] [(= k (node-key t)) #true]
       [(< k (node-key t)) (has? (node-left t) k)] [else (has? (node-right t) k)]))`,
    `(define L (make-leaf)) (define T (make-node 5 (make-node 2 L L) (make-node 8 L L)))
     (check-expect (has? T 5) #true) (check-expect (has? T 2) #true) (check-expect (has? T 3) #false)`,
    "(check-expect (has? T 8) #true)",
  ],
  [
    "strings and symbols",
    ["say"],
    `${BSL}(define (say mood name) (cond [(symbol=? mood 'glad) (string-append name "!")] [else name]))`,
    `(check-expect (say 'glad "Al") "Al!")`,
    `(check-expect (say 'sad "Al") "Al")`,
  ],
  [
    "functions as arguments",
    ["keep"],
    `#lang htdp/isl (define (keep ok? l) (cond [(empty? l) '()]
       [(ok? (first l)) (cons (first l) (keep ok? (rest l)))] [else (keep ok? (rest l))]))`,
    "(check-expect (keep even? (list 2 4)) (list 2 4))",
    "(check-expect (keep even? (list 1 2 3 4)) (list 2 4))",
  ],
  [
    "a queue whose structure is hidden",
    ["none", "add", "front"],
    `#lang racket (provide none add front) (struct queue (items)) (define none (queue '()))
     (define (add q x) (queue (append (queue-items q) (list x))))
     (define (front q) (first (queue-items q)))`,
    "(check-expect (front (add none 1)) 1)",
    "(check-expect (front (add (add none 1) 2)) 1)",
  ],
  [
    "an account with state",
    ["pay!", "balance"],
    `#lang racket (provide pay! balance) (define total 10) (define (balance) total)
     (define (pay! n) (when (<= n total) (set! total (- total n))) 'done)`,
    "(check-expect (pay! 3) 'done) (check-expect (balance) 7)",
    "(define X (pay! 0)) (check-expect (pay! 8) 'done) (check-expect (pay! 7) 'done) (check-expect (balance) 0)",
  ],
  [
    "images",
    ["row"],
    `${BSL}(require 2htdp/image) (define DOT (circle 3 "solid" "red"))
     (define (row n) (if (zero? n) empty-image (beside DOT (row (sub1 n)))))`,
    "(require 2htdp/image) (check-expect (image-width (row 0)) 0)",
    "(check-expect (image-width (row 3)) 18)",
  ],
])(
  "bugs planted in %s tell thorough tests from thin ones",
  async (_, provides, right, thin, more) => {
    const mark = problem(provides, { "right.rkt": right });
    const verdicts = [thin, thin + more].map(async (tests) =>
      verdictOf(await mark(`#lang htdp/isl+\n${tests}`)),
    );
    expect(await Promise.all(verdicts)).toEqual(["less", "full"]);
  },
);

test("a problem in which no bug can be planted is flagged", async () => {
  const mark = problem(["id"], { "right.rkt": `${BSL}(define (id x) x)` });
  expect((await mark(`${BSL}(check-expect (id 1) 1)`)).flags).toHaveLength(1);
});

test.each([
  [{ "right.rkt": `${BSL}(define (other x) x)` }, "right.rkt: size is not defined"],
  [{ ...TREES, "wrong-base.rkt": `${BSL}(define (size t) (oops))` }, "wrong-base.rkt:2: oops"],
  [{}, "and a program in right"],
])("staff are told what is wrong with their programs", (programs, message) => {
  expect(() => problem(["size"], programs)).toThrow(message);
});

const environment = { breathe: async () => {} };

test("the starter's tests catch every bug in its solution, and one test alone does not", async () => {
  const solution = new Map(Object.entries(filesIn("assignments/starter/solution")));
  const whole = await auditTests(builtIn("starter"), solution, environment);
  expect([whole.planted, whole.uncaught]).toEqual([7, []]);
  const files = filesIn("assignments/starter");
  const thin = { ...files, "public/sum.rkt": files["secret/sum.rkt"].split("\n\n", 2).join("\n") };
  const { uncaught } = await auditTests(
    assignmentOf(thin, { publicOnly: true }),
    solution,
    environment,
  );
  expect(uncaught.map(({ replacement }) => replacement)).toContain("-");
});
