/** What a student is told at once of an upload. It goes by names alone, since it reads no program. */
import { type Assignment, isBonus } from "../marker/assignment/index.ts";
import { isClutter, isProgram } from "../marker/file-names.ts";
import { nameOf } from "../marker/folder.ts";
import { isCopyOf, isNamedAfter, patternOf } from "../marker/search/likeness.ts";

export interface ReceivedFile {
  readonly path: string;
  readonly size: number;
  readonly sha256: string;
}

export interface Contents {
  readonly files: readonly ReceivedFile[];
  /** What was left out of the upload, and what the assignment asks for that it lacks. */
  readonly warnings: readonly string[];
}

/** A warning for each file that `problems` need, and that is not among `paths` by its own name. */
export function missingFiles({ problems }: Assignment, paths: readonly string[]): string[] {
  const own = paths.filter((path) => !isClutter(path));
  const wanted = problems.flatMap((problem) => {
    const isAnyFile = "find" in problem && problem.find?.["any-file"];
    const isElsewhere = "same-file-as" in problem && problem["same-file-as"] !== undefined;
    if (problem.file === undefined || isBonus(problem)) return [];
    return (isAnyFile || isElsewhere) && own.some(isProgram) ? [] : problem.file;
  });
  const others = own.filter((path) => !problems.some(({ file }) => file && isAt(file, path)));
  return [...new Set(wanted)].flatMap((file) => {
    if (own.some((path) => isAt(file, path))) return [];
    const like = others.find((path) => isCopyOf(file, path) || isNamedAfter(file, path));
    return like === undefined
      ? `${file} is missing.`
      : `${file} is missing. If ${nameOf(like)} is meant to be it, rename that and hand in again.`;
  });
}

/** Is `path` that of `file`, perhaps inside other folders? */
function isAt(file: string, path: string): boolean {
  return patternOf(file).test(path.split("/").slice(-file.split("/").length).join("/"));
}
