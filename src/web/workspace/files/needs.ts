import { isProgram } from "../../../marker/file-names.ts";
import { joined } from "../../../marker/folder.ts";
import { tokensOf } from "../../../racket/syntax/reader/lexer.ts";
import { folderOf, type WorkFile } from "./file.ts";

/**
 * `first`, and those of `files` that its strings name: what it requires, reads or shows, and so on
 * from there. The program need not be sound. Paths start from the deepest folder that has them all.
 */
export function withNeeded(first: WorkFile, files: readonly WorkFile[]): WorkFile[] {
  const found = new Map([[first.path, first]]);
  for (const { path, content } of found.values()) {
    if (!isProgram(path) || typeof content !== "string") continue;
    for (const { kind, start, end } of tokensOf(content)) {
      if (kind !== "string") continue;
      const named = joined(folderOf(path), content.slice(start + 1, end - 1)).toLowerCase();
      const file = files.find((each) => each.path.toLowerCase() === named);
      if (file && !found.has(file.path)) found.set(file.path, file);
    }
  }
  const needed = [...found.values()];
  let common = folderOf(first.path);
  while (!needed.every(({ path }) => path.startsWith(common)))
    common = folderOf(common.slice(0, -1));
  return needed.map(({ path, content }) => ({ path: path.slice(common.length), content }));
}
