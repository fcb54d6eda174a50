/** The marks of a class as a spreadsheet, with a row for each student. */
import { stringify } from "csv-stringify/sync";
import type { Assignment } from "../assignment/index.ts";
import { NOT_YET } from "../hand/result.ts";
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
  const rows = standings.map(({ student, result, flags, awaiting }) => [
    student.key,
    result?.submission,
    ...problems.map(({ kind }, index) => {
      const { marks, outOf, awaiting } = result?.problems[index] ?? {};
      return awaiting || (kind === "transcript" && !outOf) ? "" : marks;
    }),
    result?.time === undefined ? "" : new Date(result.time).toISOString(),
    result || flags.length > 0 ? result?.lateness : "no submission",
    // Part of a total must not pass for all of it.
    awaiting.length > 0 ? "" : result?.marks,
    outOf,
    [...flags, ...awaiting.map((id) => `${id}: ${NOT_YET}`)].join("; "),
    ...(hasNames ? [student.name] : []),
  ]);
  // Excel needs a byte-order mark to read names outside ASCII, and simpler readers trip over one.
  const bom = /\P{ASCII}/u.test(rows.join());
  return stringify([headings, ...rows], { escape_formulas: true, bom });
}
