/** Writes the results of a class so that they appear whole, and never over a person's own work. */
import { createHash } from "node:crypto";
import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, resolve } from "node:path";
import { Mistake } from "../marker/mistake.ts";
import {
  FEEDBACK_FOLDER,
  GRADEBOOK_FILE,
  MARKS_FILE,
  PAGES_FOLDER,
  REPORT_FILE,
  RETURNED_FILE,
  type ResultFile,
} from "../marker/results/files.ts";
import { ENDING_SIGNALS } from "./signals.ts";
import { UNFINISHED, writeWhole } from "./whole-file.ts";

/** Holds a digest of each file that posn wrote. */
const RECORD = ".posn-marks.json";
const FOLDERS = [FEEDBACK_FOLDER, PAGES_FOLDER];
const PARTS = [MARKS_FILE, REPORT_FILE, ...FOLDERS];
/** Only some runs write these. */
const EXTRAS = [GRADEBOOK_FILE, RETURNED_FILE];
/** What macOS and Windows leave in a folder that somebody has looked at. */
const FOLDER_SETTINGS = [".DS_Store", "Thumbs.db", "desktop.ini"];

export function isResultsFolder(folder: string): boolean {
  return existsSync(join(folder, RECORD));
}

/** Throws if `folder` cannot be written to, or if that, with `extras`, would replace a file that is not as posn left it. */
export function checkResultsFolder(folder: string, extras: readonly string[] = []): void {
  let nearest = resolve(folder);
  while (!existsSync(nearest)) nearest = dirname(nearest);
  accessSync(nearest, constants.W_OK);
  if (!statSync(nearest).isDirectory())
    throw new Mistake(`${nearest} is a file; --out takes a folder`);
  for (const file of [MARKS_FILE, ...EXTRAS]) checkNotInUse(join(folder, file));
  const known = new Set(recordedIn(folder));
  const changed = [...PARTS, ...extras]
    .flatMap((part) => filesAt(join(folder, part)))
    .find((path) => !known.has(digestOf(path)));
  if (changed === undefined) return;
  throw new Mistake(
    `${changed} is not as posn wrote it, so it will not be replaced; move it, or choose another --out`,
  );
}

/** Windows lets nobody replace a file that a spreadsheet has open. */
function checkNotInUse(path: string): void {
  try {
    closeSync(openSync(path, "r+"));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EBUSY") return;
    throw new Mistake(`${path} is open in another program; close it, or choose another --out`);
  }
}

function recordedIn(folder: string): string[] {
  return isResultsFolder(folder)
    ? (readFileSync(join(folder, RECORD), "utf8").match(/\w{64}/g) ?? [])
    : [];
}

function filesAt(path: string): string[] {
  if (!existsSync(path)) return [];
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path).flatMap((name) =>
    FOLDER_SETTINGS.includes(name) ? [] : filesAt(join(path, name)),
  );
}

/** Replaces the results in `folder`. They are written aside, and then moved into place. */
export function writeResults(
  folder: string,
  files: Iterable<ResultFile>,
  extras: readonly string[] = [],
): void {
  checkResultsFolder(folder, extras);
  const aside = join(folder, UNFINISHED);
  // While there is a listener, a signal waits for this function to finish.
  const wait = (): void => {};
  for (const signal of ENDING_SIGNALS) process.on(signal, wait);
  try {
    rmSync(aside, { recursive: true, force: true });
    const digests = Array.from(files, ([path, pieces]) => write(join(aside, path), pieces));
    // Record the files of both runs, so that if this one is cut short the next may replace either.
    record(folder, [...recordedIn(folder), ...digests]);
    for (const name of FOLDERS) {
      mkdirSync(join(aside, name), { recursive: true });
      const earlier = join(folder, name);
      if (existsSync(earlier)) renameSync(earlier, join(aside, `earlier-${name}`));
    }
    // An earlier run's gradebook or zip would pass for this one's.
    for (const path of EXTRAS.flatMap((extra) => filesAt(join(folder, extra))))
      if (recordedIn(folder).includes(digestOf(path))) rmSync(path);
    for (const part of [...PARTS, ...extras]) renameSync(join(aside, part), join(folder, part));
    record(folder, digests);
  } finally {
    rmSync(aside, { recursive: true, force: true });
    for (const signal of ENDING_SIGNALS) process.off(signal, wait);
  }
}

function record(folder: string, digests: readonly string[]): void {
  writeWhole(join(folder, RECORD), JSON.stringify({ format: 1, digests }));
}

function write(path: string, pieces: ResultFile[1]): string {
  mkdirSync(dirname(path), { recursive: true });
  const file = openSync(path, "w");
  try {
    for (const piece of pieces) writeFileSync(file, piece);
  } finally {
    closeSync(file);
  }
  return digestOf(path);
}

function digestOf(path: string): string {
  return createHash("sha256").update(readFileSync(path)).digest("hex");
}
