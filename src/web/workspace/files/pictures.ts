/**
 * A program's pictures, spelled out within its text. A program is then one string, wherever it is
 * stored, shared or copied. Stored work holds this spelling, so it must never change.
 */
import { fromBase64, toBase64 } from "../../../image/files/bytes.ts";
import { EMBEDDED_MARK, type StoredPicture } from "../../../racket/engine/text.ts";

/** Matches a spelled picture: the mark, then `{bitmap DENSITY BASE64}` or `{shapes 1 BASE64}`. */
export const SPELLED_PICTURE = /\ufffc\{(?:bitmap|shapes) [\d.]+ [A-Za-z\d+/]+={0,2}\}/g;

export function spellPicture(picture: StoredPicture): string {
  const density = picture.kind === "bitmap" ? picture.density : 1;
  return `${EMBEDDED_MARK}{${picture.kind} ${density} ${toBase64(picture.bytes)}}`;
}

/** The picture that `spellPicture` was given. One that was garbled since has no bytes. */
export function readPicture(spelled: string): StoredPicture {
  const [kind, density, base64 = ""] = spelled.slice(2, -1).split(" ");
  const bytes = new Uint8Array(fromBase64(base64.length % 4 === 0 ? base64 : ""));
  if (kind === "shapes") return { kind, bytes };
  return { kind: "bitmap", bytes, density: Number(density) || 1 };
}

/** The runs of plain text in `text`, with the pictures between them. */
export function piecesOf(text: string): (string | StoredPicture)[] {
  const parts = text.split(new RegExp(`(${SPELLED_PICTURE.source})`));
  return parts.map((part, index) => (index % 2 === 0 ? part : readPicture(part)));
}
