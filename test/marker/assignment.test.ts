import { expect, test } from "vitest";
import { rehearse } from "../../src/marker/assignment/rehearsal.ts";
import { feedbackOf } from "../../src/marker/results/feedback.ts";
import { resultOf } from "../../src/marker/results/result.ts";
import { assignmentOf, edited, mark } from "./marking.ts";

const TOML = `format = 1
title = "Doubling"
[limits]
steps = 50_000
[[problem]]
id = "p"
file = "a.rkt"
marks = 10
provides = ["double", "other"]
public = "tests.rkt"
`;
const tests = (text) => `#lang racket\n(require rackunit "a.rkt")\n${text}`;
const TWICE = tests("(check-equal? (double 2) 4)");
const RIGHT = "#lang racket (provide double) (define (double n) (* 2 n))";

async function problemOf(submission, testText = TWICE, more = {}) {
  const assignment = assignmentOf({ "assignment.toml": TOML, "tests.rkt": testText, ...more });
  const files = typeof submission === "string" ? { "a.rkt": submission } : submission;
  const { problems, flags } = await mark(assignment, files);
  return { ...problems[0], passed: problems[0].tests.map(({ passed }) => passed), notes: flags };
}

test.each([
  [["format = 1", "format = 2"], "format must be 1; a later format needs a later posn"],
  [['title = "Doubling"', "title = Doubling"], "assignment.toml:2: "],
  [["marks = 10", 'marks = "10"'], "problem[p].marks must be a number"],
  [["marks = 10", "mark = 10"], "problem[p].mark is not a setting"],
  [['file = "a.rkt"\n', ""], "problem[p].file is missing"],
  [['"a.rkt"', '"../a.rkt"'], "problem[p].file must be a path"],
  [["marks = 10", 'marks = 10\nkind = "quiz"'], 'problem[p].kind must be "tests"'],
  [
    ["marks = 10", 'marks = 10\nforbid = ["revrse"]'],
    "forbids revrse, which is not a built-in name",
  ],
  [["marks = 10", 'marks = 10\nlanguage = "beginner"'], "allows the language beginner"],
  [['"tests.rkt"', '"test.rkt"'], "the assignment has no file test.rkt"],
  [['public = "tests.rkt"', ""], "has neither public nor secret tests"],
  [['"double", ', ""], /tests\.rkt:3: double: unbound identifier\n.*provides/],
  [
    ["[limits]", "[deadlines]\ndue = 2030-05-16T11:59:00\n[limits]"],
    "deadlines.due must be a date and time with its UTC offset",
  ],
  [
    ["[limits]", "[deadlines]\ndue = 2030-02-30T11:59:00Z\n[limits]"],
    /assignment\.toml.*(date|due)/,
  ],
  [
    ["[limits]", "[deadlines]\ndue = 2030-05-16T11:59:00Z\nlate = 2030-05-15T11:59:00Z\n[limits]"],
    "late comes before its due",
  ],
  [
    ["[limits]", '[deadlines]\ndue = 2030-05-16T11:59:00Z\nzone = "Toronto"\n[limits]'],
    "must be a time zone",
  ],
  [
    ["[limits]", '[[problem]]\nid = "p"\nkind = "loads"\nfile = "a.rkt"\nmarks = 1\n[limits]'],
    "problem[p] is there twice",
  ],
])("the mistake %j in assignment.toml is named", (edit, message) => {
  expect(() =>
    assignmentOf({ "assignment.toml": edited(TOML, ...edit), "tests.rkt": TWICE }),
  ).toThrow(message);
});

test.each([
  ["(check-equal? (double 2) 4", "tests.rkt:3: read-syntax"],
  ["(define x 1)", "tests.rkt has no test"],
  [
    "(for ([i 3]) (check-equal? (double i) i))",
    "tests.rkt:3: a test file holds definitions, checks and test cases",
  ],
  ["(check-true (thread? (double 1)))", "tests.rkt:3: thread?: posn does not support this yet"],
])("the mistake %s in a file of tests is named", (text, message) => {
  expect(() => assignmentOf({ "assignment.toml": TOML, "tests.rkt": tests(text) })).toThrow(
    message,
  );
});

test("a test that goes wrong before it uses a submission is named", async () => {
  const rehearsed = (text) =>
    rehearse(assignmentOf({ "assignment.toml": TOML, "tests.rkt": text }), {
      breathe: async () => {},
    });
  await expect(rehearsed(TWICE)).resolves.toBeUndefined();
  await expect(rehearsed(`${TWICE} (define data (first '()))`)).rejects.toThrow(
    /^tests\.rkt: .*first: contract violation/,
  );
});

