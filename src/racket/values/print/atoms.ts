/** How `write` and `display` show the values that have no parts. */
import { Bytes, decodeUtf8, encodeLatin1 } from "../bytes.ts";
import { isNumber, type Num, numberToString, parseNumber } from "../numbers/index.ts";
import { Path } from "../path.ts";
import { Procedure } from "../procedure.ts";
import { Regexp } from "../regexp.ts";
import { Struct } from "../struct.ts";
import { Char, Keyword, nameOf, Str } from "../text.ts";
import { Opaque, type Value } from "../value.ts";

/** The choices that a language and a printing procedure make about atoms. */
export interface Spelling {
  /** As `display` has it: text stands bare. */
  readonly bare: boolean;
  /** `#true` rather than `#t`. */
  readonly longBooleans: boolean;
  readonly number?: (number: Num) => string;
}

export function atomText(value: Value, { bare, longBooleans, number }: Spelling): string {
  if (typeof value === "number") return String(value);
  if (typeof value === "symbol") return bare ? nameOf(value) : writeSymbol(nameOf(value));
  if (typeof value === "boolean") return longBooleans ? `#${value}` : value ? "#t" : "#f";
  if (value === null) return "()";
  if (value instanceof Str) return bare ? value.text : writeString(value.text);
  if (value instanceof Char) return bare ? value.text : writeChar(value);
  if (isNumber(value)) return (number ?? numberToString)(value);
  if (value instanceof Keyword) return `#:${bare ? value.name : escapeName(value.name)}`;
  if (value instanceof Bytes) return bare ? decodeUtf8(value.bytes) : writeBytes(value.bytes);
  if (value instanceof Regexp) return `#${value.syntax}${writeSource(value)}`;
  if (value instanceof Path && bare) return value.text;
  if (value instanceof Procedure) {
    const { name } = value.signature;
    return name === undefined ? "#<procedure>" : `#<procedure:${name}>`;
  }
  if (value instanceof Struct) return `#<${value.type.shape.name}>`;
  return value instanceof Opaque ? `#<${value.describe?.() ?? value.typeName}>` : "#<values>";
}

/** The string or byte string that `regexp` was made from. */
export function writeSource({ source, isBytes }: Regexp): string {
  return isBytes ? writeBytes(encodeLatin1(source)) : writeString(source);
}

const ESCAPES: Readonly<Record<string, string>> = {
  "\x07": "\\a",
  "\b": "\\b",
  "\t": "\\t",
  "\n": "\\n",
  "\v": "\\v",
  "\f": "\\f",
  "\r": "\\r",
  "\x1b": "\\e",
  '"': '\\"',
  "\\": "\\\\",
};

const CHARACTER_NAMES: Readonly<Record<number, string>> = {
  0: "nul",
  8: "backspace",
  9: "tab",
  10: "newline",
  11: "vtab",
  12: "page",
  13: "return",
  32: "space",
  127: "rubout",
};

/** Anything but the printable ASCII characters that stand for themselves in a string. */
const UNUSUAL = /[^ !#-[\]-~]/gu;

function isInvisible(character: string): boolean {
  return /[\p{C}\p{Zl}\p{Zp}]/u.test(character);
}

function unicodeEscape(code: number): string {
  const digits = code.toString(16).toUpperCase();
  return code > 0xffff ? `U${digits.padStart(8, "0")}` : `u${digits.padStart(4, "0")}`;
}

/** Is there a joiner or a tag at `index`, as emoji have, that goes on from a visible character? */
function isAttached(text: string, index: number): boolean {
  const attached = /(?=\p{Cf})(?=[\p{Grapheme_Extend}\u200d])(?<=[^\p{C}\p{Z}]\p{Cf}{0,8})/uy;
  attached.lastIndex = index;
  return attached.test(text);
}

function writeString(text: string): string {
  const escaped = text.replace(UNUSUAL, (character, index: number) => {
    const code = character.codePointAt(0) as number;
    if (code > 127 && isAttached(text, index)) return character;
    return ESCAPES[character] ?? (isInvisible(character) ? `\\${unicodeEscape(code)}` : character);
  });
  return `"${escaped}"`;
}

function writeChar({ code, text }: Char): string {
  const isBlank = code > 127 && /\s/.test(text);
  const spelled = isBlank || isInvisible(text) ? unicodeEscape(code) : text;
  return `#\\${CHARACTER_NAMES[code] ?? spelled}`;
}

function writeBytes(bytes: Uint8Array): string {
  const escaped = Array.from(bytes, (byte, index) => {
    const character = String.fromCharCode(byte);
    if (character in ESCAPES) return ESCAPES[character];
    if (byte >= 32 && byte < 127) return character;
    const isBeforeDigit = /[0-7]/.test(String.fromCharCode(bytes[index + 1] ?? 0));
    return `\\${byte.toString(8).padStart(isBeforeDigit ? 3 : 1, "0")}`;
  });
  return `#"${escaped.join("")}"`;
}

/** The name, in bars or with backslashes if it would not read back as a symbol otherwise. */
export function writeSymbol(name: string): string {
  const readsAsNumber = /^[\d+.-]/.test(name) && parseNumber(name) !== undefined;
  return name === "" || readsAsNumber ? `|${name}|` : escapeName(name);
}

const SPECIAL = /[\s()[\]{}",'`;|\\]|^#(?!%)|^\.$/g;

function escapeName(name: string): string {
  if (name.includes("|")) return name.replace(SPECIAL, "\\$&");
  return name.search(SPECIAL) === -1 ? name : `|${name}|`;
}
