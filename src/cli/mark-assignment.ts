/** Finds and checks the assignment that `posn mark` was given. */
import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { type Assignment, type LoadOptions, loadAssignment } from "../marker/assignment/index.ts";
import { conditionsOf } from "../marker/assignment/models.ts";
import { rehearse } from "../marker/assignment/rehearsal.ts";
import { SETTINGS_FILE } from "../marker/assignment/settings.ts";
import { isBackup, isProgram, isZip } from "../marker/file-names.ts";
import { Folder, joined, TOP } from "../marker/folder.ts";
import type { Handin } from "../marker/intake/entry.ts";
import { flagsOf } from "../marker/marks.ts";
import { Mistake } from "../marker/mistake.ts";
import { findingText } from "../marker/results/feedback.ts";
import { type Entry, folderEntries } from "../node/entries.ts";
import { readEntries } from "../node/entry-contents.ts";
import { diskFiles } from "../node/files.ts";
import { quietHost } from "../node/host.ts";
import { installed } from "../node/installation.ts";
import { type MarkingOptions, MarkingPool } from "../node/marking-pool.ts";
import type { AssignmentSource } from "../node/marking-worker.ts";
import { isResultsFolder } from "../node/results-folder.ts";
import { UsageError } from "./exit.ts";

/** What a class's zip may unpack to. */
const CLASS_MEGABYTES = 1024;

export interface OpenAssignment {
  readonly assignment: Assignment;
  readonly source: AssignmentSource;
  readonly entries: readonly Entry[];
  readonly folder: string;
}

/** The folder of the assignment `name`: a folder, its settings file, or one that comes with posn. */
export function folderOfAssignment(name: string): string {
  const folder = basename(name) === SETTINGS_FILE ? dirname(name) : name;
  if (diskFiles.kind(join(folder, SETTINGS_FILE)) === "file") return folder;
  const builtIn = readdirSync(installed("assignments"));
  if (builtIn.includes(name)) return installed("assignments", name);
  throw new UsageError(
    `${name} is no folder with an ${SETTINGS_FILE}, nor one of ${builtIn.join(", ")}`,
  );
}

/** `classPath` is left out of the assignment, in case it lies within that. */
export async function openAssignment(
  name: string,
  options: LoadOptions,
  classPath?: string,
): Promise<OpenAssignment> {
  const isSkipped = (path: string): boolean =>
    isResultsFolder(path) || (classPath !== undefined && resolve(path) === resolve(classPath));
  const folder = folderOfAssignment(name);
  const entries = folderEntries(folder, isSkipped).filter(
    ({ path }) => !isZip(path) && !isBackup(path),
  );
  const { contents, flags } = await readEntries(entries);
  if (flags.length > 0)
    throw new Mistake(flags.map((flag) => `in the assignment, ${flag}`).join("\n"));
  return {
    assignment: loadAssignment(new Folder(contents), options),
    source: { contents, options },
    entries,
    folder,
  };
}

/** Gives `use` a pool that marks the assignment, and closes the pool after. */
export async function withPool<T>(
  { assignment, source }: OpenAssignment,
  options: MarkingOptions,
  use: (pool: MarkingPool) => Promise<T>,
): Promise<T> {
  const pool = new MarkingPool(assignment, source, options);
  try {
    return await use(pool);
  } finally {
    pool.close();
  }
}

/** Throws a `Mistake` if a test cannot be passed, or the assignment's solution loses a mark. */
export async function tryOut(open: OpenAssignment, pool: MarkingPool): Promise<void> {
  const { assignment, source } = open;
  await rehearse(assignment, quietHost());
  const files = new Folder(source.contents);
  for (const problem of assignment.problems)
    await problem.models?.rehearse(conditionsOf(assignment, problem, files, quietHost()));
  const solution = solutionOf(open);
  if (solution === undefined) return;
  const marks = await pool.mark(solution);
  const faults = marks.problems
    .filter(({ marks, outOf }) => marks < outOf)
    .flatMap(({ id, findings, tests }) => [
      ...findings.map((finding) => `${id}: ${findingText(finding)}`),
      ...tests.flatMap(({ name, failure }) =>
        failure ? `${id}: ${name}: ${findingText(failure)}` : [],
      ),
    ]);
  if (faults.length === 0) return;
  throw new Mistake(
    [`${solution.name} does not earn every mark`, ...faults, ...flagsOf(marks)].join("\n"),
  );
}

/** The assignment's solution as a submission. Files that it names one by one may be anywhere. */
export function solutionOf({ assignment, entries, folder }: OpenAssignment): Handin | undefined {
  const { solution } = assignment;
  if (solution === undefined) return undefined;
  if (typeof solution === "string") {
    const prefix = `${joined(TOP, solution)}/`;
    const own = entries.flatMap((entry) =>
      entry.path.startsWith(prefix) ? { ...entry, path: entry.path.slice(prefix.length) } : [],
    );
    if (own.length === 0) throw new Mistake(`the assignment has no solution in ${prefix}`);
    return { name: `the solution in ${prefix}`, entries: own };
  }
  const named = Object.entries(solution).map(([path, place]): Entry => {
    const full = resolve(folder, place);
    if (diskFiles.kind(full) !== "file") throw new Mistake(`the solution has no file ${place}`);
    return { path, kind: "file", size: statSync(full).size, read: async () => readFileSync(full) };
  });
  return { name: "the solution", entries: named };
}

/** What the folder or zip at `path` holds, apart from any results of posn's. */
export async function entriesAt(path: string): Promise<Entry[]> {
  const kind = diskFiles.kind(path);
  if (kind === undefined) throw new UsageError(`cannot read ${path}: no such file or directory`);
  if (kind === "folder") return folderEntries(path, isResultsFolder);
  if (isProgram(path)) throw new UsageError(`${path} is one file; name the folder that holds it`);
  return (await import("../node/zip-entries.ts")).zipEntries(path, CLASS_MEGABYTES);
}
