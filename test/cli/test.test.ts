import { mkdirSync, readFileSync, renameSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderOf, posn, rowsOf, start } from "./posn.ts";

const bsl = (text) => `#lang htdp/bsl\n${text}\n`;
const FILES = {
  "good.rkt": bsl("(check-expect (+ 1 1) 2)\n(+ 1 2)"),
  "bad.rkt": bsl("(check-expect (list 1 (make-posn 2 3)) (list 1 (make-posn 2 4)))"),
  "typo.rkt": bsl("(define (area r) r)\n(aera 1)"),
  "bare.scm": "(check-expect 1 1)",
};

test.each([
  [["good.rkt"], 0, "3\ngood.rkt: 1 test passed\n"],
  [["bad.rkt"], 1, "They first differ at the y of the second item: 3 instead of 4."],
  [
    ["typo.rkt"],
    1,
    "typo.rkt:3:1: aera: this function is not defined\n   3 | (aera 1)\n     |  ^^^^\n  hint: Did you mean area?",
  ],
  [["bare.scm"], 1, "#lang htdp/bsl"],
  [["bare.scm", "--lang", "bsl"], 0, "1 test passed"],
  [["missing.rkt", "good.rkt"], 2, "good.rkt: 1 test passed"],
  [["."], 1, "1 of 4 files passed; 1 of 2 tests passed"],
  [["good.rkt", "--timeout", "soon"], 2, ""],
])("posn test %j exits with %i", async (args, status, text) => {
  const result = await posn(["test", ...args], { cwd: folderOf(FILES) });
  expect(result).toMatchObject({ status, stdout: expect.stringContaining(text) });
  expect(result.stderr === "").toBe(status !== 2);
});

test("--json writes a line for each file, and nothing else", async () => {
  const args = ["test", "--json", "good.rkt", "bad.rkt", "typo.rkt"];
  expect(rowsOf(await posn(args, { cwd: folderOf(FILES) }))).toMatchObject([
    { file: "good.rkt", status: "passed", tests: 1, failed: 0, output: "3\n", error: null },
    { status: "failed", failed: 1, violations: 0, failures: [{ line: 2, column: 0 }] },
    { status: "syntax-error", error: { line: 3, column: 1, hint: "Did you mean area?" } },
  ]);
});

test("links that lead back into a folder do not repeat its files", async () => {
  const cwd = folderOf({ "good.rkt": FILES["good.rkt"] });
  for (const name of ["a", "b", "c"]) symlinkSync(cwd, join(cwd, name), "junction");
  expect((await posn(["test", "."], { cwd })).stdout).toBe("3\ngood.rkt: 1 test passed\n");
});

test("--json holds no character that a terminal would obey", async () => {
  const cwd = folderOf({ "a.rkt": '#lang racket (display "\\u9b\\u202e")' });
  const result = await posn(["test", "--json", "a.rkt"], { cwd });
  expect(result.stdout).toMatch(/^[ -~]+\n$/);
  expect(rowsOf(result)[0].output).toBe("\u009b\u202e");
});

test("a failure shows where long strings and lists part, and a picture of two images", async () => {
  const program = bsl(`(require 2htdp/image)
    (check-expect (string-append (replicate 300 "a") "bc") (string-append (replicate 300 "a") "xc"))
    (check-expect (range 0 300 1) (range 0 301 1))
    (check-expect (circle 9 "solid" "red") (circle 9 "solid" "blue"))`);
  const { stdout } = await posn(["test", "a.rkt"], { cwd: folderOf({ "a.rkt": program }) });
  expect(stdout).toContain('From index 300 the string has "bc" instead of "xc".');
  expect(stdout).toContain("The list's length is 300 instead of 301.");
  const [, picture] = /where they differ: (.+)/.exec(stdout);
  expect(readFileSync(picture).toString("latin1", 1, 4)).toBe("PNG");
});

test("many files are reported in order, exactly as they are a few at a time", async () => {
  const cwd = folderOf(FILES);
  const few = [...Object.keys(FILES), "missing.rkt"];
  const once = await posn(["test", "--json", ...few], { cwd });
  const many = await posn(["test", "--json", ...few, ...few, ...few], { cwd });
  expect(many).toEqual({ ...once, stdout: once.stdout.repeat(3), stderr: once.stderr.repeat(3) });
});

test("--watch follows required files through saving, renaming, deleting and coming back", async () => {
  const library = (x) => `#lang racket\n(provide x) (define x ${x})`;
  const main = (x) => bsl(`(require "../lib/x.rkt") (check-expect x ${x})`);
  const folder = folderOf({ "app/main.rkt": main(1), "lib/x.rkt": library(1) });
  const at = (name) => join(folder, name);
  const watching = start(["test", "--watch", "main.rkt"], at("app"));
  await expect.poll(() => watching.printed.stderr, { timeout: 30_000 }).toContain("Watching");
  await watching.sees("1 test passed");
  writeFileSync(at("lib/x.rkt"), library(2));
  await watching.sees("1 of 1 test failed");
  writeFileSync(at("app/saved"), main(2));
  renameSync(at("app/saved"), at("app/main.rkt"));
  await watching.sees("1 test passed");
  rmSync(at("lib/x.rkt"));
  await watching.sees("cannot open module file");
  writeFileSync(at("lib/x.rkt"), library(2));
  await watching.sees("1 test passed");
});

test.skipIf(process.platform === "win32").each([
  ["a folder", "week/a1", "."],
  ["a file", "week/a1/a.rkt", "."],
  ["the current folder", ".", "week/a1"],
])("--watch of %s goes on once its folder is deleted and made again", async (_, path, cwd) => {
  const program = (x) => bsl(`(check-expect 1 ${x})`);
  const folder = folderOf({ "week/a1/a.rkt": program(1) });
  const at = (name) => join(folder, name);
  const watching = start(["test", "--watch", path], at(cwd));
  await expect.poll(() => watching.printed.stderr, { timeout: 30_000 }).toContain("Watching");
  await watching.sees("1 test passed");
  rmSync(at("week"), { recursive: true });
  mkdirSync(at("week/a1"), { recursive: true });
  writeFileSync(at("week/a1/a.rkt"), program(2));
  await watching.sees("1 of 1 test failed");
  writeFileSync(at("week/a1/a.rkt"), program(1));
  await watching.sees("1 test passed");
});
