import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { expect, test } from "vitest";
import { parseTranscript } from "../../src/marker/transcript/index.ts";
import { posn, rowsOf } from "../cli/posn.ts";

const SUITE = "examples/simon-tests.txt";

test("the worked answers pass their own tests", async () => {
  const result = await posn(["test", "--json", "examples/racket"]);
  const tested = rowsOf(result).filter(({ tests }) => tests > 0);
  expect(result.status).toBe(0);
  expect(tested.map(({ file, tests }) => [basename(file), tests])).toEqual([
    ["invaders.rkt", 39],
    ["lists-and-trees.rkt", 49],
    ["testsimon.rkt", 18],
  ]);
});

test("the Simon suite is ten different tests, numbered, described and set apart by asterisks", () => {
  const tests = parseTranscript(readFileSync(SUITE, "utf8"));
  expect(tests.map(({ number }) => number)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
  expect(tests.every((each) => each.followsAsterisks && each.description !== "")).toBe(true);
  expect(new Set(tests.map(({ lines }) => lines.join())).size).toBe(10);
});

test.each(["posn/simon", "examples/racket/simon.rkt"])(
  "that suite passes against %s",
  async (module) => {
    expect(await posn(["transcript", SUITE, "--against", module])).toMatchObject({
      status: 0,
      stdout: `${SUITE}: 10 tests passed\n`,
    });
  },
);
