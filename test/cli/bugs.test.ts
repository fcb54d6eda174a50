import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderOf, posn, rowsOf } from "./posn.ts";

const ADULT = "#lang htdp/bsl\n(define (adult? age) (>= age 18))\n";
const TESTS = "(check-expect (adult? 40) #true)\n(check-expect (adult? 4) #false)\n";

test("--bugs shows what the documentation says, and plants nothing in a file that fails", async () => {
  const cwd = folderOf({ "adult.rkt": ADULT + TESTS, "bad.rkt": `${ADULT}(check-expect 1 2)` });
  const docs = readFileSync("docs/bugs.md", "utf8");
  const { status, stdout } = await posn(["test", "--bugs", "adult.rkt"], { cwd });
  expect([status, docs]).toEqual([0, expect.stringContaining(`adult.rkt\n${stdout}\`\`\``)]);
  const rows = rowsOf(await posn(["test", "--bugs", "--json", "."], { cwd }));
  expect(rows.map(({ bugs }) => bugs)).toEqual([JSON.parse(/```json([^`]*)/.exec(docs)[1]), null]);
});

test("--check lists the bugs that students must catch, and those that no test does", async () => {
  const cwd = folderOf({
    "a/assignment.toml": `format = 1\ntitle = "A"\nsolution = "solution"
      [[problem]]\nid = "p"\nfile = "a.rkt"\nmarks = 1\nprovides = "adult?"\npublic = "p.rkt"
      [[problem]]\nid = "t"\nkind = "bugs"\nfile = "a.rkt"\nmarks = 1\nprovides = "adult?"
      right = "solution/a.rkt"`,
    "a/p.rkt": `#lang racket (require rackunit "a.rkt") (check-true (adult? 30)) (check-false (adult? 3))`,
    "a/solution/a.rkt": `${ADULT}${TESTS}(check-expect (adult? 18) #true)`,
  });
  const { status, stdout } = await posn(["mark", "a", "--check"], { cwd });
  expect(status).toBe(0);
  expect(stdout).toContain("t: students' tests must catch 4 planted bugs");
  expect(stdout).toContain("not caught: a.rkt:2: in adult?, >= becomes >\n    (adult? 18) gives");
});

test("a copy of Simon has its solution with it, in which its tests catch every bug", async () => {
  const cwd = folderOf();
  await posn(["mark", "--init", "a", "--from", "simon"], { cwd });
  expect(readFileSync(join(cwd, "a/assignment.toml"), "utf8")).not.toContain("examples");
  const { stdout } = await posn(["mark", "a", "--check"], { cwd });
  expect(stdout).toMatch(/The tests catch (\d\d+) of \1 bugs planted in the solution.\n$/);
}, 120_000);
