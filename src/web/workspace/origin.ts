/** What a tool's result was made from, and whether that is still what the student has before them. */
import type { Edition } from "./editor/editor.ts";
import { isSameContent, type WorkFile } from "./files/file.ts";
import type { StoredFile } from "./files/store.ts";

export interface Origin {
  /** The file that was open. */
  readonly id: string;
  readonly path: string;
  /** All the files, as they were. */
  readonly files: readonly WorkFile[];
  /** By this the workspace's editor finds a place again after edits. */
  readonly edition?: Edition;
  /** Does the result depend on the file at `path`, or on there being none? */
  reads(path: string): boolean;
  /** Is `file` one of those that the result speaks of? */
  isAbout(file: Pick<StoredFile, "id" | "path">): boolean;
}

/** Why a result no longer holds: another file is open, or what it read has changed. */
export type Staleness = "elsewhere" | "changed";

/** Texts are compared, so undoing an edit makes a result good again. */
export function stalenessOf(
  origin: Origin,
  open: StoredFile | undefined,
  files: readonly StoredFile[],
): Staleness | undefined {
  if (!open || !origin.isAbout(open)) return "elsewhere";
  const then = origin.files.filter(({ path }) => origin.reads(path));
  const now = files.filter(({ path }) => origin.reads(path));
  return then.length === now.length && now.every((file) => isAsItWas(file, origin))
    ? undefined
    : "changed";
}

export function isAsItWas({ path, content }: WorkFile, origin: Origin): boolean {
  const old = origin.files.find((file) => file.path === path);
  return old !== undefined && isSameContent(old.content, content);
}