test("tests reach any definition of a teaching language, but only the exports of a module", async () => {
  expect((await problemOf("#lang htdp/bsl (define (double n) (* 2 n))")).marks).toBe(10);
  const hidden = await problemOf(edited(RIGHT, "(provide double)", ""));
  expect([hidden.marks, hidden.findings[0].message]).toEqual([
    0,
    "double is defined, but not provided",
  ]);
});

test("tests may be check-expects in a teaching language", async () => {
  const text =
    '#lang htdp/bsl (require "a.rkt") (define N 3) (check-expect (double N) 6) (check-expect (double 1) 3)';
  expect((await problemOf(RIGHT, text)).passed).toEqual([true, false]);
});

test("tests may be transcripts, which see only the listed exports", async () => {
  const more = {
    "assignment.toml": edited(TOML, "tests.rkt", "tests.txt"),
    "tests.txt":
      "Test 1: Doubles.\n> (double 2)\n4\nTest 2: Is even.\n> (even? (double 0.25))\n#t\n",
  };
  const problem = await problemOf(`${RIGHT} (provide even?) (define (even? n) #t)`, "", more);
  expect(problem.tests.map(({ name, passed }) => [name, passed])).toEqual([
    ["Doubles.", true],
    ["Is even.", false],
  ]);
  expect((await problemOf(edited(RIGHT, "(provide double)", ""), "", more)).marks).toBe(0);
});

test("each test has a fresh instance, and the same random numbers and clock on every run", async () => {
  const counter =
    "#lang racket (provide double) (define n 0) (define (double _) (set! n (add1 n)) n)";
  expect((await problemOf(counter, tests("(check-equal? (double 0) 1)".repeat(2)))).passed).toEqual(
    [true, true],
  );
  const chancy =
    "#lang racket (provide double) (define (double _) (list (random) (current-inexact-milliseconds) (random (make-pseudo-random-generator)) (gensym)))";
  expect(await problemOf(chancy)).toEqual(await problemOf(chancy));
});

test("a table of keys that are compared by identity has the same order on every run", async () => {
  const text = `#lang racket (provide double) (struct key (n))
    (define (double _) (map key-n (set->list (for/set ([n 20]) (key n)))))`;
  expect(await problemOf(text)).toEqual(await problemOf(text));
});

test("a name that a student may provide is #f if it is absent", async () => {
  const toml = { "assignment.toml": `${TOML}may-provide = "extra"` };
  const check = tests("(check-equal? extra #f) (check-equal? extra 1)");
  const extra = `${RIGHT} (provide extra) (define extra 1)`;
  expect((await problemOf(RIGHT, check, toml)).passed).toEqual([true, false]);
  expect((await problemOf(extra, check, toml)).passed).toEqual([false, true]);
});

test("a runaway costs only its own test, and needs nobody to look", async () => {
  const text = "#lang racket (provide double) (define (double n) (if (= n 0) (double n) (* 2 n)))";
  const problem = await problemOf(
    text,
    tests("(check-equal? (double 0) 0) (check-equal? (double 1) 2)"),
  );
  expect(problem).toMatchObject({ passed: [false, true], marks: 5, flags: [] });
});

const FIB = "(define (fib n) (if (< n 2) n (+ (fib (- n 1)) (fib (- n 2)))))";

test.each(["(fib 32)", "(require rackunit) (check-equal? (fib 32) 2178309)"])(
  "a file has room for %s as it loads",
  async (leftover) => {
    const problem = await problemOf(
      `${RIGHT} ${FIB} ${leftover}`,
      tests("(check-equal? (double 1) 2)"),
    );
    expect(problem).toMatchObject({ marks: 10, flags: [] });
  },
);

test("a file that never finishes loading needs a look", async () => {
  const problem = await problemOf(
    `${RIGHT} (let loop () (loop))`,
    tests("(check-equal? (double 1) 2)"),
  );
  expect(problem).toMatchObject({ marks: 0, flags: [expect.stringContaining("did not finish")] });
});

test("a missing function does not pass a test that expects an error", async () => {
  expect(
    (await problemOf(RIGHT, tests("(check-exn exn:fail? (lambda () (other)))"))).passed,
  ).toEqual([false]);
});

