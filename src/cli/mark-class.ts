/** Marks a class, and writes its results. */
import type { Assignment } from "../marker/assignment/index.ts";
import { isProgram } from "../marker/file-names.ts";
import { resultOf, withBestCounting } from "../marker/late/deadlines.ts";
import type { Marks } from "../marker/marks.ts";
import { type ResultFile, resultFilesOf } from "../marker/results/files.ts";
import { jsonOf } from "../marker/results/json.ts";
import { diskFiles } from "../node/files.ts";
import { type Class, classOf, holdsWork } from "../node/handins.ts";
import type { MarkingPool } from "../node/marking-pool.ts";
import { checkResultsFolder, writeResults } from "../node/results-folder.ts";
import { UsageError } from "./exit.ts";
import { entriesAt, type OpenAssignment, tryOut, withPool } from "./mark-assignment.ts";
import type { MarkOptions } from "./mark-options.ts";
import { summaryOf, warnOf } from "./mark-summary.ts";
import { receiptsOf } from "./mark-times.ts";
import { inert, jsonLine } from "./terminal.ts";

/** Marks the class at `path` into the folder `out`. Every mistake is found before anyone is marked. */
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
  writeResults(out, inertFiles(resultFilesOf(assignment, results)));
  if (options.json)
    for (const result of results) process.stdout.write(jsonLine(jsonOf(assignment, result)));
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
  warnOf("these are in no submission's folder, so they were not marked", strays);
  return found;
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
function* inertFiles(files: Iterable<ResultFile>): Generator<ResultFile> {
  for (const [path, pieces] of files) yield [path, inertPieces(pieces)];
}

function* inertPieces(pieces: Iterable<string>): Generator<string> {
  for (const piece of pieces) yield inert(piece);
}
