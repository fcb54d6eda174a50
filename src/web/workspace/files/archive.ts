/** Many files as one zip file. */
import { type UnzipFileInfo, unzipSync, zipSync } from "fflate";
import { isClutter } from "../../../marker/file-names.ts";
import { bytesOf } from "./disk.ts";
import {
  FileProblem,
  MAX_OPENED_BYTES,
  MAX_OPENED_FILES,
  tooLarge,
  type WorkFile,
} from "./file.ts";

export function zipOf(files: readonly WorkFile[]): Uint8Array {
  return zipSync(Object.fromEntries(files.map(({ path, content }) => [path, bytesOf(content)])));
}

/** The files in the zip file `bytes`, by their paths. Throws a `FileProblem`. */
export function unzip(name: string, bytes: Uint8Array): Record<string, Uint8Array> {
  const total = { files: 0, bytes: 0 };
  const filter = (entry: UnzipFileInfo): boolean => {
    if (entry.name.endsWith("/") || isClutter(withoutDots(entry.name))) return false;
    total.bytes += Math.max(entry.size, entry.originalSize);
    if (++total.files > MAX_OPENED_FILES || total.bytes > MAX_OPENED_BYTES) throw tooLarge(name);
    return true;
  };
  try {
    return unzipSync(bytes, { filter });
  } catch (error) {
    if (error instanceof FileProblem) throw error;
    throw new FileProblem(`${name} was not opened: it is not a zip file, or is damaged.`);
  }
}

/** The steps "." and ".." are no hidden files. */
function withoutDots(path: string): string {
  return path.replace(/^(\.\.?\/)+/, "");
}
