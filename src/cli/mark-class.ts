/** Marks a class, and writes its results. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Assignment } from "../marker/assignment/index.ts";
import {
  isNameOf,
  type Receipt,
  type Result,
  resultOf,
  withBestCounting,
} from "../marker/late/deadlines.ts";
import { Zone } from "../marker/late/zones.ts";
import { flagsOf, type Marks } from "../marker/marks.ts";
import { marksCsv } from "../marker/results/csv.ts";
import { feedbackOf } from "../marker/results/feedback.ts";
import { jsonLineOf } from "../marker/results/json.ts";
import { reportOf } from "../marker/results/report.ts";
import { statisticsOf } from "../marker/results/statistics.ts";
import { diskFiles } from "../node/files.ts";
import { type Class, classOf, holdsWork } from "../node/handins.ts";
import type { MarkingPool } from "../node/marking-pool.ts";
import { checkResultsFolder, type Output, writeResults } from "../node/results-folder.ts";
import { counted } from "../racket/values/wording.ts";
import { UsageError } from "./exit.ts";
import { entriesAt, type OpenAssignment, tryOut, withPool } from "./mark-assignment.ts";
import type { MarkOptions } from "./mark-options.ts";
import { isProgram } from "./paths.ts";
import { inert, painterFor } from "./terminal.ts";

const GRADESCOPE_TIMES = "submission_metadata.yml";
const MOST_NAMED = 10;

export async function markClass(
  open: OpenAssignment,
  path: string,
  out: string,
  options: MarkOptions,
): Promise<void> {
  const { assignment } = open;
  const found = await classAt(path, assignment);
  const receipts = await receiptsOf(found, assignment, options);
  checkResultsFolder(out);
  const marks = await withPool(open, { frames: true, size: options.jobs }, async (pool) => {
    await tryOut(open, pool);
    return markWithProgress(pool, found);
  });
  const results = withBestCounting(
    found.handins.map(({ name }, index) =>
      resultOf(name, marks[index] as Marks, receipts?.get(name), assignment),
    ),
  );
  writeResults(out, outputsOf(assignment, results));
  if (options.json)
    for (const result of results) process.stdout.write(jsonLineOf(assignment, result));
  else console.log(summaryOf(assignment, results, out));
}

async function classAt(path: string, { problems }: Assignment): Promise<Class> {
  const wanted = problems.map(({ file }) => file);
  const found = classOf(await entriesAt(path), wanted, diskFiles.kind(path) === "file");
  const isOneStudents = holdsWork(found.loose, wanted) && found.handins.length < 2;
  if (found.handins.length === 0 || isOneStudents) {
    const advice = isOneStudents ? "; to try one student's own folder, add --public" : "";
    throw new UsageError(`${path} should hold a folder or a zip for each submission${advice}`);
  }
  const strays = found.loose.filter((entry) => isProgram(entry.path)).map((entry) => entry.path);
  warn("these are in no submission's folder, so they were not marked", strays);
  return found;
}

/** Each submission's receipt, if the times are known. */
async function receiptsOf(
  { handins, loose }: Class,
  { deadlines, extensions }: Assignment,
  options: MarkOptions,
): Promise<ReadonlyMap<string, Receipt> | undefined> {
  const exported = loose.find(({ path }) => path === GRADESCOPE_TIMES);
  const bytes = options.times === undefined ? await exported?.read() : readFileSync(options.times);
  if (bytes === undefined) return undefined;
  const { readTimes } = await import("../marker/late/times.ts");
  const conventions = {
    order: options.dates,
    zone: deadlines?.zone === undefined ? undefined : new Zone(deadlines.zone),
  };
  const names = handins.map(({ name }) => name);
  const { receipts, strangers } = readTimes(
    options.times ?? GRADESCOPE_TIMES,
    new TextDecoder().decode(bytes),
    names,
    conventions,
  );
  const all = [...receipts.values()];
  warn("these have a time, but no submission", strangers);
  warn(
    "these have an extension, but no submission",
    Object.keys(extensions).filter((key) => !all.some((receipt) => isNameOf(key, receipt))),
  );
  return receipts;
}

