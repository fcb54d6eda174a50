/** The files that marking a class gives. */
import type { Assignment } from "../assignment/index.ts";
import { portableNames } from "../file-names.ts";
import { marksCsv } from "./csv.ts";
import { feedbackOf } from "./feedback.ts";
import { illustratedFeedbackOf } from "./illustrated.ts";
import { reportOf } from "./report.ts";
import type { MarkedClass } from "./standings.ts";

export const MARKS_FILE = "marks.csv";
export const REPORT_FILE = "report.html";
export const FEEDBACK_FOLDER = "feedback";
export const GRADEBOOK_FILE = "gradebook.csv";

/** A file's path in the folder of results, and its text or bytes, in pieces. */
export type ResultFile = readonly [path: string, pieces: Iterable<string | Uint8Array>];

/** Each file is made only when it is asked for, so a large class is never in memory twice. */
export function* resultFilesOf(
  assignment: Assignment,
  marked: MarkedClass,
  gradebook?: Uint8Array,
): Generator<ResultFile> {
  const { results, standings } = marked;
  const names = portableNames(results.map(({ submission }) => submission));
  for (const [index, result] of results.entries()) {
    yield [`${FEEDBACK_FOLDER}/${names[index]}.txt`, [feedbackOf(assignment, result)]];
    const page = illustratedFeedbackOf(assignment, result);
    if (page) yield [`${FEEDBACK_FOLDER}/${names[index]}.html`, [page]];
  }
  yield [MARKS_FILE, [marksCsv(assignment, standings)]];
  if (gradebook) yield [GRADEBOOK_FILE, [gradebook]];
  yield [REPORT_FILE, reportOf(assignment, marked)];
}
