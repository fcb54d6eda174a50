/**
 * Stands in on the site for browser/codecs.ts. Few programs have picture files, so the libraries
 * for them are loaded on demand. That must be ahead of their use, which cannot wait.
 */
import type { Codecs } from "../../../image/codecs.ts";
import { EMBEDDED_MARK } from "../../../racket/syntax/reader/embedded.ts";
import type { WorkFile } from "../files/file.ts";

/** A pasted picture, or part of the name of any primitive that reads or writes a picture file. */
const SIGN_OF_PICTURES = new RegExp(`${EMBEDDED_MARK}|bitmap|save-(svg-)?image`);

/** The libraries for picture files, once `loadCodecs` is done. */
export const codecs = {} as Codecs;

export async function loadCodecs(): Promise<void> {
  Object.assign(codecs, (await import("../../../browser/codecs.ts")).codecs);
}

/** Loads the codecs, unless no program in `files` or in `typed` could come to need them. */
export async function loadCodecsFor(files: readonly WorkFile[], typed = ""): Promise<void> {
  const contents = [typed, ...files.map(({ content }) => content)];
  if (contents.some((content) => typeof content !== "string" || SIGN_OF_PICTURES.test(content)))
    await loadCodecs();
}
