import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { changesIn } from "../../src/bugs/changes.ts";
import { changedText, describeWitness, huntBugs, plantBugs, Script } from "../../src/bugs/index.ts";
import { execute, Loader } from "../../src/racket/engine/index.ts";
import { textOf } from "../../src/racket/values/span.ts";
import { folderOf } from "../marker/marking.ts";

const BSL = "#lang htdp/bsl\n";

function opened(text, others = {}) {
  const files = folderOf({ "a.rkt": text, ...others });
  const ignore = () => {};
  const host = { files, write: ignore, writeError: ignore, breathe: async () => {} };
  const loader = new Loader(files);
  const setting = () => ({ host, limits: { fuel: 1_000_000 }, show: ignore });
  return { loader, files, setting, program: loader.open("a.rkt") };
}

async function planted(text) {
  const { program, files, setting } = opened(text);
  return plantBugs(new Script(program, files), setting);
}

const named = (bugs) => bugs.map(({ span, replacement }) => `${textOf(span)} to ${replacement}`);

function hunted(text, others) {
  const { program, setting } = opened(text, others);
  return huntBugs(program, setting);
}

test("a change that makes no difference is no bug", async () => {
  const text = `${BSL}(define (bigger a b) (if (> a b) a b))`;
  expect(named(changesIn(opened(text).program.module))).toContain("> to >=");
  expect(named(await planted(text))).toEqual(["(> a b) to #true", "(> a b) to #false", "> to <"]);
});

test("a witness is a short call, which gives what it says", async () => {
  const bugs = await planted(`${BSL}(define (warm? t) (> t 25))`);
  expect(describeWitness(bugs.at(-1))).toBe("(warm? 25) gives #true instead of #false");
});

test.each([
  ["a constant", "(define N (+ 1 2))"],
  ["a template", "(define (f l) (cond [(empty? l) ...] [else (... (rest l))]))"],
  ["an error's words", '(define (f x) (error (string-append "bad" x)))'],
  ["a line that is unspecified", "(define (f x)\n (+ x 1)) ; unspecified"],
  [
    "a form that is unspecified",
    ";; Unspecified: any speed.\n;; f : Number\n(define (f x)\n (+ x 1))",
  ],
])("%s gets no bug", async (_, code) => {
  expect(named(await planted(`${BSL}${code}\n(define (g x) (add1 x))`))).toEqual([
    "(add1 x) to x",
    "add1 to sub1",
  ]);
});

test.each(["simon", "full-simon", "immutable/simon"])(
  "each change to the example %s is a program when it is written out",
  (name) => {
    const changes = changesIn(opened(readFileSync(`examples/racket/${name}.rkt`)).program.module);
    expect(changes.length).toBeGreaterThan(10);
    for (const change of changes) opened(changedText(change));
  },
);

test("the tree and the text of each change mean the same, also within match and for", async () => {
  const text = `#lang racket (require rackunit)
    (define (f x [k 2])
      (match x
        [(list a b) #:when (> a 0) (for/sum ([i a] #:unless (odd? i)) (- (* i k) b))]
        [(? string?) (case (string-length x) [(0) 'none] [else (string-append x "!")])]
        [_ (let loop ([n 3]) (unless (zero? n) (loop (sub1 n))))]))
    (check-equal? (f '(3 1)) 2) (check-equal? (f "a") "a!") (check-pred void? (f 0))`;
  const { caught, missed } = await hunted(text);
  let failing = 0;
  for (const change of changesIn(opened(text).program.module)) {
    const { loader, program, setting } = opened(changedText(change));
    const { report } = await execute("test", loader, () => program, setting());
    if (report.status !== "passed") failing++;
  }
  expect([caught, named(missed)]).toEqual([failing, expect.arrayContaining(["'none to 'other"])]);
});

test("a bug that never finishes is caught, and slow tests are not taken for one", async () => {
  const { caught, missed } = await hunted(`${BSL}(define (down n) (if (= n 0) 0 (down (- n 1))))
    (define (twice n) (* 2 n))
    (check-expect (twice (down 500000)) 0)`);
  expect(caught).toBeGreaterThan(0);
  expect(named(missed)).toContain("2 to 3");
});

test("a predicate that only check-satisfied uses is part of the tests", async () => {
  const { missed } = await hunted(`${BSL}(define (f x) (add1 x)) (define (big? n) (> n 5))
    (check-satisfied (f 5) big?)`);
  expect(missed).toEqual([]);
});

test("a file of tests has bugs planted in the file that it requires", async () => {
  const { missed } = await hunted(
    '#lang racket (require rackunit "b.rkt") (check-equal? (half 0) 0)',
    { "b.rkt": "#lang racket (provide half) (define (half n) (/ n 2))" },
  );
  expect(new Set(missed.map(({ span }) => span.source.name))).toEqual(new Set(["b.rkt"]));
});

test("a bug in a program with state is shown by the calls that lead to it", async () => {
  const bugs = await planted(`#lang racket (define n 0)
    (define (up!) (set! n (add1 n))) (define (count) n)`);
  expect(describeWitness(bugs[0])).toMatch(/^after .*\(up!\).*, \(count\) gives 0 instead of \d/);
});

test("data that is nested thousands deep does not stop the planting", async () => {
  const deep = `${"(cons 1 ".repeat(3000)}'()${")".repeat(3000)}`;
  const { missed } = await hunted(`${BSL}(define L ${deep}) (define (f l) (add1 (length l)))`);
  expect(missed).toHaveLength(2);
});

test("bugs are planted in a macro's operands, but not in its own code or in what it copies", () => {
  const helper = "#lang racket (provide m) (define-syntax-rule (m a b) (if (< a 0) b (* 2 b)))";
  const text = `${BSL}(require "m.rkt") (define (f x) (m (add1 x) (sub1 x)))`;
  const changes = changesIn(opened(text, { "m.rkt": helper }).program.module);
  expect(named(changes)).toEqual(["(add1 x) to x", "add1 to sub1"]);
});
