import {
  appendFileSync,
  lstatSync,
  readdirSync,
  readFileSync,
  statSync,
  unlinkSync,
  writeFileSync,
} from "node:fs";
import { dirname, resolve } from "node:path";
import { getSystemErrorMap } from "node:util";
import { FileError, type Files } from "../racket/runtime/host.ts";

/** No program reads a larger file than this, so none can be made to read without end. */
const MAX_BYTES = 256 * 2 ** 20;

/** The machine's own files. */
export const diskFiles: Files = {
  resolve: (folder, path) => resolve(folder, path),
  folderOf: dirname,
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
      if (status.size > MAX_BYTES) throw new FileError("is larger than 256 MB");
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

function explained<T>(action: () => T): T {
  try {
    return action();
  } catch (error) {
    const { errno = 0, message } = error as NodeJS.ErrnoException;
    throw new FileError(getSystemErrorMap().get(errno)?.[1] ?? message);
  }
}
