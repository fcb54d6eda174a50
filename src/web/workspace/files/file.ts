/** A file of the workspace, and the rules for its name. */

/** A path has `/` between its folders. Text may hold pictures, as `pictures.ts` spells them. */
export interface WorkFile {
  readonly path: string;
  readonly content: string | Uint8Array;
}

/** Why a file or a link cannot be taken, in words for a student. */
export class FileProblem extends Error {}

const MAX_PATH_LENGTH = 200;
const FORBIDDEN = /[\p{C}\\:*?"<>|]/gu;
/** What follows the last dot of any other name is part of the name, as in "ex 2.1". */
const EXTENSION =
  /\.(rkt|ss|scm|rktd|rktl|bak|txt|text|md|csv|tsv|json|xml|html|dat|in|out|log|toml|png|jpe?g|gif|bmp|svg|pdf)$/i;

/** The most that one file may hold, or one zip file when it is unpacked. */
export const MAX_OPENED_BYTES = 64 * 2 ** 20;
export const MAX_OPENED_FILES = 1000;

/** How the zip file of all the files is called, before anything that a browser adds. */
export const BACKUP_NAME = "posn-workspace";

export function tooLarge(name: string): FileProblem {
  const limit = `${MAX_OPENED_BYTES / 2 ** 20} MB or ${MAX_OPENED_FILES} files`;
  return new FileProblem(`${name} was not opened: it holds more than ${limit}.`);
}

export function nameOf(path: string): string {
  return path.slice(folderOf(path).length);
}

/** The folder that `path` is in, with its final slash. It is empty at the top. */
export function folderOf(path: string): string {
  return path.slice(0, path.lastIndexOf("/") + 1);
}

/** What is wrong with `path`, if anything. It must also unpack from a zip file on any system. */
export function pathProblem(path: string): string | undefined {
  if (path.length > MAX_PATH_LENGTH) return `A name has at most ${MAX_PATH_LENGTH} characters.`;
  if (path.match(FORBIDDEN)) return 'A name cannot hold any of \\ : * ? " < > |';
  const isSound = path.split("/").every((part) => !/^[. ]*$/.test(part));
  return isSound ? undefined : "The file and each of its folders need a name.";
}

/** A path like `written`, which came from any system, that has no `pathProblem`. */
export function mendedPath(written: string): string {
  const parts = written.split(/[/\\]/).filter((part) => !/^[. ]*$/.test(part));
  const path = parts.join("/").replace(FORBIDDEN, "_") || "unnamed";
  // The end has the name, and some room is left for a folder and a number.
  return path.length > MAX_PATH_LENGTH ? mendedPath(path.slice(-MAX_PATH_LENGTH / 2)) : path;
}

/** With its dot. It is empty unless it is one of the usual ones. */
export function extensionOf(path: string): string {
  return EXTENSION.exec(path)?.[0] ?? "";
}

/** Could the two not both be on one disk? Many ignore case, and no file can be a folder too. */
export function clashes(path: string, other: string): boolean {
  const [a, b] = [`${path}/`.toLowerCase(), `${other}/`.toLowerCase()];
  return a.startsWith(b) || b.startsWith(a);
}

/** `name` with a number before its extension: "trees-2.rkt". */
export function numbered(name: string, number: number): string {
  return number === 1 ? name : name.replace(/(\.[^./]*)?$/, `-${number}$1`);
}

/** `path`, numbered if need be so that it clashes with none of `taken`. */
export function freePath(path: string, taken: readonly string[]): string {
  // A file that stands where a folder is wanted can be avoided only by naming the folder anew.
  const blocker = taken.find((other) => other.length < path.length && clashes(path, other));
  const split = blocker?.length ?? path.length;
  for (let number = 1; ; number++) {
    const candidate = numbered(path.slice(0, split), number) + path.slice(split);
    if (!taken.some((other) => clashes(candidate, other))) return candidate;
  }
}

export function isSameContent(a: WorkFile["content"], b: WorkFile["content"]): boolean {
  if (typeof a === "string" || typeof b === "string") return a === b;
  return a.length === b.length && a.every((byte, at) => byte === b[at]);
}
