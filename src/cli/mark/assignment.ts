/** Finds and checks the assignment that `posn mark` was given. */
import { readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { type LoadOptions, loadAssignment } from "../../marker/assignment/index.ts";
import { SETTINGS_FILE } from "../../marker/assignment/settings.ts";
import { isBackup, isProgram, isZip } from "../../marker/file-names.ts";
import { Folder } from "../../marker/folder.ts";
import type { HandoutFile } from "../../marker/handout/file.ts";
import { Mistake } from "../../marker/mistake.ts";
import { type Entry, folderEntries } from "../../node/entries.ts";
import { readEntries } from "../../node/entry-contents.ts";
import { diskFiles } from "../../node/files.ts";
import { isHandFolder } from "../../node/hand-folder.ts";
import { installed } from "../../node/installation.ts";
import { type MarkingOptions, MarkingPool } from "../../node/marking-pool.ts";
import { isResultsFolder } from "../../node/results-folder.ts";
import type { OpenAssignment } from "../../node/try-out.ts";
import { UsageError } from "../exit.ts";

export type { OpenAssignment };

/** What a class's zip may unpack to. */
const CLASS_MEGABYTES = 1024;

/** The folder of the assignment `name`: a folder, its settings file, or one that comes with posn. */
export function folderOfAssignment(name: string): string {
  const folder = basename(name) === SETTINGS_FILE ? dirname(name) : name;
  if (diskFiles.kind(join(folder, SETTINGS_FILE)) === "file") return folder;
  const builtIn = readdirSync(installed("assignments"));
  if (builtIn.includes(name)) return installed("assignments", name);
  throw new UsageError(
    `${name} is no handout, nor a folder with an ${SETTINGS_FILE}, nor one of ${builtIn.join(", ")}`,
  );
}

/** `classPath` is left out of the assignment, in case it lies within that. */
export async function openAssignment(
  name: string,
  options: LoadOptions,
  classPath?: string,
): Promise<OpenAssignment> {
  const handout = await handoutAt(name);
  if (handout) {
    if (!options.publicOnly)
      throw new UsageError(`${name} is a handout, which has only public tests; add --public`);
    const { contents } = handout;
    const assignment = loadAssignment(new Folder(contents), options);
    return { assignment, source: { contents, options }, entries: [] };
  }
  const isSkipped = (path: string): boolean =>
    isOwnFolder(path) || (classPath !== undefined && resolve(path) === resolve(classPath));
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

/** The handout in the file at `path`, if there is such a file. */
export async function handoutAt(path: string): Promise<HandoutFile | undefined> {
  if (basename(path) === SETTINGS_FILE || diskFiles.kind(path) !== "file") return undefined;
  const { readHandout } = await import("../../marker/handout/file.ts");
  try {
    return readHandout(readFileSync(path));
  } catch (error) {
    throw error instanceof Mistake ? new Mistake(`${path} ${error.message}`) : error;
  }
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

function isOwnFolder(path: string): boolean {
  return isResultsFolder(path) || isHandFolder(path);
}

/** What the folder or zip at `path` holds, apart from any results of posn's. */
export async function entriesAt(path: string): Promise<Entry[]> {
  const kind = diskFiles.kind(path);
  if (kind === undefined) throw new UsageError(`cannot read ${path}: no such file or directory`);
  if (kind === "folder") return folderEntries(path, isOwnFolder);
  if (isProgram(path)) throw new UsageError(`${path} is one file; name the folder that holds it`);
  return (await import("../../node/zip-entries.ts")).zipEntries(path, CLASS_MEGABYTES);
}
