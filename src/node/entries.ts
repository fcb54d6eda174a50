/** What a folder or a zip holds, listed without following a link or unpacking anything. */
import { constants, lstatSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import type { ZipFile } from "yauzl";
import { isClutter } from "../marker/file-names.ts";
import { joined, TOP } from "../marker/folder.ts";
import { Mistake } from "../marker/mistake.ts";

export interface Entry {
  /** From the top, with slashes. */
  readonly path: string;
  /** A link, a device and a folder that cannot be listed are all "other". */
  readonly kind: "file" | "folder" | "other";
  readonly size: number;
  read(): Promise<Uint8Array>;
}

export const MEGABYTE = 2 ** 20;
const DEEPEST = 24;
const MOST_ZIP_ENTRIES = 500_000;

/** Everything under `folder` but clutter, and whatever `isSkipped` says of a folder's full path. */
export function folderEntries(
  folder: string,
  isSkipped: (path: string) => boolean = () => false,
): Entry[] {
  const entries: Entry[] = [];
  const visit = (path: string, depth: number): void => {
    const full = join(folder, path);
    const read = async (): Promise<Uint8Array> => readFileSync(full);
    try {
      const status = lstatSync(full);
      if (status.isDirectory() && isSkipped(full)) return;
      const names = status.isDirectory() && depth < DEEPEST ? namesIn(full) : undefined;
      entries.push({
        path,
        kind: names ? "folder" : status.isFile() ? "file" : "other",
        size: status.size,
        read,
      });
      for (const name of names ?? []) visit(`${path}/${name}`, depth + 1);
    } catch {
      entries.push({ path, kind: "other", size: 0, read });
    }
  };
  for (const name of namesIn(folder)) visit(name, 1);
  return entries;
}

function namesIn(folder: string): string[] {
  return readdirSync(folder)
    .filter((name) => !isClutter(name))
    .sort();
}

/**
 * Everything but clutter in the zip `name`, whose bytes may be given. Throws a `Mistake` if a path
 * leaves it, or it unpacks to more than `megabytes`. Reading fails once an entry passes its stated size.
 */
export async function zipEntries(
  name: string,
  megabytes: number,
  bytes?: Uint8Array,
): Promise<Entry[]> {
  const { fromBufferPromise, openPromise } = await import("yauzl");
  try {
    const options = { autoClose: false };
    const zip = await (bytes
      ? fromBufferPromise(Buffer.from(bytes), options)
      : openPromise(name, options));
    return await entriesOf(zip, megabytes);
  } catch (error) {
    const { message } = error as Error;
    const reason = message.replace(
      /^(invalid relative|absolute) path:/,
      "it has a path that leaves its folder:",
    );
    throw new Mistake(
      `${name} was refused: ${/^End of central/i.test(reason) ? "it is not a zip, or is cut short" : reason}`,
    );
  }
}

async function entriesOf(zip: ZipFile, megabytes: number): Promise<Entry[]> {
  if (zip.entryCount > MOST_ZIP_ENTRIES)
    throw new Error(`it has more than ${MOST_ZIP_ENTRIES} entries`);
  const entries: Entry[] = [];
  let total = 0;
  for await (const entry of zip.eachEntry()) {
    const { fileName, uncompressedSize: size, externalFileAttributes } = entry;
    total += size;
    if (total > megabytes * MEGABYTE)
      throw new Error(`it unpacks to more than the limit of ${megabytes} MB`);
    const path = joined(TOP, fileName);
    if (path === TOP || isClutter(path)) continue;
    const isOdd = isLinkMode(externalFileAttributes >>> 16) || path.split("/").length > DEEPEST;
    const kind = isOdd ? "other" : fileName.endsWith("/") ? "folder" : "file";
    entries.push({
      path,
      kind,
      size,
      read: async () => buffer(await zip.openReadStreamPromise(entry)),
    });
  }
  return entries;
}

function isLinkMode(mode: number): boolean {
  return (mode & constants.S_IFMT) === constants.S_IFLNK;
}
