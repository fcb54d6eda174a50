/** Runs the built command, on files that a test makes. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { expect, onTestFinished } from "vitest";

export const POSN = resolve("dist/cli/posn.cjs");

/** A new folder that holds `files`, and is removed after the test. */
export function folderOf(files = {}) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "posn-test-")));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

/** Starts `command`, whose home and temporary files are in `cwd` if that is given. */
export function launch(command, args, cwd) {
  const folders = cwd && { HOME: cwd, TMPDIR: cwd, USERPROFILE: cwd, TEMP: cwd };
  const env = { ...process.env, NO_COLOR: "1", ...folders };
  const child = spawn(command, args, { cwd, env });
  const printed = { stdout: "", stderr: "" };
  let seen = 0;
  for (const stream of ["stdout", "stderr"]) {
    child[stream].setEncoding("utf8").on("data", (text) => {
      printed[stream] += text;
    });
  }
  child.stdin.on("error", () => {});
  onTestFinished(() => void child.kill());
  return {
    child,
    printed,
    ended: once(child, "close").then(([status, signal]) => ({ status, signal, ...printed })),
    /** Waits for `text` to be printed, after whatever was last waited for. */
    async sees(text) {
      await expect.poll(() => printed.stdout.slice(seen), { timeout: 30_000 }).toContain(text);
      seen = printed.stdout.indexOf(text, seen) + text.length;
    },
  };
}

export function start(args, cwd) {
  return launch(process.execPath, [POSN, ...args], cwd);
}

/** The status and output of `posn ...args`. */
export function posn(args, { cwd, input = "" } = {}) {
  const { child, ended } = start(args, cwd);
  child.stdin.end(input);
  return ended;
}

export function rowsOf({ stdout }) {
  return stdout
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
}
