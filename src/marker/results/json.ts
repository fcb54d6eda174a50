import type { Assignment } from "../assignment/index.ts";
import type { Result } from "../late/deadlines.ts";
import { flagsOf } from "../marks.ts";

/** The line of JSON for one submission. It shows the secret tests. */
export function jsonLineOf({ outOf }: Assignment, result: Result): string {
  const { submission, student, marks, time, lateness = null, counts } = result;
  const submitted = time === undefined ? null : new Date(time).toISOString();
  const problems = result.problems.map(({ frames: _, ...problem }) => problem);
  const row = {
    submission,
    marks,
    outOf,
    student,
    submitted,
    lateness,
    counts,
    flags: flagsOf(result),
    problems,
  };
  return `${JSON.stringify(row)}\n`;
}
