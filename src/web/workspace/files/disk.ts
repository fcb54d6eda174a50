/** Between the workspace's files and the bytes that DrRacket and `posn` read and write. */

import { isProgram } from "../../../marker/file-names.ts";
import { decodeFile, encodeWxme } from "../../../racket/engine/saved.ts";
import {
  EMBEDDED_MARK,
  type Embedded,
  encodeUtf8,
  isComment,
  isUtf8,
  positionOf,
  type RichSource,
  type Token,
  Tokens,
} from "../../../racket/engine/text.ts";
import { Halt, SourceError } from "../../../racket/engine/values.ts";
import { FileProblem, type WorkFile } from "./file.ts";
import { piecesOf, spellPicture } from "./pictures.ts";

const LONGEST_TEXT = 8 * 2 ** 20;

/** The file on a disk: plain text, or DrRacket's editor format if it has pictures. */
export function bytesOf(content: WorkFile["content"]): Uint8Array {
  if (typeof content !== "string") return content;
  const pieces = piecesOf(content);
  return pieces.length === 1 ? encodeUtf8(content) : encodeWxme(pieces);
}

/** The file that holds `bytes`. Throws a `FileProblem` if its meaning could not be kept. */
export function fileFrom(path: string, bytes: Uint8Array): WorkFile {
  if (!isProgram(path)) return { path, content: dataIn(bytes) };
  try {
    const source = decodeFile(path, bytes);
    refuseUnsupported(source);
    return { path, content: spelledOut(source) };
  } catch (problem) {
    if (!(problem instanceof SourceError || problem instanceof Halt)) throw problem;
    throw new FileProblem(`${path} was not opened: ${problem.message}.`);
  }
}

/** A data file keeps every byte, whether or not it can be edited as text. */
function dataIn(bytes: Uint8Array): WorkFile["content"] {
  const isText = bytes.length <= LONGEST_TEXT && !bytes.includes(0) && isUtf8(bytes);
  return isText ? new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes) : bytes;
}

function refuseUnsupported(source: RichSource): void {
  const { text, embedded = [], name } = source;
  const tokens = new Tokens(text);
  for (const [at, thing] of embedded) {
    if (thing.kind !== "unsupported" || commentAt(tokens, at)) continue;
    const { line } = positionOf({ source, start: at, end: at });
    throw new FileProblem(
      `${name} was not opened: line ${line} holds ${thing.feature}, which posn does not support.`,
    );
  }
}

/** The text of `source` with all that is embedded in it. What posn does not support is only named. */
export function spelledOut({ text, embedded }: RichSource): string {
  const tokens = new Tokens(text);
  return text.replaceAll(EMBEDDED_MARK, (mark, at: number) => {
    const thing = embedded?.get(at);
    return thing ? spell(thing, commentAt(tokens, at)) : mark;
  });
}

function commentAt(tokens: Tokens, offset: number): Token | undefined {
  const token = tokens.covering(offset);
  return token && isComment(token) ? token : undefined;
}

/** A comment box becomes a block comment, and a fraction its digits. */
function spell(thing: Embedded, within?: Token): string {
  if (thing.kind === "unsupported") return `[${thing.feature}]`;
  if (thing.kind === "value") {
    // A space keeps the digits apart from their neighbors, as the box around them did.
    return typeof thing.stored === "string" ? ` ${thing.stored} ` : spellPicture(thing.stored);
  }
  const words = thing.text.replace(/#(?=\|)|\|(?=#)|\ufffc/g, (found, at: number) => {
    const inner = thing.embedded?.get(at);
    return inner ? spell(inner) : `${found} `;
  });
  return ` #| ${within?.kind === "line-comment" ? words.replaceAll("\n", " ") : words} |#`;
}
