import {
  appendFileSync,
  lstatSync,
  readdirSync,
  readFileSync,
  statSync,
  unlinkSync,
  writeFileSync,
} from "node:fs";
import paths from "node:path";
import { getSystemErrorMap } from "node:util";
import { FileError, type Files } from "../racket/engine/host.ts";

/** No program reads a larger file than this, so none can be made to read without end. */
const MAX_MEGABYTES = 256;

/** The machine's own files. */
export const diskFiles: Files = {
  resolve: fullPath,
  folderOf: paths.dirname,
  kind(path) {
    try {
      return statSync(path).isDirectory() ? "folder" : "file";
    } catch {
      return undefined;
    }
  },
  read: (path) =>
    explained(() => {
      const status = statSync(path);
      if (!status.isFile())
        throw new FileError(status.isDirectory() ? "is a directory" : "is not an ordinary file");
      if (status.size > MAX_MEGABYTES * 2 ** 20)
        throw new FileError(`is larger than ${MAX_MEGABYTES} MB`);
      return readFileSync(path);
    }),
  write: (path, bytes) => explained(() => writeFileSync(path, bytes)),
  append: (path, bytes) => explained(() => appendFileSync(path, bytes)),
  remove: (path) => explained(() => unlinkSync(path)),
  list: (folder) => explained(() => readdirSync(folder).sort()),
  details(path) {
    try {
      const { size, mtime } = statSync(path);
      return { size, modified: mtime, isLink: lstatSync(path).isSymbolicLink() };
    } catch {
      return undefined;
    }
  },
};

/** `path` as seen from `folder`. It has slashes on Windows too, since programs take paths apart there. */
export function fullPath(folder: string, path: string, system: typeof paths = paths): string {
  return system.resolve(folder, path).replaceAll(system.sep, "/");
}

function explained<T>(action: () => T): T {
  try {
    return action();
  } catch (error) {
    const { errno = 0, message } = error as NodeJS.ErrnoException;
    throw new FileError(getSystemErrorMap().get(errno)?.[1] ?? message);
  }
}
