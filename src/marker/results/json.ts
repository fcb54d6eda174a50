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
  // JSON lets some control characters stand as they are, which a terminal would obey.
  const escaped = (character: string): string =>
    `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return `${JSON.stringify(row).replace(/[\p{Cc}\p{Bidi_Control}]/gu, escaped)}\n`;
}
