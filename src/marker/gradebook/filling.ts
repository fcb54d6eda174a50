/** Puts a class's marks in an LMS's gradebook. */
import { groupedBy } from "../grouping.ts";
import { NOT_YET } from "../hand/result.ts";
import type { Notice } from "../intake/receipt.ts";
import { rounded } from "../marks.ts";
import { described } from "../people/person.ts";
import type { Standing } from "../results/standings.ts";
import { withColumn } from "../sheets/editing.ts";
import { cellOf, columnsNamed, type Row } from "../sheets/sheet.ts";
import { type Gradebook, numberIn } from "./column.ts";
import type { Enrolment } from "./enrolment.ts";

export interface Filled {
  readonly bytes: Uint8Array;
  /** How many students' marks it was given. */
  readonly count: number;
  /** Who was left as they were, and whose mark has changed. */
  readonly notices: readonly Notice[];
}

/** What becomes of one student: the mark that they are given, if any, and what staff are told. */
interface Outcome {
  readonly mark?: number;
  readonly message?: string;
  readonly detail?: string;
}

const EXCUSED = /^(ex|excused|exempt(ed)?)$/i;
const NO = /^(no|non|nein|não|nee|nie|nej|nei|ne|ei|нет)$/iu;

export function filledIn(
  gradebook: Gradebook,
  enrolments: readonly Enrolment[],
  standings: readonly Standing[],
): Filled {
  const rowsOf = new Map(enrolments.map(({ student, rows }) => [student.key, rows]));
  const point = decimalMarkOf(gradebook);
  const values = new Map<Row, string>();
  const outcomes = standings.map((standing) => {
    const rows = rowsOf.get(standing.student.key) ?? [];
    const outcome = outcomeOf(standing, rows, gradebook);
    if (outcome.mark !== undefined)
      for (const row of rows) values.set(row, String(outcome.mark).replace(".", point));
    return { ...outcome, name: described(standing.student) + (outcome.detail ?? "") };
  });
  const told = groupedBy(outcomes, ({ message }) => (message === undefined ? [] : [message]));
  return {
    bytes: withColumn(gradebook, gradebook.column, values),
    count: outcomes.filter(({ mark }) => mark !== undefined).length,
    notices: [...told].map(([message, all]) => ({ message, names: all.map(({ name }) => name) })),
  };
}

function outcomeOf(
  { result, flags, awaiting }: Standing,
  rows: readonly Row[],
  gradebook: Gradebook,
): Outcome {
  const { column, factor, lms, outOf = Number.POSITIVE_INFINITY } = gradebook;
  const [row] = rows;
  if (row === undefined)
    return result ? { message: "These have marks, but no row in the gradebook" } : {};
  const left = (why: string): Outcome => ({
    message: `These ${why}, so the gradebook has them as they were`,
  });
  const was = cellOf(row, column);
  if (rows.some((each) => EXCUSED.test(cellOf(each, column)))) return left("are excused");
  if (flags.length > 0) return left("need a look");
  if (awaiting.length > 0) return left(`are ${NOT_YET}`);
  // The class has its own list of those who handed in nothing.
  if (result === undefined) return {};
  if (isLocked(row, gradebook)) return left("have a locked mark");
  const mark = rounded(result.marks * factor);
  if (lms === "Moodle" && mark > outOf)
    return {
      mark,
      message: "These have more than the maximum, which Moodle will not import",
      detail: `: ${mark}`,
    };
  if ((numberIn(was) ?? mark) === mark) return { mark };
  return {
    mark,
    message: "These had another mark in the gradebook",
    detail: `: ${was}, now ${mark}`,
  };
}

/** Moodle says whether a grade can be changed two columns after it, in the site's language. */
function isLocked(row: Row, { lms, headings, column }: Gradebook): boolean {
  const [named] = columnsNamed(headings, ["gradecanbechanged"]);
  return lms === "Moodle" && NO.test(cellOf(row, named ?? column + 2));
}

/**
 * The decimal mark that the file already uses. If it has no decimals, a file that is separated by
 * semicolons gets a comma.
 */
function decimalMarkOf({ rows, delimiter }: Gradebook): string {
  const marks = rows.flatMap(({ cells }) => cells.filter((cell) => /^\d+[.,]\d\d?$/.test(cell)));
  if (marks.length === 0) return delimiter === ";" ? "," : ".";
  return marks.some((mark) => mark.includes(".")) ? "." : ",";
}
