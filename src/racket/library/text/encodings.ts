/** Conversions between strings and byte strings. */
import {
  Bytes,
  decodeLatin1,
  decodeUtf8,
  encodeLatin1,
  encodeUtf8,
  isUtf8,
} from "../../values/bytes.ts";
import { contract } from "../../values/contract.ts";
import { failure } from "../../values/problem.ts";
import { Char, Str } from "../../values/text.ts";
import { string } from "../contracts.ts";
import { type Export, effect, primitive } from "../declare.ts";
import { checkRange } from "../indexes.ts";
import { exactNatural } from "../numbers/contracts.ts";
import { allocateText } from "./building.ts";
import { byte } from "./bytes.ts";
import { byteString } from "./contracts.ts";

/** What stands in for a part that cannot be converted; with `#f`, that is an error. */
const spareChar = contract(
  "(or/c char? #f)",
  (v): v is Char | false => v === false || v instanceof Char,
);
const spareByte = contract(
  "(or/c byte? #f)",
  (v): v is number | false => v === false || byte.accepts(v),
);

function encoder(
  encoding: string,
  encode: (text: string, spare: number | false, whole: Str) => Uint8Array,
): Export {
  const name = `string->bytes/${encoding}`;
  return effect({
    name,
    in: "racket/base",
    doc: `The bytes that encode the string, or a part of it, in ${encoding.toUpperCase()}.`,
    example: [`(${name} "hi")`, '#"hi"'],
    params: [string],
    optional: [spareByte, exactNatural, exactNatural],
    run: (machine, str, spare, start, end) => {
      const part = str.slice(...checkRange(name, str, start, end));
      allocateText(machine, part.length);
      return new Bytes(encode(part, spare ?? false, str));
    },
  });
}

function decoder(
  encoding: string,
  decode: (bytes: Uint8Array, spare: Char | false, whole: Bytes) => string,
): Export {
  const name = `bytes->string/${encoding}`;
  return effect({
    name,
    in: "racket/base",
    doc: `The string that the bytes, or a part of them, encode in ${encoding.toUpperCase()}.`,
    example: [`(${name} #"hi")`, '"hi"'],
    params: [byteString],
    optional: [spareChar, exactNatural, exactNatural],
    run: (machine, given, spare, start, end) => {
      const part = given.bytes.subarray(...checkRange(name, given, start, end));
      allocateText(machine, part.length);
      return new Str(decode(part, spare ?? false, given));
    },
  });
}

export const encodingPrimitives = (): Export[] => [
  encoder("utf-8", encodeUtf8),
  encoder("latin-1", (text, spare, whole) =>
    encodeLatin1(
      text.replace(/[\u0100-\u{10ffff}]/gu, () => {
        if (spare !== false) return String.fromCharCode(spare);
        throw failure`string->bytes/latin-1: string cannot be encoded in Latin-1\n  string: ${whole}`;
      }),
    ),
  ),
  decoder("utf-8", (bytes, spare, whole) => {
    if (isUtf8(bytes)) return decodeUtf8(bytes);
    if (spare !== false) return decodeUtf8(bytes).replaceAll("\ufffd", () => spare.text);
    throw failure`bytes->string/utf-8: byte string is not a well-formed UTF-8 encoding\n  byte string: ${whole}`;
  }),
  decoder("latin-1", decodeLatin1),
  primitive({
    name: "string-utf-8-length",
    in: "racket/base",
    doc: "The number of bytes that the string, or a part of it, takes in UTF-8.",
    example: ['(string-utf-8-length "λx")', "3"],
    params: [string],
    optional: [exactNatural, exactNatural],
    run: (str, start, end) =>
      encodeUtf8(str.slice(...checkRange("string-utf-8-length", str, start, end))).length,
  }),
];
