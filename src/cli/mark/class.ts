/** Marks a class, and writes its results. */
import { Folder } from "../../marker/folder.ts";
import { filledIn } from "../../marker/gradebook/filling.ts";
import type { Handin } from "../../marker/intake/entry.ts";
import type { Marks } from "../../marker/marks.ts";
import {
  GRADEBOOK_FILE,
  isFromLms,
  RETURNED_FILE,
  type ResultFile,
  resultFilesOf,
} from "../../marker/results/files.ts";
import { jsonOf } from "../../marker/results/json.ts";
import { markedClassOf } from "../../marker/results/standings.ts";
import { copiesAmong, givenCodeOf } from "../../marker/similar/index.ts";
import type { MarkingPool } from "../../node/marking-pool.ts";
import { checkResultsFolder, writeResults } from "../../node/results-folder.ts";
import { tryOut } from "../../node/try-out.ts";
import { inert, jsonLine } from "../terminal/terminal.ts";
import { type OpenAssignment, withPool } from "./assignment.ts";
import { ClassStore, handFolderOf, importCopies, markByHand, takeInCopy } from "./by-hand.ts";
import { askForMatches, takeInClass } from "./intake.ts";
import type { MarkOptions } from "./options.ts";
import { summaryOf, warnOf } from "./summary.ts";

/** Marks the class at `path` into the folder `out`. Every mistake is found before anyone is marked. */
export async function markClass(
  open: OpenAssignment,
  path: string,
  out: string,
  options: MarkOptions,
): Promise<void> {
  const { assignment } = open;
  const intake = await takeInClass(path, out, assignment, options);
  const { handins, receipts, enrolments, gradebook } = intake;
  const handFolder = handFolderOf(open, options);
  const copy = await takeInCopy(path, out, assignment, options);
  const extras = [
    ...(gradebook ? [GRADEBOOK_FILE] : []),
    ...(isFromLms(handins.flatMap(({ name }) => receipts.get(name) ?? [])) ? [RETURNED_FILE] : []),
  ];
  checkResultsFolder(out, extras);
  const wanted = { frames: true, fingerprints: true, size: options.jobs };
  const marks = await withPool(open, wanted, async (pool) => {
    await tryOut(open, pool);
    return markWithProgress(pool, handins);
  });
  const store = new ClassStore(assignment, intake, marks, handFolder);
  const notices = copy ? await importCopies(store, copy, options) : [];
  const write = (): void => {
    const settled = markedClassOf(
      store.results(),
      enrolments.map(({ student }) => student),
      [...intake.notices, ...notices, ...store.notices()],
    );
    const filled = gradebook && filledIn(gradebook, enrolments, settled.standings);
    const given = givenCodeOf(assignment, new Folder(open.source.contents));
    const copies = copiesAmong(settled.results, given, enrolments);
    const marked = {
      ...settled,
      copies,
      notices: [...settled.notices, ...(filled?.notices ?? [])],
    };
    writeResults(out, inertFiles(resultFilesOf(assignment, marked, filled?.bytes)), extras);
    marked.notices.forEach(warnOf);
    askForMatches(intake, out, options);
    if (options.json)
      for (const result of marked.results)
        process.stdout.write(jsonLine(jsonOf(assignment, result, copies)));
    else console.log(summaryOf(assignment, marked, out, handFolder.path, filled?.count));
  };
  if (options.byHand) await markByHand(store, options);
  write();
}

async function markWithProgress(pool: MarkingPool, handins: readonly Handin[]): Promise<Marks[]> {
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

function* inertPieces(pieces: ResultFile[1]): ResultFile[1] {
  for (const piece of pieces) yield typeof piece === "string" ? inert(piece) : piece;
}
