/** Many files as one zip file, and files as they are dropped or chosen. */
import { type UnzipFileInfo, unzipSync, zipSync } from "fflate";
import { isClutter } from "../../../marker/folder.ts";
import { bytesOf, fileFrom } from "./disk.ts";
import { FileProblem, pathProblem, type WorkFile } from "./file.ts";

const MAX_MEGABYTES = 64;
const MAX_FILES = 1000;

export function zipOf(files: readonly WorkFile[]): Uint8Array {
  return zipSync(Object.fromEntries(files.map(({ path, content }) => [path, bytesOf(content)])));
}

/** The file that was chosen, or all that are in it if it is a zip file. Throws a `FileProblem`. */
export async function filesIn(chosen: File): Promise<WorkFile[]> {
  const { name, size } = chosen;
  if (size > MAX_MEGABYTES * 2 ** 20) throw tooLarge(name);
  const buffer = await chosen.arrayBuffer().catch(() => {
    throw new FileProblem(`${name} cannot be read. If it is a folder, open the files inside it.`);
  });
  const bytes = new Uint8Array(buffer);
  const entries = /\.zip$/i.test(name) ? unzip(name, bytes) : { [name]: bytes };
  return Object.entries(entries).map(([written, content]) => {
    const path = written.replace(/^\.\//, "");
    const problem = pathProblem(path);
    if (problem) throw new FileProblem(`${path} was not opened. ${problem}`);
    return fileFrom(path, content);
  });
}

function unzip(name: string, bytes: Uint8Array): Record<string, Uint8Array> {
  const total = { files: 0, bytes: 0 };
  const filter = (entry: UnzipFileInfo): boolean => {
    if (entry.name.endsWith("/") || isClutter(withoutDots(entry.name))) return false;
    total.bytes += Math.max(entry.size, entry.originalSize);
    if (++total.files > MAX_FILES || total.bytes > MAX_MEGABYTES * 2 ** 20) throw tooLarge(name);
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

function tooLarge(name: string): FileProblem {
  const limit = `${MAX_MEGABYTES} MB or ${MAX_FILES} files`;
  return new FileProblem(`${name} was not opened: it holds more than ${limit}.`);
}
