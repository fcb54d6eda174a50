/** A handout as one file: a zip of the students' part of an assignment, with a list of what it holds. */
import { strFromU8, strToU8, type UnzipFileInfo, unzipSync, zipSync } from "fflate";
import * as v from "valibot";
import { isSystemFile } from "../file-names.ts";
import { Mistake } from "../mistake.ts";

export const MANIFEST = "posn-handout.json";
const FORMAT = "posn-handout";
const VERSION = 1;
const MOST_MEGABYTES = 64;
/** With a fixed date, the same assignment always gives the same bytes. */
const DATE = new Date(2000, 0, 1);

export interface HandoutFile {
  /** The name of the assignment's folder. A later handout of the same name is a correction. */
  readonly name: string;
  /** A folder that is an assignment in its own right. */
  readonly contents: ReadonlyMap<string, Uint8Array>;
}

const manifest = v.object({
  format: v.literal(FORMAT),
  version: v.literal(VERSION),
  name: v.pipe(v.string(), v.nonEmpty()),
  files: v.array(v.string()),
});

export function packHandout({ name, contents }: HandoutFile): Uint8Array {
  const files = [...contents.keys()].sort();
  const list = JSON.stringify({ format: FORMAT, version: VERSION, name, files }, undefined, 2);
  const entries = [[MANIFEST, strToU8(list)], ...files.map((path) => [path, contents.get(path)])];
  return zipSync(Object.fromEntries(entries), { mtime: DATE });
}

/** The files of a handout that was unpacked, from the bytes of its manifest. */
export function filesListedIn(list: Uint8Array): string[] {
  return [MANIFEST, ...v.parse(v.pick(manifest, ["files"]), JSON.parse(strFromU8(list))).files];
}

/**
 * The handout that `bytes` hold, if they hold one and nothing else. It may have been unpacked and
 * zipped again in a folder. Throws a `Mistake`, to follow the file's name, if it cannot be read.
 */
export function readHandout(bytes: Uint8Array): HandoutFile | undefined {
  const entries = entriesOf(bytes);
  const listed = entries.find(({ name }) => name.replace(/^[^/]*\//, "") === MANIFEST);
  if (listed === undefined) return undefined;
  const size = entries.reduce((sum, { originalSize }) => sum + originalSize, 0);
  if (size > MOST_MEGABYTES * 2 ** 20) throw new Mistake(`holds more than ${MOST_MEGABYTES} MB`);
  const folder = listed.name.slice(0, -MANIFEST.length);
  try {
    const unzipped = new Map(Object.entries(unzipSync(bytes)));
    const read = (path: string): Uint8Array =>
      v.parse(v.instance(Uint8Array), unzipped.get(folder + path));
    const written = JSON.parse(strFromU8(read(MANIFEST)));
    if (written.version > VERSION) throw new Mistake("is a handout that needs a newer posn");
    const { name, files } = v.parse(manifest, written);
    // Whatever else is there may be a student's work, which must not be dropped.
    if (entries.length > files.length + 1) return undefined;
    return { name, contents: new Map(files.map((path) => [path, read(path)])) };
  } catch (error) {
    throw error instanceof Mistake ? error : new Mistake("is a damaged handout");
  }
}

/** What is not a zip has no entries. */
function entriesOf(bytes: Uint8Array): UnzipFileInfo[] {
  const entries: UnzipFileInfo[] = [];
  try {
    unzipSync(bytes, { filter: (entry) => entries.push(entry) < 0 });
  } catch {
    return [];
  }
  return entries.filter(({ name }) => !name.endsWith("/") && !isSystemFile(name));
}
