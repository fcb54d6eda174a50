import { expect, test } from "vitest";
import { flagsOf } from "../../src/marker/marks.ts";
import { assignmentOf, builtIn, COURSEWORK, mark, verdictOf } from "./marking.ts";

const TOML = `format = 1
title = "Sums"
[limits]
steps = 50_000
[[problem]]
id = "sum"
file = "lists.rkt"
marks = 10
provides = ["sum"]
secret = "tests.rkt"
[[problem]]
id = "loads"
kind = "loads"
file = "*.rkt"
marks = 1`;
const sums = assignmentOf({
  "assignment.toml": TOML,
  "tests.rkt": `#lang racket (require rackunit "lists.rkt")
    (check-equal? (sum '(2 3 4)) 9) (check-equal? (sum '()) 0)`,
});
const summing = (body) => `#lang htdp/isl\n(define (sum l) ${body})`;
const RIGHT = summing("(foldr + 0 l)");
const STUB = summing("0");
const HELPER = "#lang racket (provide plus) (define (plus a b) (+ a b))";
const USING = '#lang htdp/isl (require "helper.rkt") (define (sum l) (foldr plus 0 l))';

async function outcome(files) {
  const marks = await mark(sums, files);
  return { marks: marks.problems[0].marks, flags: flagsOf(marks), whole: marks };
}

const COPIES = [
  "lists (1).rkt",
  "lists(2).rkt",
  "lists[1].rkt",
  "lists-1.rkt",
  "lists 2.rkt",
  "lists copy 2.rkt",
  "lists - Copy (2).rkt",
  "lists - Kopie.rkt",
  "Copy of lists.rkt",
  "lists (Ada's conflicted copy 2030-01-02).rkt",
  "lovelaceada_123_4567_lists-2.rkt",
  "lists.rkt.txt",
  "lists.rkt.rkt",
  "lists.txt",
  "lists.ss",
  "lists",
  "final.zip/lists.rkt",
  "work/final/Lists.rkt",
];
const OTHERS = [
  "lists_FINAL.rkt",
  "homework 1.rkt",
  "Untitled",
  "lists.rkt~",
  "lists.bak",
  "#lists.rkt#1#",
];

test.each(COPIES)("%s alone is marked, with no flag", async (name) => {
  expect(await outcome({ [name]: RIGHT })).toMatchObject({ marks: 10, flags: [] });
});

test.each(OTHERS)("%s alone is marked, shown and flagged", async (name) => {
  const { marks, flags, whole } = await outcome({ [name]: RIGHT });
  expect([marks, flags[0]]).toEqual([
    10,
    `lists.rkt is missing, so ${name} was marked in its place`,
  ]);
  expect(whole.problems[0].findings).toEqual([{ message: `${name} was marked as lists.rkt` }]);
  expect(whole.sources.map(({ path }) => path)).toEqual([name]);
});

test.each([...COPIES, ...OTHERS])(
  "a finished %s beside a stub is flagged, not marked",
  async (name) => {
    expect(await outcome({ "lists.rkt": STUB, [name]: RIGHT })).toMatchObject({
      marks: 5,
      flags: [`${name} does better than lists.rkt, which was marked`],
    });
  },
);

test.each([
  ["a draft", { "lists.rkt": RIGHT, "lists (1).rkt": STUB, "old/lists.rkt": "(" }, 10],
  ["backups of wrong work", { "lists.rkt": STUB, "lists.rkt~": "(", "lists.bak": STUB }, 5],
  ["the same file twice", { "a/lists.rkt": STUB, "b/lists.rkt": STUB }, 5],
  ["a helper file", { "lists.rkt": USING, "helper.rkt": HELPER }, 10],
  [
    "a helper file and wrong work",
    { "lists.rkt": USING.replace("0", "1"), "helper.rkt": HELPER },
    0,
  ],
  ["a helper file and a mistake", { "lists.rkt": `${USING} (`, "helper.rkt": HELPER }, 0],
  [
    "tests apart",
    { "lists.rkt": STUB, "lists-tests.rkt": '#lang racket (require "lists.rkt")' },
    5,
  ],
  ["another exercise", { "lists.rkt": `${STUB} (`, "lab.rkt": HELPER }, 0],
  ["notes and a printout", { "lists.rkt": STUB, "lists.txt": "Sorry", "lists.pdf": "%PDF" }, 5],
])("a submission with %s is not flagged", async (_, files, marks) => {
  expect(await outcome(files)).toMatchObject({ marks, flags: [] });
});

