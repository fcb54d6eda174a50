import {
  Bytes,
  decodeLatin1,
  decodeUtf8,
  encodeLatin1,
  encodeUtf8,
  isUtf8,
} from "../../../values/bytes.ts";
import { unsupported } from "../../../values/problem.ts";
import type { Regexp } from "../../../values/regexp.ts";
import { isNarrow, Str } from "../../../values/text.ts";

/** How the text that JavaScript searches stands for Racket's characters or bytes. */
export interface Coding {
  readonly toValue: (text: string) => Str | Bytes;
  readonly toText: (value: Str | Bytes) => string;
  /** The length of `text` as Racket counts it. */
  readonly measure: (text: string) => number;
}

export function bytesOf(value: Str | Bytes): Uint8Array {
  return value instanceof Str ? encodeUtf8(value.text) : value.bytes;
}

const CHARACTERS: Coding = {
  toValue: (text) => new Str(text),
  toText: (value) => (value as Str).text,
  measure: (text) => (isNarrow(text) ? text.length : Array.from(text).length),
};

/** For a pattern of bytes. */
const BYTES: Coding = {
  toValue: (text) => new Bytes(encodeLatin1(text)),
  toText: (value) => decodeLatin1(bytesOf(value)),
  measure: (text) => text.length,
};

/** For a pattern of characters, in bytes that encode them. */
const ENCODED_CHARACTERS: Coding = {
  toValue: (text) => new Bytes(encodeUtf8(text)),
  toText: (value) => {
    if (!isUtf8(bytesOf(value)))
      throw unsupported("matching characters in bytes that are not UTF-8");
    return decodeUtf8(bytesOf(value));
  },
  measure: (text) => encodeUtf8(text).length,
};

export function codingFor(regexp: Regexp, input: Str | Bytes): Coding {
  if (regexp.isBytes) return BYTES;
  return input instanceof Str ? CHARACTERS : ENCODED_CHARACTERS;
}
