/** Which of an assignment's files are read in loading a part of it. */

import type { Files } from "../../racket/engine/host.ts";
import { type Libraries, Loader } from "../../racket/engine/index.ts";
import { isClutter, isProgram, isSystemFile } from "../file-names.ts";
import { TOP } from "../folder.ts";

/** The paths of the files that `use` reads. */
export function filesRead(files: Files, use: (watched: Files) => unknown): string[] {
  const paths = new Set<string>();
  const read = (path: string): Uint8Array => {
    const bytes = files.read(path);
    paths.add(path);
    return bytes;
  };
  use(Object.assign(Object.create(files), { read }));
  return [...paths];
}

/** What the file at `path` requires, however indirectly. It need not be fit to run. */
export function requiredBy(path: string, files: Files, libraries: Libraries): string[] {
  if (!isProgram(path)) return [];
  return filesRead(files, (watched) => {
    const loader = new Loader(watched, { libraries });
    try {
      loader.parse(path, files.read(path), files.folderOf(path), undefined, []);
    } catch {
      // What was read before the mistake is all that the program can reach.
    }
  });
}

/** The files at any depth in `folder`, if there is one, less backups and the like. */
export function filesUnder(folder: string, files: Files): string[] {
  const path = files.resolve(TOP, folder);
  if (files.kind(path) !== "folder") return files.kind(path) ? [path] : [];
  return files
    .list(path)
    .filter((name) => !isClutter(name) && !isSystemFile(name))
    .flatMap((name) => filesUnder(files.resolve(path, name), files));
}