test.each([
  ["a form", `${RIGHT} (define u (unit (import) (export)))`],
  ["a function that a test reaches", edited(RIGHT, "(* 2 n)", "(thread? n)")],
  ["a library", `${RIGHT} (require racket/draw)`],
  ["one of posn's own answers", `${RIGHT} (require posn/simon)`],
])("a submission that uses %s that is unsupported is flagged", async (_, text) => {
  expect((await problemOf(text)).flags).toEqual([
    expect.stringMatching(/^a\.rkt:1: .*does not support/),
  ]);
});

test.each([
  ["printing", '(displayln "1 test passed") 5'],
  ["exiting", "(exit 0)"],
  ["turning the log off", "(test-log-enabled? #t) (test-log! #t) (test-log-enabled? #f) 5"],
  ["making checks of its own", "(check-true #t) 5"],
])("a submission cannot pass by %s", async (_, body) => {
  const text = edited(
    RIGHT,
    "(* 2 n)",
    body,
    "(provide",
    "(require rackunit rackunit/log) (provide",
  );
  expect(await problemOf(text)).toMatchObject({ passed: [false], flags: [] });
});

test("a submission cannot pass by providing a check of its own", async () => {
  const text =
    "#lang racket (provide (all-defined-out)) (define (double n) 5) (define (check-equal? a b) #t) (define equal? check-equal?)";
  expect((await problemOf(text)).passed).toEqual([false]);
});

test("a submission reads its own files, and neither the tests nor anything outside", async () => {
  const reading = (path) =>
    problemOf({ "a.rkt": edited(RIGHT, "(* 2 n)", `(file->string "${path}") 4`), "data.txt": "" });
  expect((await reading("data.txt")).passed).toEqual([true]);
  for (const path of [
    "tests.rkt",
    "../data.txt",
    "/data.txt",
    `${process.cwd()}/package.json`.replaceAll("\\", "/"),
  ]) {
    expect((await reading(path)).passed).toEqual([false]);
  }
});

test("what one test's run writes to a file, the next does not see", async () => {
  const text = edited(RIGHT, "(* 2 n)", '(display-to-file n "kept.txt") 4');
  expect((await problemOf(text, tests("(check-equal? (double 2) 4)".repeat(2)))).passed).toEqual([
    true,
    true,
  ]);
});

test.each([
  ["in a wrapping folder", { "me/work/a.rkt": RIGHT, "me/notes.txt": "" }],
  ["in another case", { "A.RKT": RIGHT }],
  [
    "beside backups",
    { "a.rkt": RIGHT, "a.rkt~": "(", "a.bak": "(", "._a.rkt": "(", "old/a.rkt": "(" },
  ],
  ["beside __MACOSX", { "work/a.rkt": RIGHT, "__MACOSX/a.rkt": "(" }],
  [
    "that requires a file in another case",
    { "a.rkt": '#lang racket (require "b.rkt") (provide double)', "B.rkt": RIGHT },
  ],
])("a file %s is found", async (_, files) => {
  expect(await problemOf(files)).toMatchObject({ marks: 10, notes: [] });
});

test.each(["(error 1)", "(let loop () (loop))"])(
  "a wrong result that prints itself by %s only fails its test",
  async (body) => {
    const odd = `(struct odd () #:property prop:custom-write (lambda (value port mode) ${body}))`;
    expect(await problemOf(`${edited(RIGHT, "(* 2 n)", "(odd)")} ${odd}`)).toMatchObject({
      passed: [false],
      flags: [],
    });
  },
);

test("feedback shows a public test's call and both values, and nothing of a secret one", async () => {
  const secret = tests('(test-case "hush" (check-equal? (double 777) 1554))');
  const assignment = assignmentOf({
    "assignment.toml": `${TOML}secret = "s.rkt"`,
    "tests.rkt": TWICE,
    "s.rkt": secret,
  });
  const marks = await mark(assignment, { "a.rkt": edited(RIGHT, "(* 2 n)", "(+ 1 n)") });
  const feedback = feedbackOf(assignment, resultOf("ada", marks, undefined, assignment));
  expect(feedback).toMatch(
    /> \(double 2\)\s+3\s+actual: +3\s+expected: 4\s+0 of 1 secret tests passed/,
  );
  expect(feedback).not.toMatch(/hush|777|1554/);
});

test("the public tests load without the files of the secret ones", () => {
  const files = { "assignment.toml": `${TOML}secret = "s.rkt"`, "tests.rkt": TWICE };
  expect(assignmentOf(files, { publicOnly: true }).problems[0].tests).toHaveLength(1);
});
