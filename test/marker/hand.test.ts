import { describe, expect, test } from "vitest";
import { strayMarks, withHandMarks } from "../../src/marker/hand/apply.ts";
import { importNotes } from "../../src/marker/hand/import.ts";
import { Ledger } from "../../src/marker/hand/ledger.ts";
import { notesAdded } from "../../src/marker/hand/notes.ts";
import { BLANK } from "../../src/marker/hand/score.ts";
import { answer, ownerOf } from "../../src/marker/hand/service.ts";
import { marksCsv } from "../../src/marker/results/csv.ts";
import { resultOf } from "../../src/marker/results/result.ts";
import { markedClassOf } from "../../src/marker/results/standings.ts";
import { assignmentOf, builtIn, COURSEWORK, edited, mark } from "./marking.ts";

const TOML = `format = 1
title = "A"
[deadlines]
due = 2030-01-01T00:00:00Z
late = 2030-02-01T00:00:00Z
[[problem]]
id = "p"
kind = "loads"
file = "a.rkt"
marks = 4
[problem.rubric]
marks = 6
items = [{ id = "style", worth = -2, text = "Style", repeats = true }]
`;
const WORK = { "a.rkt": "#lang racket\n(define x 1)\n(define y 2)\n" };
const STYLE = { items: [{ id: "style", count: 1 }] };
const contentsOf = (files) => new Map(Object.entries(files));
let clock = 0;

/** A class in memory. What comes before a slash in a submission's name is its student. */
async function classOf(works, { toml = TOML, records = [], assignment } = {}) {
  assignment ??= assignmentOf({ "assignment.toml": toml });
  const papers = [];
  for (const [submission, files] of Object.entries(works)) {
    const students = [{ key: submission.split("/")[0], ids: {} }];
    papers.push({ submission, students, marks: await mark(assignment, files) });
  }
  const store = {
    assignment,
    ledger: new Ledger(records),
    isPresent: (name) => name in works,
    papers: () => papers,
    results: () => results(),
    paperCalled: (name) => papers.find(({ submission }) => submission === name),
    filesOf: async (name) => contentsOf(works[name]),
    append: (more) => records.push(...more),
  };
  const ask = (action, body, marker = "kim") =>
    answer(store, { marker, now: clock++ }, action, body);
  const results = (time = 0) =>
    papers.map((paper) => {
      const { submission, marks, students } = paper;
      const final = withHandMarks(marks, ownerOf(paper), assignment, store.ledger, store.isPresent);
      return resultOf(submission, final, { students, time }, assignment);
    });
  async function save(submission, judgment, { problem = "p", marker, basedOn } = {}) {
    const { answers } = (await ask("pile", { problem })).body;
    const { work, standing } = answers.find((each) => each.submission === submission);
    const saved = {
      submission,
      fingerprint: work.fingerprint,
      basedOn: basedOn ?? standing.map(({ revision }) => revision),
      judgment: { ...BLANK, done: true, ...judgment },
    };
    return ask("save", { problem, answers: [saved] }, marker);
  }
  const standings = () => markedClassOf(results()).standings;
  return { store, records, ask, results, save, standings };
}

test("work has no total until a person is done with it, and lateness then costs the whole", async () => {
  const { store, save, results, standings } = await classOf({ ada: WORK });
  const row = () => marksCsv(store.assignment, standings()).split("\n")[1];
  await save("ada", { ...STYLE, done: false });
  expect(row()).toMatch(/^ada,ada,,.*,,10,p: not yet marked by hand$/);
  await save("ada", STYLE);
  expect(row()).toMatch(/^ada,ada,8,.*,8,10,$/);
  expect(results(Date.parse("2030-01-02"))[0].marks).toBe(4);
});

test("a rubric's deductions stop at its own marks, and an override sets the whole problem", async () => {
  const { save, results } = await classOf({ ada: WORK });
  await save("ada", { items: [{ id: "style", count: 9 }] });
  expect(results()[0].marks).toBe(4);
  await save("ada", { override: { marks: 1, reason: "Copied", before: 4 } });
  expect(results()[0].marks).toBe(1);
  for (const override of [
    { marks: 11, reason: "Much" },
    { marks: 1, reason: " " },
  ])
    expect((await save("ada", { override: { ...override, before: 4 } })).status).toBe(400);
});

