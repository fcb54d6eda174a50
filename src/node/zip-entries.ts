/** What a zip holds, listed without unpacking anything. */
import { isUtf8 } from "node:buffer";
import { constants } from "node:fs";
import { buffer } from "node:stream/consumers";
import {
  fromBufferPromise,
  getFileNameLowLevel,
  openPromise,
  validateFileName,
  type Entry as ZipEntry,
  type ZipFile,
} from "yauzl";
import { isLitter, isSystemFile } from "../marker/file-names.ts";
import { joined, TOP } from "../marker/folder.ts";
import { Mistake } from "../marker/mistake.ts";
import { DEEPEST, type Entry, MEGABYTE, nameIn } from "./entries.ts";

const MOST_ZIP_ENTRIES = 500_000;
const MADE_ON_UNIX = 3;
const UTF8_FLAG = 0x800;

/**
 * Everything in the zip `name`, whose bytes may be given. Throws a `Mistake` if a path
 * leaves it, or it unpacks to more than `megabytes`. Reading fails once an entry passes its stated size.
 */
export async function zipEntries(
  name: string,
  megabytes: number,
  bytes?: Uint8Array,
): Promise<Entry[]> {
  try {
    const options = { autoClose: false, decodeStrings: false };
    const zip = await (bytes
      ? fromBufferPromise(Buffer.from(bytes), options)
      : openPromise(name, options));
    return await entriesOf(zip, megabytes);
  } catch (error) {
    const { message } = error as Error;
    const reason = /^End of central/i.test(message) ? "it is not a zip, or is cut short" : message;
    throw new Mistake(`${name} was refused: ${reason}`);
  }
}

async function entriesOf(zip: ZipFile, megabytes: number): Promise<Entry[]> {
  if (zip.entryCount > MOST_ZIP_ENTRIES)
    throw new Error(`it has more than ${MOST_ZIP_ENTRIES} entries`);
  const entries: Entry[] = [];
  let total = 0;
  for await (const entry of zip.eachEntry()) {
    const fileName = nameOf(entry);
    const { uncompressedSize: size, externalFileAttributes } = entry;
    total += size;
    if (total > megabytes * MEGABYTE)
      throw new Error(`it unpacks to more than the limit of ${megabytes} MB`);
    const path = joined(TOP, fileName);
    if (path === TOP) continue;
    if (validateFileName(fileName) !== null) {
      throw new Error(`it has a path that leaves its folder: ${fileName}`);
    }
    if (isSystemFile(path)) continue;
    const isOdd = isLinkMode(externalFileAttributes >>> 16) || path.split("/").length > DEEPEST;
    const kind = isOdd ? "other" : fileName.endsWith("/") ? "folder" : "file";
    entries.push({
      path,
      kind: isLitter(path) ? "skipped" : kind,
      size,
      read: async () => buffer(await zip.openReadStreamPromise(entry)),
    });
  }
  return entries;
}

/** macOS leaves out the flag that says a name is UTF-8. Any other name keeps its bytes apart. */
function nameOf({ versionMadeBy, fileNameRaw, extraFields }: ZipEntry): string {
  const raw = versionMadeBy >> 8 === MADE_ON_UNIX ? Buffer.from(nameIn(fileNameRaw)) : fileNameRaw;
  return getFileNameLowLevel(isUtf8(raw) ? UTF8_FLAG : 0, raw, extraFields, false);
}

function isLinkMode(mode: number): boolean {
  return (mode & constants.S_IFMT) === constants.S_IFLNK;
}
