import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { STARTER } from "../marker/intake.ts";
import { COURSEWORK, FIXTURES } from "../marker/marking.ts";
import { folderOf, posn, rowsOf } from "./posn.ts";

const RIGHT = STARTER["solution/lists.rkt"];
const marksOf = (run) => rowsOf(run).map(({ submission, marks }) => [submission, marks]);

test("an assignment and results that release 0.1 wrote are marked again, to the same marks", async () => {
  const cwd = folderOf();
  cpSync(join(FIXTURES, "release-0.1"), cwd, { recursive: true });
  const marks = () => readFileSync(join(cwd, "class-marks/marks.csv"), "utf8");
  const before = marks();
  const run = await posn(["mark", "assignment", "class", "--times", "times.csv"], { cwd });
  expect([run.status, run.stderr, marks()]).toEqual([0, "", before]);
});

test("the report's pages never replace a folder of that name that staff made", async () => {
  const cwd = folderOf({ "class-marks/report-pages/notes.txt": "mine" });
  cpSync(join(FIXTURES, "release-0.1"), cwd, { recursive: true });
  const run = await posn(["mark", "assignment", "class", "--times", "times.csv"], { cwd });
  expect([run.status, run.stderr]).toEqual([
    2,
    expect.stringContaining("notes.txt is not as posn"),
  ]);
});

test("copies are named in the JSON, and marking again leaves no page of a lead that is gone", async () => {
  const work = { "lists.rkt": RIGHT, "game.rkt": COURSEWORK["invaders.rkt"] };
  const cwd = folderOf(
    Object.fromEntries(
      ["a", "b"].flatMap((who) =>
        Object.entries(work).map(([path, text]) => [`class/${who}/${path}`, text]),
      ),
    ),
  );
  const similar = async () =>
    rowsOf(await posn(["mark", "starter", "class", "--json"], { cwd })).map((row) => row.similar);
  const page = join(cwd, "class-marks/report-pages/alike=1.html");
  expect(await similar()).toEqual([
    [{ submission: "b", share: 1 }],
    [{ submission: "a", share: 1 }],
  ]);
  expect(existsSync(page)).toBe(true);
  writeFileSync(join(cwd, "class/b/game.rkt"), "#lang racket");
  expect(await similar()).toEqual([[], []]);
  expect(existsSync(page)).toBe(false);
});

test("whatever is in a class is marked, or is listed in the report", async () => {
  const cwd = folderOf({
    "class/student.bak/lists.rkt": RIGHT,
    "class/bare.rkt": RIGHT,
    "class/hidden/.lists.rkt": RIGHT,
    "class/compiled/lists.rkt": RIGHT,
    "class/essay.pdf": "",
    "class/.DS_Store": "",
  });
  const run = await posn(["mark", "starter", "class", "--json"], { cwd });
  expect(rowsOf(run)).toMatchObject([
    { submission: "bare", marks: 12, flags: [] },
    { submission: "hidden", marks: 0, flags: ["it has only .lists.rkt, which was not read"] },
    { submission: "student.bak", marks: 12, flags: [] },
  ]);
  expect(readFileSync(join(cwd, "class-marks/report.html"), "utf8")).toContain(
    "><li>compiled</li><li>essay.pdf</li></ul>",
  );
});

test.each([
  ["is one student's", ["simon.rkt", "bonus/simon.rkt", "old/simon.rkt"], ["only"]],
  ["wraps a class", ["simon.rkt", "a/simon.rkt", "b/simon.rkt"], ["a", "b", "simon.rkt"]],
])("a lone folder %s if it has %j", async (_, paths, submissions) => {
  const cwd = folderOf(
    Object.fromEntries(paths.map((path) => [`class/only/${path}`, "#lang racket"])),
  );
  const run = await posn(["mark", "simon", "class", "--json"], { cwd });
  expect(rowsOf(run).map(({ submission }) => submission)).toEqual(submissions);
});

test.each([
  [["old"], { class: false }],
  [["bonus", "Old versions", "backup2"], { class: false }],
  [["misc"], { misc: true, "simon.rkt": true }],
  [["bonus", "misc"], { bonus: true, misc: true, "simon.rkt": true }],
  [["ada", "bo"], { ada: false, bo: false, "simon.rkt": true }],
])("work beside the folders %j is kept together, or else flagged", async (folders, doubted) => {
  const paths = ["simon.rkt", ...folders.map((folder) => `${folder}/simon.rkt`)];
  const cwd = folderOf(Object.fromEntries(paths.map((path) => [`class/${path}`, "#lang racket"])));
  const rows = rowsOf(await posn(["mark", "simon", "class", "--json"], { cwd }));
  const isDoubted = ({ flags }) => flags.some((flag) => /one student's|whose it is/.test(flag));
  expect(Object.fromEntries(rows.map((row) => [row.submission, isDoubted(row)]))).toEqual(doubted);
});

test.skipIf(process.platform !== "linux")("a folder's name may be in Latin-1", async () => {
  const cwd = folderOf({ "class/bo/lists.rkt": RIGHT });
  const inLatin1 = (path) => Buffer.concat([Buffer.from(cwd), Buffer.from(path, "latin1")]);
  mkdirSync(inLatin1("/class/Zoë"));
  writeFileSync(inLatin1("/class/Zoë/lists.rkt"), RIGHT);
  expect(marksOf(await posn(["mark", "starter", "class", "--json"], { cwd }))).toEqual([
    ["bo", 12],
    ["Zoë", 12],
  ]);
});

test("two names in a zip that differ in a Latin-1 letter are two students", async () => {
  const UNIX = 3;
  const files = { "Zo1/lists.rkt": Buffer.from(RIGHT), "Zo2/lists.rkt": Buffer.from("") };
  const zip = Buffer.from(zipSync(files, { os: UNIX })).toString("latin1");
  const renamed = zip.replaceAll("Zo1/", "Zoé/").replaceAll("Zo2/", "Zoë/");
  const cwd = folderOf({ "class.zip": Buffer.from(renamed, "latin1") });
  expect(marksOf(await posn(["mark", "starter", "class.zip", "--json"], { cwd }))).toEqual([
    ["Zoé", 12],
    ["Zoë", 0],
  ]);
});

test("a download goes back as a gradebook, and a doubtful match is settled once", async () => {
  const cwd = folderOf();
  cpSync(join(FIXTURES, "lms"), cwd, { recursive: true });
  const path = (file) => join(cwd, "brightspace-marks", file);
  const mark = (...more) => posn(["mark", "starter", "brightspace.zip", ...more], { cwd });
  const column = () =>
    readFileSync(path("gradebook.csv"), "utf8")
      .trim()
      .split("\n")
      .slice(1)
      .map((line) => line.split(",").at(-2));
  const graded = ["--gradebook", "brightspace.csv", "--column", "A1"];
  expect((await mark(...graded)).stderr).toContain("give its student in brightspace-marks");
  expect(column()).toEqual(["12", "10", "12", "2", "0", "", "", ""]);
  const blank = readFileSync(path("matches.csv"), "utf8");
  writeFileSync(
    path("matches.csv"),
    blank.replace("063,,", "063,stheta1,").replace("118,,", "118,stheta2,"),
  );
  expect((await mark(...graded)).stderr).toBe(
    "posn: these handed in nothing: Student Iota (001405240)\n",
  );
  expect(column()).toEqual(["12", "10", "12", "2", "0", "10", "10", ""]);
  expect((await mark()).status).toBe(0);
  expect([existsSync(path("gradebook.csv")), existsSync(path("matches.csv"))]).toEqual([
    false,
    true,
  ]);
});
