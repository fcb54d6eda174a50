import { execFileSync } from "node:child_process";
import { appendFileSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderOf, posn } from "./posn.ts";

const WORK = "#lang racket\n;;> +5 mine\n(define x 1)\n";
const FILES = {
  "a1/assignment.toml":
    'format = 1\ntitle = "A"\n[[problem]]\nid = "p"\nkind = "hand"\nfile = "a.rkt"\nrubric = { marks = 10 }\n',
  "class/ada/a.rkt": WORK,
  "class/bob/a.rkt": WORK,
  "kim/ada/a.rkt": `${WORK};;> -2 No purpose\n`.replaceAll("\n", "\r\n"),
  "lee/bob/a.rkt": `\ufeff${WORK};;> -3 No tests\n`,
  "grades.csv":
    "Username,A Points Grade <Numeric MaxPoints:10>,End-of-Line Indicator\n#ada,,#\n#bob,,#\n",
};
const GRADEBOOK = [
  "--gradebook",
  "grades.csv",
  "--column",
  "A Points Grade <Numeric MaxPoints:10>",
];

const mark = (cwd, ...args) => posn(["mark", "a1", "class", "--jobs", "1", ...args], { cwd });

test("two markers merge with git, and the gradebook takes only finished marks", async () => {
  const cwd = folderOf(FILES);
  const git = (...args) =>
    execFileSync("git", ["-c", "user.name=t", "-c", "user.email=t@example.com", ...args], {
      cwd,
      stdio: "pipe",
    });
  const gradebook = () => readFileSync(join(cwd, "class-marks/gradebook.csv"), "utf8");
  git("init", "-b", "start");
  git("commit", "--allow-empty", "-m", "Start");
  for (const marker of ["kim", "lee"]) {
    git("checkout", "-b", `by-${marker}`, "start");
    const run = await mark(cwd, "--import-comments", marker, "--marker", marker, ...GRADEBOOK);
    expect(run.stderr).toContain("are not yet marked by hand");
    git("add", "a1-hand-marks");
    git("commit", "-m", "Mark");
  }
  expect(gradebook()).toContain("#ada,,#\n#bob,7,#");
  git("merge", "by-kim", "-m", "Merge");
  expect((await mark(cwd, ...GRADEBOOK)).stdout).toContain("Applied 2 hand marks");
  expect(gradebook()).toContain("#ada,8,#\n#bob,7,#");
}, 60_000);

test("half a record is reported, and a damaged or newer one stops the marking", async () => {
  const cwd = folderOf(FILES);
  await mark(cwd, "--import-comments", "kim", "--marker", "kim");
  const folder = join(cwd, "a1-hand-marks");
  const file = join(
    folder,
    readdirSync(folder).find((name) => name.endsWith(".jsonl")),
  );
  appendFileSync(file, '{"version":');
  expect(await mark(cwd)).toMatchObject({ status: 0, stderr: expect.stringContaining("half of") });
  appendFileSync(file, "2}");
  expect(await mark(cwd)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(":2: this hand mark needs a later posn"),
  });
}, 60_000);
