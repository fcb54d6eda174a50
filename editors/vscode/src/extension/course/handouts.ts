/** Finds the handout that a student's files are for: a zip, or the folder that one was unzipped in. */
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import { zipSync } from "fflate";
import { isBackup, isZip } from "../../../../../src/marker/file-names.ts";
import type { Contents } from "../../../../../src/marker/folder.ts";
import { filesListedIn, MANIFEST, readHandout } from "../../../../../src/marker/handout/file.ts";
import { isInStarter, STARTER_FOLDER } from "../../../../../src/marker/handout/names.ts";
import { folderEntries } from "../../../../../src/node/entries.ts";
import { readEntries } from "../../../../../src/node/entry-contents.ts";
import { diskFiles } from "../../../../../src/node/files.ts";
import type { Outline } from "../../../../../src/web/workspace/handouts/handout.ts";
import { outlineOf } from "../../../../../src/web/workspace/worker/handout.ts";
import { attempt } from "../attempt.ts";
import { isWithin } from "../paths.ts";

export interface FoundHandout extends Outline {
  /** The zip, or the list of an unzipped handout's files. */
  readonly file: string;
  readonly bytes: Uint8Array;
}

const MOST_BYTES = 64 * 2 ** 20;
/** How many folders above the student's are searched. */
const MOST_CLIMBS = 3;

/** Throws, in words for a student, if `file` is no handout. */
export function handoutIn(file: string): FoundHandout {
  const bytes = isZip(file) ? readFileSync(file) : zippedAgain(dirname(file));
  const outline = outlineOf(bytes);
  if ("refusal" in outline) throw new Error(`${file} ${outline.refusal}.`);
  return { ...outline, file, bytes };
}

function zippedAgain(home: string): Uint8Array {
  const read = (path: string): Uint8Array => {
    const file = join(home, path);
    if (isWithin(file, home) && diskFiles.kind(file) === "file") return readFileSync(file);
    // A student may rename or move what they were given to start from.
    if (isInStarter(path)) return new Uint8Array();
    throw new Error(`The handout in ${home} lacks ${path}. Unzip it again.`);
  };
  return zipSync(Object.fromEntries(listedIn(home).map((path) => [path, read(path)])));
}

/** The files of the handout that was unzipped in `folder`, if one was. */
function listedIn(folder: string): string[] {
  return attempt(() => filesListedIn(readFileSync(join(folder, MANIFEST)))) ?? [];
}

/** Is this a file of an unzipped handout that is not for the student to work on? */
export function isStaffFile(file: string): boolean {
  return climbing(dirname(file)).some((folder) =>
    listedIn(folder).some((path) => join(folder, path) === file && !isInStarter(path)),
  );
}

/** The handouts in `folder`, or else in the nearest folder above it that has any. */
export function handoutsAround(folder: string): FoundHandout[] {
  const here =
    climbing(folder)
      .map(handoutFilesIn)
      .find((files) => files.length > 0) ?? [];
  // Beside its own zip, an unzipped handout is the same one.
  const all = [...new Map(here.map(handoutIn).map((each) => [each.name, each])).values()];
  const named = all.filter(({ name }) => folder.split(sep).includes(name));
  return named.length > 0 ? named : all;
}

/** The folder of the work on `handout` that `start` is part of, unless none has a file that it asks for. */
export function workFolderOf({ file, starter }: FoundHandout, start: string): string | undefined {
  const home = dirname(file);
  const score = (folder: string): number =>
    starter.filter(({ path }) => diskFiles.kind(join(folder, path)) === "file").length;
  const own = climbing(start)
    .filter((folder) => start === folder || isWithin(folder, home))
    .sort((a, b) => score(b) - score(a));
  const given = isZip(file) || !isWithin(start, home) ? [] : [resolve(home, STARTER_FOLDER)];
  return [...own, ...given].find((folder) => score(folder) > 0);
}

/** The student's files in `folder`. Throws if one of them could not be read. */
export async function workIn(folder: string): Promise<Contents> {
  const zips = handoutFilesIn(folder).map((file) => relative(folder, file));
  const given = new Set([...zips, ...listedIn(folder)]);
  const entries = folderEntries(folder).filter(({ path }) => !isBackup(path) && !given.has(path));
  const { contents, flags } = await readEntries(entries);
  if (flags.length > 0) throw new Error(`In ${folder}, ${flags.join(", and ")}.`);
  return contents;
}

/** `folder`, and then the few above it. */
function climbing(folder: string): string[] {
  const folders = [folder];
  for (let at = folder; at !== dirname(at) && folders.length <= MOST_CLIMBS; at = dirname(at))
    folders.push(dirname(at));
  return folders;
}

/** The zips that are handouts, and then the list of an unzipped one. */
function handoutFilesIn(folder: string): string[] {
  const names = attempt(() => readdirSync(folder)) ?? [];
  const zips = names.filter(isZip).map((name) => join(folder, name));
  return [...zips.filter(isHandout), ...(names.includes(MANIFEST) ? [join(folder, MANIFEST)] : [])];
}

function isHandout(zip: string): boolean {
  const size = diskFiles.details?.(zip)?.size ?? Infinity;
  return size <= MOST_BYTES && attempt(() => readHandout(readFileSync(zip))) !== undefined;
}