test.each([
  ["an archive that posn cannot open", { "lists.rkt": STUB, "final.rar": "Rar!" }, /final.rar may/],
  ["its work in a document", { "lists.rkt": "", "lists.docx": "PK" }, /lists.docx may/],
  [
    "a longer copy that does not load",
    { "lists.rkt": STUB, "lists-1.rkt": `${RIGHT})` },
    /not be tried/,
  ],
  ["a renamed helper file", { "lists.rkt": USING, "helper-1.rkt": HELPER }, /use helper-1.rkt/],
  ["two folders of work", { "v1/lists.rkt": RIGHT, "v2/lists.rkt": STUB }, /v1.* or v2/],
  ["some other program", { "lab.rkt": HELPER }, /none of the assignment's files/],
])("a submission with %s is flagged", async (_, files, reason) => {
  expect((await outcome(files)).flags[0]).toMatch(reason);
});

test("of many tries, the last copy is marked and not the best", async () => {
  const tries = { "lists (2).rkt": RIGHT, "lists (10).rkt": STUB, "lists (9).rkt": summing("9") };
  const { marks, flags } = await outcome(tries);
  expect([marks, flags[0]]).toEqual([5, expect.stringMatching(/^lists \(10\).rkt or /)]);
});

const simon = builtIn("simon");
const { "simon.rkt": SIMPLE, "full-simon.rkt": FULL, "bonus/simon.rkt": BONUS } = COURSEWORK;
const SHORT = simon.problems.filter(({ id }) => ["p1", "p3", "bonus"].includes(id));

test.each([
  [
    "simon.rkt and its backup",
    { "simon.rkt": SIMPLE, "simon.rkt~": `${SIMPLE};` },
    "full zero zero",
    0,
  ],
  ["only full Simon", { "full-simon (1).rkt": FULL }, "zero full zero", 0],
  [
    "a folder for each problem",
    { "p1/simon.rkt": SIMPLE, "p3/full-simon.rkt": FULL },
    "full full zero",
    0,
  ],
  ["only the bonus", { "bonus/simon (1).rkt": BONUS }, "zero zero full", 0],
  [
    "the bonus under another name",
    { "simon.rkt": SIMPLE, "extra.rkt": BONUS },
    "full zero zero",
    1,
  ],
  [
    "the bonus as a second upload",
    { "simon.rkt": SIMPLE, "simon-1.rkt": BONUS },
    "full zero zero",
    1,
  ],
])("one file is not taken for another when there is %s", async (_, files, verdicts, flags) => {
  const marks = await mark(simon, files, { problems: SHORT });
  expect(marks.problems.map(verdictOf).join(" ")).toBe(verdicts);
  expect(flagsOf(marks)).toHaveLength(flags);
});

test("where the work may have any name, a fuller program further in is flagged", async () => {
  const toml = `format = 1\ntitle = "T"\n[[problem]]\nid = "t"\nkind = "own-tests"\nfile = "*.rkt"\nmarks = 1`;
  const files = {
    "start.rkt": HELPER,
    "final.zip/sum.rkt": `${RIGHT} (check-expect (sum (list 1 2)) 3)`,
  };
  expect((await mark(assignmentOf({ "assignment.toml": toml }), files)).flags).toEqual([
    "final.zip/sum.rkt does better than start.rkt, which was marked",
  ]);
});
