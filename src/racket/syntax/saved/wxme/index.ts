/** WXME, the format in which DrRacket saves a program that holds more than text. */
import { decodeLatin1 } from "../../../values/bytes.ts";
import { SourceError, unsupported } from "../../../values/problem.ts";
import type { RichSource } from "../../reader/index.ts";
import { EditorReader } from "./editor.ts";
import { type Piece, richTextOf } from "./pieces.ts";
import { Damage, Stream } from "./stream.ts";

/** How such a file starts, perhaps after the bytes of a byte-order mark. */
const SIGNATURE = /^(?:\xef\xbb\xbf)?(?:#reader\(lib"read\.ss""wxme"\))?WXME01(\d\d)(?: ##)?/;
const LONGEST_SIGNATURE = 48;

const OLDEST_VERSION = 8;
const NEWEST_VERSION = 11;

/** Does `file` start as one in this format does? */
export function isWxme(file: Uint8Array): boolean {
  return signatureOf(file) !== null;
}

function signatureOf(file: Uint8Array): RegExpExecArray | null {
  return SIGNATURE.exec(decodeLatin1(file.subarray(0, LONGEST_SIGNATURE)));
}

/** The text and other contents of `file`, or `undefined` if it is not in this format. */
export function decodeWxme(name: string, file: Uint8Array): RichSource | undefined {
  const signature = signatureOf(file);
  if (!signature) return undefined;
  const version = Number(signature[1]);
  if (version < OLDEST_VERSION || version > NEWEST_VERSION) {
    const span = { source: sourceOf(name, []), start: 0, end: 0 };
    throw unsupported(`DrRacket's editor format 01${signature[1]}`, span);
  }
  const pieces: Piece[] = [];
  try {
    new EditorReader(new Stream(file, signature[0].length, version)).readFile(pieces);
  } catch (error) {
    throw error instanceof Damage ? damagedFile(error, sourceOf(name, pieces)) : error;
  }
  return sourceOf(name, pieces);
}

function sourceOf(name: string, pieces: readonly Piece[]): RichSource {
  return { name, ...richTextOf(pieces) };
}

/** The error points at the end of `sound`, the part that could be read. */
function damagedFile({ message }: Damage, sound: RichSource): SourceError {
  const span = { source: sound, start: sound.text.length, end: sound.text.length };
  return new SourceError(
    `the file is in DrRacket's editor format, but damaged: ${message}`,
    span,
  ).withHint(
    "Only DrRacket can edit or merge such a file. Save it again from there, or go back to an earlier copy.",
  );
}
