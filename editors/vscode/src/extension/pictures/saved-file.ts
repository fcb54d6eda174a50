/** A file in DrRacket's editor format, as text to edit and back. */
import { closeSync, openSync, readSync } from "node:fs";
import { decodeFile, isWxme, withPlainLineEnds } from "../../../../../src/racket/engine/saved.ts";
import type { RichText } from "../../../../../src/racket/engine/text.ts";
import { bytesOf, spelledOut } from "../../../../../src/web/workspace/files/disk.ts";
import { attempt } from "../attempt.ts";
import type { PictureStore } from "./store.ts";

const SIGNATURE_BYTES = 64;

export interface Opened {
  readonly text: string;
  /** Something in the file that the text only names, and that saving would lose. */
  readonly unsupported: string | undefined;
}

export function isEditorFile(file: string): boolean {
  const descriptor = attempt(() => openSync(file, "r"));
  if (descriptor === undefined) return false;
  const start = new Uint8Array(SIGNATURE_BYTES);
  attempt(() => readSync(descriptor, start));
  closeSync(descriptor);
  return isWxme(start);
}

export function isDamaged(bytes: Uint8Array): boolean {
  return attempt(() => decodeFile("", bytes)) === undefined;
}

/** Throws if the file is damaged. */
export function opened(name: string, bytes: Uint8Array, store: PictureStore): Opened {
  const source = decodeFile(name, bytes);
  return { text: store.labeled(spelledOut(source)), unsupported: unsupportedIn(source) };
}

/** Where a line, as the language counts them, is in the text. A comment box takes more there. */
export function lineInText(bytes: Uint8Array, line: number): number {
  const { text, embedded } = decodeFile("", bytes);
  const before = text
    .split("\n", line)
    .map((each) => `${each}\n`)
    .join("");
  return spelledOut({ name: "", text: before, embedded }).split("\n").length - 1;
}

/** The file that holds `text`, in place of the file `old`. */
export function saved(text: string, old: Uint8Array | undefined, store: PictureStore): Uint8Array {
  // This also puts the file's pictures back in the store, should they have gone from there.
  const before = old && attempt(() => opened("", old, store));
  if (old && before?.text === text) return old;
  if (before?.unsupported)
    throw new Error(`Saving would lose ${before.unsupported}. Edit this file in DrRacket.`);
  return bytesOf(store.spelled(withPlainLineEnds(text)));
}

function unsupportedIn({ embedded = new Map() }: RichText): string | undefined {
  for (const thing of embedded.values()) {
    if (thing.kind === "unsupported") return thing.feature;
    const inner = thing.kind === "comment" && unsupportedIn(thing);
    if (inner) return inner;
  }
  return undefined;
}
