/** The values of tokens between double quotes, and of here strings. */
import { Bytes, encodeLatin1 } from "../../values/bytes.ts";
import { Regexp } from "../../values/regexp.ts";
import { type Span, textOf } from "../../values/span.ts";
import { isCharacterCode, Str } from "../../values/text.ts";
import type { Value } from "../../values/value.ts";
import { EMBEDDED_MARK, type RichSource } from "./embedded.ts";
import { headOf, ReadError, UnfinishedText } from "./error.ts";
import { unclosedStringHint } from "./hints.ts";

/** What a backslash makes of each character, where no digits follow. */
export const SIMPLE_ESCAPES: Readonly<Record<string, string>> = {
  a: "\x07",
  b: "\b",
  t: "\t",
  n: "\n",
  v: "\v",
  f: "\f",
  r: "\r",
  e: "\x1b",
  '"': '"',
  "'": "'",
  "\\": "\\",
  "\n": "",
  "\r": "",
  "\r\n": "",
};

/** An escape, or a character that some strings may not hold. A surrogate's escape takes its mate. */
const SPECIAL =
  /\\(?:[0-7]{1,3}|x[\da-fA-F]{0,2}|u[dD][89abAB][\da-fA-F]{2}(?:\\u[\da-fA-F]{1,4})?|u[\da-fA-F]{0,4}|U[\da-fA-F]{0,8}|\r\n|.)|[^\0-\xff]/gsu;

/** The string, byte string or regular expression that is written at `span`. */
export function stringValue(span: Span, unclosed: boolean): Value {
  const written = textOf(span);
  const opening = written.slice(0, written.indexOf('"') + 1);
  const isBytes = opening.endsWith('#"');
  const content = written.slice(opening.length, unclosed ? undefined : -1);
  const text = content.replace(SPECIAL, (special, index: number) =>
    meaningOf(special, isBytes, headOf(span, opening.length + index + special.length)),
  );
  if (unclosed) {
    const error = new UnfinishedText('expected a closing `"`', headOf(span, opening.length));
    throw error.withHint(unclosedStringHint(span));
  }
  if (opening.includes("x")) {
    return wellFormed(new Regexp(text, opening[1] === "p" ? "px" : "rx", isBytes), span);
  }
  return isBytes ? new Bytes(encodeLatin1(text), false) : new Str(text, false);
}

function wellFormed(regexp: Regexp, span: Span): Regexp {
  const flaw = regexp.flaw();
  if (flaw === undefined) return regexp;
  throw new ReadError(`${flaw}\n  pattern: ${textOf(span).slice("#rx".length)}`, span);
}

/** The lines between `#<<TERMINATOR` and the line that holds only TERMINATOR. */
export function hereStringValue(span: Span, unclosed: boolean): Str {
  const written = textOf(span);
  const firstBreak = written.indexOf("\n");
  if (firstBreak === -1) {
    throw new UnfinishedText("found end-of-file after `#<<` and before a newline", span);
  }
  if (unclosed) {
    const terminator = written.slice("#<<".length, firstBreak);
    const reason = `found end-of-file before terminating \`${terminator}\``;
    throw new UnfinishedText(reason, headOf(span, "#<<".length));
  }
  return new Str(written.slice(firstBreak + 1, written.lastIndexOf("\n")), false);
}

/** What a match of `SPECIAL` stands for. `span` runs from the string's start through the match. */
function meaningOf(special: string, isBytes: boolean, span: Span): string {
  const noun = isBytes ? "byte string" : "string";
  if (!special.startsWith("\\")) {
    const source: RichSource = span.source;
    if (special === EMBEDDED_MARK && source.embedded?.has(span.end - 1)) {
      throw new ReadError(`found non-character while reading a ${noun}`, span);
    }
    if (isBytes) throw new ReadError(`character \`${special}\` is out of range in ${noun}`, span);
    return special;
  }
  const simple = SIMPLE_ESCAPES[special.slice(1)];
  if (simple !== undefined) return simple;
  const [, letter = "", digits = ""] = /^\\([^0-7]?)(.*)/su.exec(special) ?? [];
  if (!(isBytes ? /^x?$/ : /^[xuU]?$/).test(letter)) {
    throw new ReadError(`unknown escape sequence \`\\${letter}\` in ${noun}`, span);
  }
  if (digits === "") throw new ReadError(`no hex digit following \`${special}\``, span);
  if (letter === "u" && /^d[89ab]../i.test(digits)) return surrogatePair(special, span);
  const code = Number.parseInt(digits, letter === "" ? 8 : 16);
  if (letter === "" ? code > 0xff : !isCharacterCode(code)) {
    throw new ReadError(`escape sequence \`${special}\` is out of range in ${noun}`, span);
  }
  return String.fromCodePoint(code);
}

function surrogatePair(escapes: string, span: Span): string {
  const halves = escapes.split("\\u").slice(1);
  const text = String.fromCharCode(...halves.map((digits) => Number.parseInt(digits, 16)));
  if (isCharacterCode(text.codePointAt(0) as number)) return text;
  const next = span.source.text.slice(span.end, span.end + 3);
  const seen = halves.length > 1 ? "" : (/^(?:\\u?)?.?/s.exec(next)?.[0] ?? "");
  throw new ReadError(`bad or incomplete surrogate-style encoding at \`${escapes}${seen}\``, span);
}
