/** The files that a program needs, going by its strings. The program need not be sound. */
import { isProgram } from "../../../marker/file-names.ts";
import { joined } from "../../../marker/folder.ts";
import { tokensOf } from "../../../racket/engine/text.ts";
import { folderOf, type WorkFile } from "./file.ts";

/** A string in a program, taken for a path. The range is that of the text between its quotes. */
export interface Mention {
  readonly from: number;
  readonly to: number;
  /** From the top of the workspace, in lower case. */
  readonly path: string;
}

export function mentionsIn({ path, content }: WorkFile): Mention[] {
  if (!isProgram(path) || typeof content !== "string") return [];
  // What `lib` names, as a teachpack, is none of the student's files.
  return tokensOf(content)
    .filter(({ kind, start }) => kind === "string" && !content.endsWith("(lib ", start))
    .map(({ start, end }) => {
      const [from, to] = [start + 1, end - 1];
      return { from, to, path: joined(folderOf(path), content.slice(from, to)).toLowerCase() };
    });
}

/** In lower case, the path of `first`, those that it mentions, and so on from there. */
export function pathsNeeded(first: WorkFile, files: readonly WorkFile[]): Set<string> {
  const byPath = new Map(files.map((file) => [file.path.toLowerCase(), file]));
  const paths = new Set([first.path.toLowerCase()]);
  for (const path of paths) {
    const file = byPath.get(path);
    for (const mention of file ? mentionsIn(file) : []) paths.add(mention.path);
  }
  return paths;
}

/** `first`, and what it requires, reads or shows. Paths start from the deepest folder that has all. */
export function withNeeded(first: WorkFile, files: readonly WorkFile[]): WorkFile[] {
  const needed = [...pathsNeeded(first, files)].flatMap(
    (path) => files.find((file) => file.path.toLowerCase() === path) ?? [],
  );
  let common = folderOf(first.path);
  while (!needed.every(({ path }) => path.startsWith(common)))
    common = folderOf(common.slice(0, -1));
  return needed.map(({ path, content }) => ({ path: path.slice(common.length), content }));
}
