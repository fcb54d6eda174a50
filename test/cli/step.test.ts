import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { folderOf, launch, POSN, posn, rowsOf, start } from "./posn.ts";

const SCORE = `#lang htdp/bsl
(define (score right most) (- (* 2 right) most))
(score (+ 1 1) 3)
(/ 1 0)`;
const ENDLESS = "#lang htdp/bsl\n(define (up n) (up (+ n 1)))\n(up 0)";

const step = (source, args = [], input = "") =>
  posn(["step", "a.rkt", ...args], { cwd: folderOf({ "a.rkt": source }), input });

describe("through a pipe", () => {
  test("the steps are a calculation, and an error is the last of them", async () => {
    const { status, stdout } = await step(SCORE);
    expect(stdout).toContain(
      "; line 3\n   (score (+ 1 1) 3)\n== (score 2 3)\n== (- (* 2 2) 3)\n== (- 4 3)\n== 1\n\n; line 4\n   (/ 1 0)\na.rkt:4:0: /: division by zero\n",
    );
    expect(status).toBe(1);
  });

  test("--json from a line writes only records", async () => {
    expect(rowsOf(await step(SCORE, ["--json", "--line", "4"]))).toEqual([
      { before: "(/ 1 0)", error: "/: division by zero" },
    ]);
  });

  test("an endless program ends quietly when its reader leaves", async () => {
    const session = start(["step", "a.rkt"], folderOf({ "a.rkt": ENDLESS }));
    await session.sees("== (up 2)");
    session.child.stdout.destroy();
    expect(await session.ended).toMatchObject({ status: 0, stderr: "" });
  });

  test.each([
    [ENDLESS, ["--timeout", "0.1"], 1, "did not finish within 0.1 seconds"],
    ["#lang racket\n1", [], 1, "not for #lang racket"],
    ["#lang htdp/bsl\n(f 1)", ["--json"], 1, "f: this function is not defined"],
    [SCORE, ["--line", "99"], 2, "no step reaches line 99"],
    [SCORE, ["--line", "x"], 2, "--line takes a line number"],
  ])("what cannot be stepped is explained (%#)", async (source, args, status, message) => {
    const outcome = await step(source, args);
    expect(outcome.stderr).toContain(message);
    expect(outcome.status).toBe(status);
  });

  test("the quiz judges each answer, and keeps the score", async () => {
    const answers = "(score 2\n 3)\n(- 4 3]\n(- 4 3)\n\n1\nerror\n";
    const { stdout } = await step(SCORE, ["--quiz"], answers);
    expect(stdout).toMatch(
      /Right\..*Try again\..*Not quite\. \(score 2 3\) was due, and it becomes \(- \(\* 2 2\) 3\).*== \(- «4» 3\).*3 of 5 steps right\./s,
    );
  });
});

/** util-linux's `script` gives a command a terminal. */
const hasScript = spawnSync("script", ["--version"]).status === 0;

describe.runIf(hasScript)("on a terminal", () => {
  const onTerminal = (command, source) =>
    launch(
      "script",
      ["-qefc", `'${process.execPath}' '${POSN}' ${command} a.rkt`, "/dev/null"],
      folderOf({ "a.rkt": source }),
    );

  test("keys move among the steps", async () => {
    const session = onTerminal("step", SCORE);
    await session.sees("(score «(+ 1 1)» 3)");
    for (const [keys, text] of [
      ["\r", "== «(- (* 2 2) 3)»"],
      ["o", "== «1»"],
      ["b", "Step 2"],
      ["g4\r", "division by zero"],
      ["n", "That was the last step."],
    ]) {
      session.child.stdin.write(keys);
      await session.sees(text);
    }
    session.child.stdin.write("q");
    expect((await session.ended).status).toBe(1);
  });

  test("Ctrl-C stops an endless jump, and the steps go on", async () => {
    const session = onTerminal("step", ENDLESS);
    await session.sees("q quit");
    for (const [keys, text] of [
      ["o", "Ctrl-C stops"],
      ["\u0003", "the program was stopped"],
      ["n", "Step 2"],
    ]) {
      session.child.stdin.write(keys);
      await session.sees(text);
    }
    session.child.stdin.write("\u0003");
    expect((await session.ended).status).toBe(0);
  });

  test("a printed image is followed by the path of its PNG, but not through a pipe", async () => {
    const source = "#lang htdp/bsl\n(require posn/cells)\n(draw-cells (list 1 2))";
    const { stdout } = await onTerminal("run", source).ended;
    const [, path] = /#<image>\r\n; (.*\.png)\r\n/.exec(stdout);
    expect(readFileSync(path).toString("latin1", 1, 4)).toBe("PNG");
    const piped = await posn(["run", "a.rkt"], { cwd: folderOf({ "a.rkt": source }) });
    expect(piped.stdout).toBe("#<image>\n");
  });
});
