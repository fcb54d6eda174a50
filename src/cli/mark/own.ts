/** Marks one submission: a student's own with the public tests, or an upload on Gradescope. */
import { readFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { isBonus } from "../../marker/assignment/index.ts";
import type { Receipt } from "../../marker/intake/receipt.ts";
import { publicFeedbackOf } from "../../marker/results/feedback.ts";
import { readMetadata, verdictOf } from "../../marker/results/gradescope.ts";
import { jsonOf } from "../../marker/results/json.ts";
import { type Result, resultOf } from "../../marker/results/result.ts";
import { graderOf } from "../../node/grader.ts";
import { writeWhole } from "../../node/whole-file.ts";
import { EXIT_FAILED } from "../exit.ts";
import { inert, jsonLine } from "../terminal/terminal.ts";
import { entriesAt, type OpenAssignment, openAssignment, withPool } from "./assignment.ts";
import type { MarkOptions } from "./options.ts";

/** `posn mark --public`. It writes no file. */
export async function markOwn(
  open: OpenAssignment,
  path: string,
  { json }: MarkOptions,
): Promise<void> {
  const { assignment } = open;
  const result = await markOne(open, path, undefined);
  process.stdout.write(
    json ? jsonLine(jsonOf(assignment, result)) : inert(publicFeedbackOf(assignment, result)),
  );
  const hasFailed = assignment.problems.some((problem, index) => {
    const { tests = [], findings = [] } = result.problems[index] ?? {};
    const isUntried = tests.length === 0 && findings.length > 0;
    // Nobody has to try a bonus.
    return tests.some(({ passed }) => !passed) || (isUntried && !isBonus(problem));
  });
  if (hasFailed) process.exitCode = EXIT_FAILED;
}

/** What an autograder's `run_autograder` does. `root` is Gradescope's /autograder. */
export async function markUpload(root: string): Promise<void> {
  const open = await openAssignment(join(root, "source", "assignment"), {});
  const upload = readMetadata(readFileSync(join(root, "submission_metadata.json"), "utf8"));
  const result = await markOne(open, join(root, "submission"), upload.receipt);
  const grader = graderOf(open.source.contents);
  const { results, forStaff } = verdictOf(open.assignment, result, upload, grader);
  writeWhole(join(root, "results", "results.json"), JSON.stringify(results));
  console.log(inert(forStaff));
}

async function markOne(
  open: OpenAssignment,
  path: string,
  receipt: Receipt | undefined,
): Promise<Result> {
  const handin = { name: basename(resolve(path)), entries: await entriesAt(path) };
  const marks = await withPool(open, { frames: false }, (pool) => pool.mark(handin));
  return resultOf(handin.name, marks, receipt, open.assignment);
}
