/** The marks of a class as a spreadsheet, with a row for each student. */
import { stringify } from "csv-stringify/sync";
import type { Assignment } from "../assignment/index.ts";
import type { Result } from "../late/deadlines.ts";
import { flagsOf, type ProblemMarks } from "../marks.ts";

export function marksCsv({ problems, outOf }: Assignment, results: readonly Result[]): string {
  const headings = [
    "student",
    "submission",
    ...problems.map(({ id }) => id),
    "submitted",
    "lateness",
    "marks",
    "out of",
    "look at",
  ];
  const rows = results
    .filter(({ counts }) => counts)
    .map((result) => [
      result.student,
      result.submission,
      // A person fills in the column of a problem that is marked by hand.
      ...problems.map(({ kind }, index) =>
        kind === "transcript" ? "" : (result.problems[index] as ProblemMarks).marks,
      ),
      result.time === undefined ? "" : new Date(result.time).toISOString(),
      result.lateness ?? "",
      result.marks,
      outOf,
      flagsOf(result).join("; "),
    ]);
  // Excel needs a byte-order mark to read names outside ASCII, and simpler readers trip over one.
  const bom = /\P{ASCII}/u.test(rows.join());
  return stringify([headings, ...rows], { escape_formulas: true, bom });
}