test("an item's new worth is everyone's, until the assignment itself changes it", async () => {
  const { save, ask, results, records } = await classOf({ ada: WORK, bob: WORK });
  await save("ada", STYLE);
  await save("bob", STYLE);
  const edit = { problem: "p", id: "style", basedOn: [], text: "Style", worth: -1 };
  await ask("item", edit);
  expect(results().map(({ marks }) => marks)).toEqual([9, 9]);
  expect((await ask("item", { ...edit, worth: -3 })).status).toBe(409);
  const later = await classOf({ ada: WORK }, { records, toml: edited(TOML, "= -2", "= -5") });
  expect(later.results()[0].marks).toBe(5);
});

test.each([
  ["the work has changed", { "a.rkt": `${WORK["a.rkt"]}; more` }, TOML],
  ["the rubric no longer has", WORK, edited(TOML, '"style"', '"other"')],
])("a mark is kept but flagged when %s", async (flag, work, toml) => {
  const { save, records } = await classOf({ ada: WORK });
  await save("ada", STYLE);
  const [{ flags, result }] = (await classOf({ ada: work }, { records, toml })).standings();
  expect(flags.join()).toContain(flag);
  expect(result.problems[0].hand.marker).toBe("kim");
});

test("a change in a required file counts as a change, and one in an unrelated file does not", async () => {
  const work = (b, c) => ({
    "a.rkt": '#lang racket\n(require "b.rkt")',
    "b.rkt": `#lang racket\n${b}`,
    "c.rkt": `#lang racket\n${c}`,
  });
  const { save, records } = await classOf({ ada: work(1, 1) });
  await save("ada", STYLE);
  const flags = async (files) => (await classOf({ ada: files }, { records })).standings()[0].flags;
  expect(await flags(work(1, 2))).toEqual([]);
  expect(await flags(work(2, 1))).toHaveLength(1);
});

test("a save that is based on an older mark is refused", async () => {
  const { save, results } = await classOf({ ada: WORK });
  await save("ada", STYLE);
  expect((await save("ada", {}, { marker: "lee", basedOn: [] })).status).toBe(409);
  expect(results()[0].marks).toBe(8);
});

test("two markers' different marks are flagged once merged, until one of them settles it", async () => {
  const [kim, lee] = [await classOf({ ada: WORK }), await classOf({ ada: WORK })];
  await kim.save("ada", STYLE);
  await lee.save("ada", {}, { marker: "lee" });
  const both = await classOf({ ada: WORK }, { records: [...lee.records, ...kim.records] });
  expect(both.standings()[0].flags).toEqual(["p: it was marked by hand twice, differently"]);
  await both.save("ada", STYLE);
  const again = await classOf({ ada: WORK }, { records: both.records.toReversed() });
  expect(again.standings()).toMatchObject([{ flags: [], result: { marks: 8 } }]);
});

test("a mark follows a renamed submission, and one with no owner is reported", async () => {
  const { save, records } = await classOf({ "ada/1": WORK, bob: WORK });
  await save("ada/1", STYLE);
  await save("bob", STYLE);
  const { store, standings } = await classOf({ "ada/2": { "a.rkt": "#lang racket" } }, { records });
  expect(standings()[0].flags.join()).toContain("the work has changed");
  const [notice] = strayMarks(store.papers().map(ownerOf), store.assignment, store.ledger);
  expect(notice.names).toEqual(["bob: p"]);
});

test("another attempt must be marked only if it could be the best", async () => {
  const works = { "ada/1": WORK, "ada/2": { "a.rkt": "(" }, "ada/3": { "a.rkt": "#lang racket" } };
  const { save, standings } = await classOf(works);
  await save("ada/1", STYLE);
  expect(standings()[0].awaiting).toEqual(["p"]);
  await save("ada/3", STYLE);
  expect(standings()[0].awaiting).toEqual([]);
});

test("Simon's bonus stands unless it is cancelled, and then for each attempt with that work", async () => {
  const works = { "ada/1": COURSEWORK, "ada/2": COURSEWORK };
  const { save, standings } = await classOf(works, { assignment: builtIn("simon") });
  expect(standings()).toMatchObject([{ awaiting: ["p4"], result: { marks: 65 } }]);
  await save("ada/1", {}, { problem: "p4" });
  await save("ada/1", { items: [{ id: "mutation", count: 1 }] }, { problem: "bonus" });
  expect(standings()).toMatchObject([{ awaiting: [], flags: [], result: { marks: 70 } }]);
});

