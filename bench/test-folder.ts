/**
 * `posn test` against `raco test` on a folder of coursework, both on all cores:
 * npm run script -- bench/test-folder.ts [FILES]
 */
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";

const TARGET = 50;
const COURSEWORK = ["lists-and-trees.rkt", "invaders.rkt"];
const HEADER_LINES = 3;

/** A copy of `text` whose code is like no other's, so that nothing compiled can be used again. */
function variant(text: string, index: number): string {
  const extra = `(define COPY (+ 0 ${"1 ".repeat(index + 1)})) (check-expect COPY ${index + 1})`;
  return text.split("\n").toSpliced(HEADER_LINES, 0, extra).join("\n");
}

/** Runs a command, and gives its seconds and the number of tests that `pattern` finds passed. */
function timed(command: readonly string[], pattern: RegExp): { seconds: number; passed: number } {
  const [program = "", ...args] = command;
  const start = performance.now();
  const { stdout, error } = spawnSync(program, args, { encoding: "utf8" });
  if (error) throw error;
  const passed = [...stdout.matchAll(pattern)].reduce((sum, found) => sum + Number(found[1]), 0);
  return { seconds: (performance.now() - start) / 1000, passed };
}

const count = Number(process.argv[2] ?? 200);
const folder = mkdtempSync(join(tmpdir(), "posn-bench-"));
try {
  for (let index = 0; index < count; index++) {
    const name = COURSEWORK[index % COURSEWORK.length] as string;
    const text = readFileSync(join("examples/racket", name), "utf8");
    writeFileSync(join(folder, `${index}-${name}`), variant(text, index));
  }
  const posn = timed(
    [process.execPath, "dist/cli/posn.cjs", "test", folder],
    /: (\d+) tests passed/g,
  );
  // 2htdp/universe needs a display.
  const display = process.platform === "linux" ? ["xvfb-run", "-a"] : [];
  const racoTest = ["raco", "test", "-j", String(availableParallelism()), folder];
  const raco = timed([...display, ...racoTest], /All (\d+) tests passed/g);
  if (posn.passed !== raco.passed) {
    throw new Error(`posn passed ${posn.passed} tests, and Racket ${raco.passed}`);
  }
  const times = `posn ${posn.seconds.toFixed(2)} s, raco test ${raco.seconds.toFixed(1)} s`;
  const ratio = (raco.seconds / posn.seconds).toFixed(0);
  console.log(`${count} files, ${posn.passed} tests: ${times}: ${ratio}x (target ${TARGET}x)`);
} finally {
  rmSync(folder, { recursive: true });
}
