/** Reads a submission or an assignment into memory, within limits. */
import { isProgram, isZip } from "../marker/file-names.ts";
import { type Contents, nameOf } from "../marker/folder.ts";
import { Mistake } from "../marker/mistake.ts";
import { type Entry, MEGABYTE } from "./entries.ts";

export const SUBMISSION_MEGABYTES = 32;
const MOST_FILES = 1000;
const MOST_FLAGS = 10;
/** A class may hold a student's zip, which holds a zip of the final version. */
const ZIP_DEPTH = 3;

/** The files among `entries` and in their zips, and a reason for each that had to be left out. */
export async function readEntries(
  entries: readonly Entry[],
): Promise<{ contents: Contents; flags: string[] }> {
  const flags: string[] = [];
  const contents = new Map<string, Uint8Array>();
  const leftOut: string[] = [];
  let room = SUBMISSION_MEGABYTES * MEGABYTE;
  // Programs and small files come first, so that a stray video crowds out nothing that matters.
  const weight = ({ path, size }: Entry): number => (isProgram(path) ? size : size + room);
  const all = (await unpacked(entries, flags)).sort((a, b) => weight(a) - weight(b));
  for (const { path, kind, size, read } of all) {
    if (kind === "other")
      flags.push(`${path} is a link or is no ordinary file, so it was not read`);
    if (kind !== "file") continue;
    if (contents.has(path)) flags.push(`there are two files named ${path}, and one was not read`);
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
  const skipped = all.find(({ kind }) => kind === "skipped");
  if (skipped && contents.size === 0) flags.push(`it has only ${skipped.path}, which was not read`);
  if (leftOut.length > 0) {
    const others = leftOut.length > 1 ? ` and ${leftOut.length - 1} more` : "";
    flags.push(
      `${leftOut[0]}${others} went past the limit of ${SUBMISSION_MEGABYTES} MB or ${MOST_FILES} files`,
    );
  }
  return { contents, flags: flags.slice(-MOST_FLAGS) };
}

/** `entries`, with each zip replaced by a folder of the same name. Those too deep stay packed. */
async function unpacked(entries: readonly Entry[], flags: string[]): Promise<Entry[]> {
  const all: Entry[] = [];
  let room = SUBMISSION_MEGABYTES * MEGABYTE;
  const add = async (entry: Entry, depth: number): Promise<void> => {
    if (entry.kind !== "file" || !isZip(entry.path) || entry.size > room || depth === ZIP_DEPTH) {
      all.push(entry);
      return;
    }
    room -= entry.size;
    const { zipEntries } = await import("./zip-entries.ts");
    try {
      const inner = await zipEntries(nameOf(entry.path), SUBMISSION_MEGABYTES, await entry.read());
      for (const each of inner)
        await add({ ...each, path: `${entry.path}/${each.path}` }, depth + 1);
    } catch (error) {
      flags.push(error instanceof Mistake ? error.message : `${entry.path} could not be read`);
    }
  };
  for (const entry of entries) await add(entry, 0);
  return all;
}
