/** Finds the Racket files of an editor's project. */
import { type Dirent, readdirSync } from "node:fs";
import { Refusal } from "../analyst/index.ts";
import { isClutter, isProgram } from "../marker/file-names.ts";
import { diskFiles } from "../node/files.ts";

/** An editor may have been opened on a whole home folder. */
const MOST_FOLDERS = 5000;

/** The programs beside each of `paths`, and under those `roots` that hold one. Links to folders are not followed. */
export function programsNear(paths: readonly string[], roots: readonly string[]): string[] {
  const holding = roots.filter((root) => paths.some((path) => path.startsWith(root)));
  const folders = new Set([...holding, ...paths.map((path) => diskFiles.folderOf(path))]);
  const programs: string[] = [];
  for (const folder of folders) {
    const isDeep = holding.some((root) => folder.startsWith(root));
    for (const entry of entriesOf(folder).filter(({ name }) => !isClutter(name))) {
      const path = diskFiles.resolve(folder, entry.name);
      if (entry.isDirectory() && isDeep) folders.add(path);
      else if (isProgram(path)) programs.push(path);
    }
    if (folders.size > MOST_FOLDERS)
      throw new Refusal(
        `The project has over ${MOST_FOLDERS} folders to search. Open a smaller one.`,
      );
  }
  return programs;
}

function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}
