/** The files that marking a class gives. */
import type { Assignment } from "../assignment/index.ts";
import { groupedBy } from "../grouping.ts";
import { marksCsv } from "./csv.ts";
import { feedbackOf } from "./feedback.ts";
import { feedbackPageOf } from "./feedback-page.ts";
import { reportOf } from "./report.ts";
import { comparisonPageOf } from "./report-copies.ts";
import { Links, PAGES_FOLDER, REPORT_FILE } from "./report-links.ts";
import { submissionPageOf } from "./report-submission.ts";
import type { Result } from "./result.ts";
import { returnedZipOf } from "./returned.ts";
import type { MarkedClass } from "./standings.ts";

export { PAGES_FOLDER, REPORT_FILE };
export const MARKS_FILE = "marks.csv";
export const FEEDBACK_FOLDER = "feedback";
export const RETURNED_FILE = "feedback-for-lms.zip";
export const GRADEBOOK_FILE = "gradebook.csv";

/** A file's path in the folder of results, and its text or bytes, in pieces. */
export type ResultFile = readonly [path: string, pieces: Iterable<string | Uint8Array>];

/** Each file is made only when it is asked for, so a large class is never in memory twice. */
export function* resultFilesOf(
  assignment: Assignment,
  marked: MarkedClass,
  gradebook?: Uint8Array,
): Generator<ResultFile> {
  const { results, standings, copies } = marked;
  const links = new Links(results, copies);
  for (const result of results) {
    const stem = `${FEEDBACK_FOLDER}/${links.stems.get(result.submission)}`;
    yield [`${stem}.txt`, [feedbackOf(assignment, result)]];
    yield [`${stem}.html`, [feedbackPageOf(assignment, result)]];
  }
  if (isFromLms(results)) yield [RETURNED_FILE, returnedZipOf(assignment, results)];
  yield [MARKS_FILE, [marksCsv(assignment, standings)]];
  if (gradebook) yield [GRADEBOOK_FILE, [gradebook]];
  yield [REPORT_FILE, [reportOf(assignment, marked, links)]];
  for (const [stem, page] of reportPagesOf(assignment, marked, links))
    yield [`${PAGES_FOLDER}/${stem}.html`, [page]];
}

export function isFromLms(submissions: Iterable<Pick<Result, "origin">>): boolean {
  return [...submissions].some(({ origin }) => origin !== undefined);
}

function* reportPagesOf(
  assignment: Assignment,
  { results, copies }: MarkedClass,
  links: Links,
): Generator<readonly [stem: string | undefined, page: string]> {
  const leadsOf = groupedBy(links.leads.keys(), (lead) => lead.flatMap((side) => side.submissions));
  for (const result of results) {
    const leads = leadsOf.get(result.submission) ?? [];
    yield [links.stems.get(result.submission), submissionPageOf(assignment, result, leads, links)];
  }
  const sourcesOf = new Map(results.map(({ submission, sources }) => [submission, sources]));
  for (const [lead, stem] of links.leads) {
    const sources = lead.map(({ submissions: [first] }) => sourcesOf.get(first) ?? []);
    const matches = copies?.partsOf(lead) ?? [];
    yield [stem, comparisonPageOf(assignment.title, lead, matches, sources, links)];
  }
}
