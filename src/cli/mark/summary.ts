/** What `posn mark` tells staff in the terminal. */
import { join } from "node:path";
import type { Assignment } from "../../marker/assignment/index.ts";
import type { Notice } from "../../marker/intake/receipt.ts";
import { flagsOf } from "../../marker/marks.ts";
import {
  FEEDBACK_FOLDER,
  GRADEBOOK_FILE,
  isFromLms,
  MARKS_FILE,
  REPORT_FILE,
  RETURNED_FILE,
} from "../../marker/results/files.ts";
import type { Result } from "../../marker/results/result.ts";
import { isReturnable } from "../../marker/results/returned.ts";
import type { MarkedClass } from "../../marker/results/standings.ts";
import { type Statistics, statisticsOf } from "../../marker/results/statistics.ts";
import { counted } from "../../racket/engine/wording.ts";
import { complain, inert, type Paint, painterFor } from "../terminal/terminal.ts";

const MOST_NAMED = 10;

/** Says the start of a notice, which the report has whole. */
export function warnOf({ message, names }: Notice): void {
  const more = names.length > MOST_NAMED ? ` and ${names.length - MOST_NAMED} more` : "";
  const lowered = message.replace(/^Th/, "th");
  complain(`${lowered}: ${oneLine(names.slice(0, MOST_NAMED).join("; "))}${more}`);
}

/** How the class did, who needs a look, and where in `out` the results are. */
export function summaryOf(
  assignment: Assignment,
  { results, standings, copies }: MarkedClass,
  out: string,
  handFolder: string,
  inGradebook?: number,
): string {
  const paint = painterFor(process.stdout);
  const statistics = statisticsOf(assignment, standings);
  const { students, mean, median, awaiting } = statistics;
  const from = students !== results.length ? ` from ${counted(students, "student")}` : "";
  const marked = `marked ${counted(results.length, "submission")}${from}`;
  const hasTimes = results.some(({ lateness }) => lateness !== undefined);
  return [
    paint("bold", `${oneLine(assignment.title)}: ${marked}`),
    `Mean ${mean} and median ${median}${awaiting > 0 ? " so far" : ""}, of ${assignment.outOf}.`,
    ...problemLines(statistics),
    ...latenessLines(assignment, statistics, hasTimes),
    ...handLines(results, awaiting, handFolder, paint),
    ...flagLines(results, paint),
    ...(copies && copies.groups.length > 0
      ? [
          `${copies.similar.size} submissions are much like another. The report sets them side by side.`,
        ]
      : []),
    `Wrote ${join(out, MARKS_FILE)}, ${join(out, REPORT_FILE)} and ${join(out, FEEDBACK_FOLDER)}.`,
    ...(isFromLms(results) ? returnedLines(results, join(out, RETURNED_FILE)) : []),
    ...(inGradebook === undefined
      ? []
      : [`Put the marks of ${counted(inGradebook, "student")} in ${join(out, GRADEBOOK_FILE)}.`]),
  ].join("\n");
}

function returnedLines(results: readonly Result[], zip: string): string[] {
  const names = results.flatMap((result) => (isReturnable(result) ? [] : result.submission));
  const leftOut = `It leaves out these, whose files cannot hold feedback: ${oneLine(names.join("; "))}`;
  return [`The feedback for the LMS is in ${zip}.`, ...(names.length > 0 ? [leftOut] : [])];
}

function problemLines({ problems }: Statistics): string[] {
  const width = Math.max(...problems.map(({ problem }) => problem.id.length));
  return problems.map(({ problem, outOf, mean, full, none }) => {
    const average = `mean ${mean.toFixed(1).padStart(4)} of ${String(outOf).padEnd(3)}`;
    return `  ${problem.id.padEnd(width)}  ${average} ${full} with full marks, ${none} with none`;
  });
}

function latenessLines(
  { deadlines }: Assignment,
  { late, students }: Statistics,
  hasTimes: boolean,
): string[] {
  if (!deadlines)
    return hasTimes ? ["The assignment has no deadlines, so nothing counts as late."] : [];
  if (!hasTimes) return ["No times were given (--times), so nothing counts as late."];
  return [`${late} of ${counted(students, "student")} came late.`];
}

function handLines(
  results: readonly Result[],
  awaiting: number,
  folder: string,
  paint: Paint,
): string[] {
  const given = results.flatMap(({ problems }) => problems.filter(({ hand }) => hand)).length;
  const waiting = `No total yet for ${counted(awaiting, "student")}, whose work is still to be marked with --by-hand.`;
  return [
    ...(given > 0 ? [`Applied ${counted(given, "hand mark")} from ${oneLine(folder)}.`] : []),
    ...(awaiting > 0 ? [paint("yellow", waiting)] : []),
  ];
}

function flagLines(results: readonly Result[], paint: Paint): string[] {
  const flagged = results.filter((result) => flagsOf(result).length > 0);
  if (flagged.length === 0) return [];
  const named = flagged.slice(0, MOST_NAMED);
  return [
    paint("yellow", `A person must look at ${counted(flagged.length, "submission")}:`),
    ...named.map((result) => `  ${oneLine(`${result.submission}: ${flagsOf(result)[0]}`)}`),
    ...(flagged.length > named.length ? ["  and more, which the report lists"] : []),
  ];
}

function oneLine(text: string): string {
  return inert(text.replace(/\s+/g, " "));
}