function warn(message: string, names: readonly string[]): void {
  if (names.length === 0) return;
  const more = names.length > MOST_NAMED ? ` and ${names.length - MOST_NAMED} more` : "";
  console.error(`posn: ${message}: ${oneLine(names.slice(0, MOST_NAMED).join(", "))}${more}`);
}

async function markWithProgress(pool: MarkingPool, { handins }: Class): Promise<Marks[]> {
  if (!process.stderr.isTTY) return pool.markAll(handins, () => {});
  const { Presets, SingleBar } = await import("cli-progress");
  const format = "Marking {bar} {value} of {total}, {eta_formatted} to go";
  const bar = new SingleBar(
    { format, clearOnComplete: true, linewrap: true, gracefulExit: false },
    Presets.shades_classic,
  );
  bar.start(handins.length, 0);
  try {
    return await pool.markAll(handins, () => bar.increment());
  } finally {
    bar.stop();
  }
}

/** Staff may well read these files in a terminal, so they too hold no control character. */
function* outputsOf(assignment: Assignment, results: readonly Result[]): Generator<Output> {
  const taken = new Set<string>();
  for (const [index, result] of results.entries()) {
    const plain = result.submission.replace(/[^\p{L}\p{M}\p{N} _.,@()+-]/gu, "_").slice(0, 60);
    const name = taken.has(plain.toLowerCase()) ? `${plain}~${index + 1}` : plain;
    taken.add(plain.toLowerCase());
    yield [`feedback/${name}.txt`, [inert(feedbackOf(assignment, result))]];
  }
  yield ["marks.csv", [inert(marksCsv(assignment, results))]];
  yield ["report.html", inertly(reportOf(assignment, results))];
}

function* inertly(pieces: Iterable<string>): Generator<string> {
  for (const piece of pieces) yield inert(piece);
}

function summaryOf(assignment: Assignment, results: readonly Result[], out: string): string {
  const paint = painterFor(process.stdout);
  const { students, mean, median, late, problems } = statisticsOf(assignment, results);
  const width = Math.max(...problems.map(({ problem }) => problem.id.length));
  const flagged = results.filter((result) => flagsOf(result).length > 0);
  const from = students < results.length ? ` from ${counted(students, "student")}` : "";
  const hasTimes = results.some(({ time }) => time !== undefined);
  const lateness = hasTimes
    ? `${late} of ${counted(students, "student")} came late.`
    : "No times were given (--times), so nothing counts as late.";
  return [
    paint(
      "bold",
      `${oneLine(assignment.title)}: marked ${counted(results.length, "submission")}${from}`,
    ),
    `Mean ${mean} and median ${median}, of ${assignment.outOf}.`,
    ...problems.map(
      ({ problem, outOf, mean, full, none }) =>
        `  ${problem.id.padEnd(width)}  mean ${mean.toFixed(1).padStart(4)} of ${`${outOf}`.padEnd(3)} ${full} with full marks, ${none} with none`,
    ),
    ...(assignment.deadlines ? [lateness] : []),
    ...(flagged.length > 0
      ? [paint("yellow", `A person must look at ${counted(flagged.length, "submission")}:`)]
      : []),
    ...flagged
      .slice(0, MOST_NAMED)
      .map((result) => `  ${oneLine(`${result.submission}: ${flagsOf(result)[0]}`)}`),
    ...(flagged.length > MOST_NAMED ? ["  and more, which the report lists"] : []),
    `Wrote ${["marks.csv", "report.html"].map((name) => join(out, name)).join(", ")} and ${join(out, "feedback")}.`,
  ].join("\n");
}

function oneLine(text: string): string {
  return inert(text.replace(/\s+/g, " "));
}
