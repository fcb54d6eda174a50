/** Many files as one zip file. */
import { type UnzipFileInfo, unzipSync, zipSync } from "fflate";
import { bytesOf } from "./disk.ts";
import {
  BACKUP_NAME,
  FileProblem,
  MAX_OPENED_BYTES,
  MAX_OPENED_FILES,
  tooLarge,
  type WorkFile,
} from "./file.ts";

/** What systems and tools make for themselves. Backups and other hidden files may be work. */
const LEAVINGS =
  /(^|[/\\])((__MACOSX|\.git|node_modules)[/\\]|(\.DS_Store|Thumbs\.db|Icon\r)$|compiled[/\\].*\.(zo|dep)$)/;

export interface Unzipped {
  readonly entries: readonly (readonly [name: string, bytes: Uint8Array])[];
  /** The names of the entries that are not among them. */
  readonly leftOut: readonly string[];
}

export function zipOf(files: readonly WorkFile[]): Uint8Array {
  return zipSync(Object.fromEntries(files.map(({ path, content }) => [path, bytesOf(content)])));
}

/** The files in the zip file `bytes`. Throws a `FileProblem`. */
export function unzip(name: string, bytes: Uint8Array): Unzipped {
  const total = { files: 0, bytes: 0 };
  const leftOut: string[] = [];
  const seen = new Set<string>();
  const filter = (entry: UnzipFileInfo): boolean => {
    if (/[/\\]$/.test(entry.name)) return false;
    if (seen.has(entry.name) || (LEAVINGS.test(entry.name) && !name.startsWith(BACKUP_NAME))) {
      leftOut.push(entry.name);
      return false;
    }
    seen.add(entry.name);
    total.bytes += Math.max(entry.size, entry.originalSize);
    if (++total.files > MAX_OPENED_FILES || total.bytes > MAX_OPENED_BYTES) throw tooLarge(name);
    return true;
  };
  try {
    return { entries: Object.entries(unzipSync(bytes, { filter })), leftOut };
  } catch (error) {
    if (error instanceof FileProblem) throw error;
    throw new FileProblem(`${name} was not opened: it is not a zip file, or is damaged.`);
  }
}
