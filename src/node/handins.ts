/** The submissions of a class, each read into memory only when its turn comes. */
import { type Contents, nameOf } from "../marker/folder.ts";
import { Mistake } from "../marker/mistake.ts";
import { patternOf } from "../marker/submission.ts";
import { type Entry, MEGABYTE, zipEntries } from "./entries.ts";

/** What one student handed in. */
export interface Handin {
  readonly name: string;
  /** By their paths within the submission. */
  readonly entries: readonly Entry[];
}

export interface Class {
  readonly handins: readonly Handin[];
  /** The files that lie beside the submissions. */
  readonly loose: readonly Entry[];
}

export const CLASS_MEGABYTES = 1024;
const SUBMISSION_MEGABYTES = 32;
const MOST_FILES = 1000;
const MOST_FLAGS = 10;
const ZIP = /\.zip$/i;
const PROGRAM = /\.(rkt|ss|scm)$/i;

/** A submission for each folder or zip among `entries`. `wanted` are the assignment's files. */
export function classOf(
  entries: readonly Entry[],
  wanted: readonly string[],
  isArchive: boolean,
): Class {
  const folders = new Map<string, Entry[]>();
  const files: Entry[] = [];
  for (const entry of entries) {
    const [name = "", ...rest] = entry.path.split("/");
    if (rest.length === 0 && entry.kind === "file") {
      files.push(entry);
      continue;
    }
    const inner = folders.get(name) ?? [];
    folders.set(name, inner);
    if (rest.length > 0 || entry.kind === "other")
      inner.push({ ...entry, path: rest.join("/") || name });
  }
  const zips = files
    .filter(({ path }) => ZIP.test(path))
    .map((zip) => {
      const name = zip.path.replace(ZIP, "");
      return { name: folders.has(name) ? zip.path : name, entries: [zip] };
    });
  const handins = [...[...folders].map(([name, inner]) => ({ name, entries: inner })), ...zips];
  const loose = files.filter(({ path }) => !ZIP.test(path));
  const [only] = handins;
  // A lone folder with no work of its own wraps the class. In an archive, that may be a class of one.
  if (only && handins.length === 1 && folders.size === 1 && !holdsWork(only.entries, wanted)) {
    const inner = classOf(only.entries, wanted, isArchive);
    if (inner.handins.length >= (isArchive ? 1 : 2))
      return { handins: inner.handins, loose: [...inner.loose, ...loose] };
  }
  const order = new Intl.Collator("en", { numeric: true });
  return { handins: handins.sort((a, b) => order.compare(a.name, b.name)), loose };
}

/** Do `entries` have one of the `wanted` files, just where a submission would? */
export function holdsWork(entries: readonly Entry[], wanted: readonly string[]): boolean {
  return wanted.map(patternOf).some((pattern) => entries.some(({ path }) => pattern.test(path)));
}

/** The files among `entries` and in their zips, and a reason for each that had to be left out. */
export async function readEntries(
  entries: readonly Entry[],
): Promise<{ contents: Contents; flags: string[] }> {
  const flags: string[] = [];
  const contents = new Map<string, Uint8Array>();
  const leftOut: string[] = [];
  let room = SUBMISSION_MEGABYTES * MEGABYTE;
  // Programs and small files come first, so that a stray video crowds out nothing that matters.
  const weight = ({ path, size }: Entry): number => (PROGRAM.test(path) ? size : size + room);
  const all = (await unpacked(entries, flags)).sort((a, b) => weight(a) - weight(b));
  for (const { path, kind, size, read } of all) {
    if (kind === "other")
      flags.push(`${path} is a link or is no ordinary file, so it was not read`);
    if (kind !== "file") continue;
    if (size > room || contents.size >= MOST_FILES) {
      leftOut.push(path);
      continue;
    }
    room -= size;
    await read().then(
      (bytes) => contents.set(path, bytes),
      (error: NodeJS.ErrnoException) =>
        flags.push(`${path} could not be read: ${error.code ?? error.message}`),
    );
  }
  if (leftOut.length > 0) {
    const others = leftOut.length > 1 ? ` and ${leftOut.length - 1} more` : "";
    flags.push(
      `${leftOut[0]}${others} went past the limit of ${SUBMISSION_MEGABYTES} MB or ${MOST_FILES} files`,
    );
  }
  return { contents, flags: flags.slice(-MOST_FLAGS) };
}

/** `entries`, with each zip replaced by a folder of the same name. Zips within those stay packed. */
async function unpacked(entries: readonly Entry[], flags: string[]): Promise<Entry[]> {
  const groups: Entry[][] = [];
  let room = SUBMISSION_MEGABYTES * MEGABYTE;
  for (const entry of entries) {
    if (entry.kind !== "file" || !ZIP.test(entry.path) || entry.size > room) {
      groups.push([entry]);
      continue;
    }
    room -= entry.size;
    try {
      const inner = await zipEntries(nameOf(entry.path), SUBMISSION_MEGABYTES, await entry.read());
      groups.push(inner.map((each) => ({ ...each, path: `${entry.path}/${each.path}` })));
    } catch (error) {
      flags.push(error instanceof Mistake ? error.message : `${entry.path} could not be read`);
    }
  }
  return groups.flat();
}
