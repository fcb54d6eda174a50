import type { Span } from "../racket/engine/text.ts";

/** Puts `text` in the place of `span`. */
export interface Edit {
  readonly span: Span;
  readonly text: string;
}

/** Why a request cannot be carried out, in words for a student. */
export class Refusal extends Error {}

/** `text` after `edits`, which are in order and apart. */
export function edited(text: string, edits: readonly Edit[]): string {
  const pieces = edits.map(
    (edit, at) => text.slice(edits[at - 1]?.span.end, edit.span.start) + edit.text,
  );
  return pieces.join("") + text.slice(edits.at(-1)?.span.end);
}
