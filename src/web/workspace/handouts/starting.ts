/** A handout's starter among the student's files. Nothing that the student wrote is ever replaced. */
import { isSameContent, type WorkFile } from "../files/file.ts";
import type { Shelf } from "../files/shelf.ts";
import type { Attempt, Handout } from "./handout.ts";

export function isBegun(shelf: Shelf, { folder }: Handout): boolean {
  return shelf.files.some(({ path }) => path.startsWith(folder));
}

/** The student's files, by their paths from the attempt's folder. */
export function workOf(shelf: Shelf, { folder }: Attempt): WorkFile[] {
  return shelf.files
    .filter(({ path }) => path.startsWith(folder))
    .map(({ path, content }) => ({ path: path.slice(folder.length), content }));
}

/** Adds whichever of `files` the student lacks in `folder`. */
export function addMissing(shelf: Shelf, folder: string, files: readonly WorkFile[]): void {
  for (const { path, content } of files)
    if (!shelf.like(folder + path)) shelf.add({ path: folder + path, content });
}

/**
 * Brings the files that are still as `old` gave them up to date, and adds any that are new. Gives
 * the corrected files that could not be used, since the student has worked on their own copies.
 */
export function correctStarter(shelf: Shelf, old: Handout, next: Handout): WorkFile[] {
  if (!isBegun(shelf, old)) return [];
  const unused: WorkFile[] = [];
  for (const file of next.starter) {
    const before = old.starter.find(({ path }) => path === file.path);
    const own = shelf.like(next.folder + file.path);
    if (!own && !before && !next.isPractice) addMissing(shelf, next.folder, [file]);
    const isAsGiven = (other: WorkFile | undefined): boolean =>
      other !== undefined && isSameContent(other.content, file.content);
    if (!own || isAsGiven(own) || isAsGiven(before)) continue;
    if (before && isSameContent(own.content, before.content))
      shelf.change(own.id, { content: file.content });
    else unused.push(file);
  }
  return unused;
}
