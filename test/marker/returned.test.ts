import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { circle, toPng } from "../../src/image/index.ts";
import { resultFilesOf } from "../../src/marker/results/files.ts";
import { resultOf } from "../../src/marker/results/result.ts";
import { markedClassOf } from "../../src/marker/results/standings.ts";
import { copiesAmong, fingerprintOf } from "../../src/marker/similar/index.ts";
import { encodeWxme } from "../../src/racket/syntax/saved/wxme/writer.ts";
import { classOf, marksOf, STARTER, starterWith } from "./intake.ts";
import { assignmentOf, COURSEWORK, edited, folderOf, mark } from "./marking.ts";

const ASSIGNMENT = assignmentOf({
  ...STARTER,
  "secret/sum.rkt": `#lang racket
(require rackunit "lists.rkt")
(test-case "hush" (check-equal? (sum (list 4242)) 4242))`,
});

const filesOf = (marked, assignment = ASSIGNMENT) =>
  Object.fromEntries(
    Array.from(resultFilesOf(assignment, marked), ([path, pieces]) => [
      path,
      Buffer.concat(Array.from(pieces, (piece) => Buffer.from(piece))),
    ]),
  );

async function resultsOf(submissions) {
  const results = [];
  for (const [name, files] of Object.entries(submissions)) {
    const marks = await mark(ASSIGNMENT, files, { frames: true });
    const fingerprint = fingerprintOf(folderOf(files), Object.keys(files), ASSIGNMENT.libraries);
    results.push(resultOf(name, { ...marks, fingerprint }, undefined, ASSIGNMENT));
  }
  const marked = markedClassOf(results);
  return filesOf({ ...marked, copies: copiesAmong(marked.results) });
}

test("staff see secret tests and copies, and students see neither, nor the line that was blamed", async () => {
  const trap = '[(= (first numbers) (* 2 2121)) (error "trap")]\n[else';
  const work = {
    "lists.rkt": edited(STARTER["solution/lists.rkt"], "[else", trap),
    "simon.rkt": COURSEWORK["invaders.rkt"],
  };
  const files = await resultsOf({ ada: work, "bo-the-other": work });
  for (const told of ["hush", "4242", "<mark>", "bo-the-other"]) {
    expect(String(files["report-pages/ada.html"])).toContain(told);
    expect(files["feedback/ada.html"] + files["feedback/ada.txt"]).not.toContain(told);
  }
  expect(String(files["feedback/ada.html"])).toContain("0 of 1 secret tests passed");
  expect(String(files["feedback/ada.html"])).toContain("(define (sum numbers)");
  expect(files).not.toHaveProperty(["feedback-for-lms.zip"]);
});

test("a pasted picture is in its place in the student's code", async () => {
  const picture = { kind: "bitmap", bytes: toPng(circle(10, "solid", "red")), density: 1 };
  const saved = encodeWxme(["#lang htdp/bsl\n(define DOT ", picture, ")\n"]);
  const files = await resultsOf({ ada: { "lists.rkt": saved } });
  expect(String(files["feedback/ada.html"])).toMatch(
    /\(define DOT <img alt="A picture" width="20" src="data:image\/png;base64,[^"]+">\)/,
  );
});

async function returned(download) {
  const zip = filesOf(await classOf(download, {}, starterWith("")), ONE_PROBLEM)[
    "feedback-for-lms.zip"
  ];
  return unzipSync(zip);
}
const ONE_PROBLEM = { ...ASSIGNMENT, problems: ASSIGNMENT.problems.slice(0, 1) };

test("Moodle takes back a page in each participant's folder", async () => {
  const files = await returned({ "Zoë Li_7_assignsubmission_file/lists.rkt": "9" });
  expect(Object.keys(files)).toEqual(["Zoë Li_7_assignsubmission_file/feedback.html"]);
  expect(strFromU8(Object.values(files)[0])).toContain("Feedback for Zoë Li");
});

test("Canvas takes back a file that opens under the name of the student's own", async () => {
  const files = await returned({ "ada_101_9001_lists-1.rkt": "9", "bo_102_9002_work.zip": "" });
  expect(strFromU8(files["ada_101_9001_lists-1.rkt"])).toMatch(
    /^;; Assignment 1.*\n;; Marks: 9 of/,
  );
  expect(Object.keys(unzipSync(files["bo_102_9002_work.zip"]))).toEqual(["feedback.html"]);
  expect(await returned({ "cy_103_9003_lists.pdf": "" })).toEqual({});
});

test("a student sees the rubric, and each comment under its line, but not who marked", () => {
  const hand = {
    marker: "marker-1",
    items: [{ text: "No purpose statement", worth: -2, cancels: false, count: 1 }],
    comments: [{ text: "Use <cond>", worth: -1, file: "lists.rkt", line: 2 }],
    override: { marks: 8, reason: "Agreed on appeal" },
    before: 12,
  };
  const marks = {
    problems: [{ ...marksOf(8).problems[0], hand }],
    flags: [],
    sources: [{ path: "lists.rkt", text: "one\ntwo\nthree" }],
  };
  const origin = { lms: "Canvas", prefix: "ada_101_9001_", file: "lists.rkt" };
  const receipt = { students: [{ key: "ada", ids: {} }], origin };
  const files = filesOf(markedClassOf([resultOf("ada", marks, receipt, ONE_PROBLEM)]), ONE_PROBLEM);
  const page = String(files["feedback/ada.html"]);
  expect(page.replace(/<.*?>/g, "")).toMatch(
    /-2No purpose statement.*set to 8: Agreed on appeal.*two\n-1 Use &#60;cond&#62;three/s,
  );
  expect(page).not.toContain("marker-1");
  expect(String(files["report-pages/ada.html"])).toContain("Marked by marker-1");
  expect(strFromU8(unzipSync(files["feedback-for-lms.zip"])["ada_101_9001_lists.rkt"])).toContain(
    "two\n;; MARKER (-1): Use <cond>\nthree",
  );
});
