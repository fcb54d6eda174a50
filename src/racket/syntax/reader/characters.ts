import { type Span, textOf } from "../../values/span.ts";
import { Char, isCharacterCode } from "../../values/text.ts";
import { ReadError, UnfinishedText } from "./error.ts";

const NAMED_CODES: ReadonlyMap<string, number> = new Map([
  ["nul", 0],
  ["null", 0],
  ["backspace", 8],
  ["tab", 9],
  ["newline", 10],
  ["linefeed", 10],
  ["vtab", 11],
  ["page", 12],
  ["return", 13],
  ["space", 32],
  ["rubout", 127],
]);

/** The character that is written at `span`, as `#\a`, `#\space`, `#\101` or `#\u41`. */
export function characterValue(span: Span): Char {
  const name = textOf(span).slice("#\\".length);
  if (name === "") throw new UnfinishedText("expected a character after `#\\`", span);
  const code = codeOf(name);
  if (code !== undefined && isCharacterCode(code)) return new Char(code);
  throw new ReadError(`bad character constant \`#\\${name.toLowerCase()}\``, span);
}

function codeOf(name: string): number | undefined {
  if (/^.$/su.test(name)) return name.codePointAt(0);
  if (/^[0-3][0-7]{2}$/.test(name)) return Number.parseInt(name, 8);
  if (/^u[\da-f]+$/i.test(name)) return Number.parseInt(name.slice(1), 16);
  return NAMED_CODES.get(name.toLowerCase());
}
