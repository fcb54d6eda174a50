/** The marks of a class as a spreadsheet, with a row for each student. */
import { stringify } from "csv-stringify/sync";
import type { Assignment } from "../assignment/index.ts";
import type { Standing } from "./standings.ts";

export function marksCsv({ problems, outOf }: Assignment, standings: readonly Standing[]): string {
  const hasNames = standings.some(({ student }) => student.name !== undefined);
  const headings = [
    "student",
    "submission",
    ...problems.map(({ id }) => id),
    "submitted",
    "lateness",
    "marks",
    "out of",
    "look at",
    ...(hasNames ? ["name"] : []),
  ];
  const rows = standings.map(({ student, result, flags }) => [
    student.key,
    result?.submission,
    // A person fills in the column of a problem that is marked by hand.
    ...problems.map(({ kind }, index) =>
      kind === "transcript" ? "" : result?.problems[index]?.marks,
    ),
    result?.time === undefined ? "" : new Date(result.time).toISOString(),
    result || flags.length > 0 ? result?.lateness : "no submission",
    result?.marks,
    outOf,
    flags.join("; "),
    ...(hasNames ? [student.name] : []),
  ]);
  // Excel needs a byte-order mark to read names outside ASCII, and simpler readers trip over one.
  const bom = /\P{ASCII}/u.test(rows.join());
  return stringify([headings, ...rows], { escape_formulas: true, bom });
}
