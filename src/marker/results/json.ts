import type { Assignment } from "../assignment/index.ts";
import type { Result } from "../late/deadlines.ts";
import { flagsOf } from "../marks.ts";

/** What `--json` writes for one submission. It shows the secret tests. */
export function jsonOf({ outOf }: Assignment, result: Result): object {
  const { submission, student, marks, time, lateness = null, counts } = result;
  const submitted = time === undefined ? null : new Date(time).toISOString();
  const problems = result.problems.map(({ frames: _, ...problem }) => problem);
  return {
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
}