test.each([
  ["worth = -2", 'worth = -2, text = "" }, { id = "style", worth = -1', "must not be empty"],
  ["}]", '}, { id = "style", text = "Again" }]', "two items with one id"],
  ["}]", '}, { id = "good", worth = 1, text = "Good" }]', "must say from"],
  ['"loads"', '"hand"', "must go under [problem.rubric]"],
])("a rubric's mistake is named: %#", (old, wrong, message) => {
  expect(() => assignmentOf({ "assignment.toml": edited(TOML, old, wrong) })).toThrow(message);
});

test("a rubric that only adds starts from zero", async () => {
  const { save, results } = await classOf({ ada: WORK }, { toml: edited(TOML, "= -2", "= 2") });
  await save("ada", STYLE);
  expect(results()[0].marks).toBe(6);
});

describe("notes in a marker's copy", () => {
  const original = "(f 1)\n;;> +5 great\n(g 2)\n";

  test.each([
    [";;> -2 why", { worth: -2, text: "why" }],
    [";;>-0,5: why", { worth: -0.5, text: "why" }],
    ["  ;;> <−1> why", { worth: -1, text: "why" }],
    [";;> p +1 why", { problem: "p", worth: 1, text: "why" }],
    [";;> 2 tests are missing", { text: "2 tests are missing" }],
  ])("%s is read, and the student's own is not", (note, expected) => {
    expect(notesAdded(original, `${original}${note}`, ["p"])).toEqual([{ line: 3, ...expected }]);
  });

  test.each([
    ["altered", "(f 1)\n;;> +5 great!\n(g 2)\n"],
    ["moved", "(f 1)\n(g 2)\n;;> +5 great\n"],
    ["of another version", "(f 1)\n;;> +5 great\n(g 3) ;;> +9 wow\n"],
  ])("a student's note that is %s gives nothing", (_, copy) => {
    expect(notesAdded(original, copy, [])).toBeTypeOf("number");
  });

  test("importing again replaces what was imported, and keeps the rest", async () => {
    const text = `${WORK["a.rkt"]};;> +6 mine\n`;
    const { store, save, results, records } = await classOf({ ada: { "a.rkt": text } });
    const take = (added, file = "a.rkt") =>
      importNotes(store, { marker: "kim", now: clock++ }, [
        { submission: "ada", contents: contentsOf({ [file]: text + added }) },
      ]);
    await take("");
    expect(records).toEqual([]);
    await save("ada", { ...STYLE, done: false });
    await take(";;> -1 one");
    await take(";;> -1 one");
    expect([records.length, results()[0].marks]).toEqual([2, 7]);
    await take(";;> -3 one");
    expect(results()[0].marks).toBe(5);
    expect((await take("", "b.rkt")).notices[0].names).toEqual(["ada: b.rkt is not in the class"]);
  });
});

test("a cancelled bonus is not regained by an attempt that nobody has read", async () => {
  const again = { ...COURSEWORK, "bonus/simon.rkt": `${COURSEWORK["bonus/simon.rkt"]}\n; final` };
  const works = { "ada/1": COURSEWORK, "ada/2": again };
  const { ask, save, standings } = await classOf(works, { assignment: builtIn("simon") });
  const flagsOnPage = async (problem) =>
    (await ask("pile", { problem })).body.answers.map(({ flags }) => flags);
  const cancel = (submission) =>
    save(submission, { items: [{ id: "mutation", count: 1 }] }, { problem: "bonus" });
  await save("ada/1", {}, { problem: "p4" });
  await cancel("ada/1");
  expect(standings()[0].flags).toEqual([
    expect.stringMatching(/bonus lost marks by hand in ada.1/),
  ]);
  expect(await flagsOnPage("bonus")).toEqual([[], standings()[0].flags]);
  expect(await flagsOnPage("p1")).toEqual([[], []]);
  await cancel("ada/2");
  expect(await flagsOnPage("bonus")).toEqual([[], []]);
  expect(standings()).toMatchObject([{ awaiting: [], flags: [], result: { marks: 70 } }]);
});
