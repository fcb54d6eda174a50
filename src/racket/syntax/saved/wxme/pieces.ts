import { EMBEDDED_MARK, type Embedded, type RichText } from "../../reader/embedded.ts";
import { withPlainLineEnds } from "../line-ends.ts";

/** An editor holds runs of text, and other things between them. */
export type Piece = string | Embedded;

/** The text of `pieces`, with a mark for each that is not text. */
export function richTextOf(pieces: readonly Piece[]): RichText {
  const embedded = new Map<number, Embedded>();
  let text = "";
  let run = "";
  for (const piece of pieces) {
    if (typeof piece === "string") {
      run += piece;
    } else {
      text += withPlainLineEnds(run) + EMBEDDED_MARK;
      run = "";
      embedded.set(text.length - 1, piece);
    }
  }
  return { text: text + withPlainLineEnds(run), embedded };
}
