/** Racket's complaints about a `#` that starts nothing, which quote as far as it had read. */
import { type Span, textOf } from "../../values/span.ts";
import { headOf, ReadError } from "./error.ts";

const ONLY_AT_THE_TOP =
  "not enabled\n  possible reason: not allowed again inside a module that already starts `#lang`, or not enabled for interactive evaluation";

/** The start of a bad token, and what to say of it. `$&` is the match, and `$1` its first group. */
const COMPLAINTS: readonly (readonly [RegExp, string])[] = [
  [/^#\d+([=#])/, "`#...$1` forms not enabled for `read-syntax` mode"],
  [/^#\d+$/, "bad syntax `$&#<eof>`"],
  [/^#c/i, "expected `s', `S`, `i`, or `I` after `$&`"],
  [/^#s/i, "expected `(`, `[`, or `{` after `$&`"],
  [/^#[rp]x#/, 'expected `"` after `$&`'],
  [/^#[rp]x/, 'expected `"` or `#` after `$&`'],
  [/^#h(?!a)/i, "expected `a` after `$&`"],
  [/^#ha(?!s)/i, "expected `s` after `$&`"],
  [/^#has(?!h)/i, "expected `h` after `$&`"],
  [/^#hashe(?!q)/i, "expected `q` after `$&`"],
  [/^#hasha(?!l)/i, "expected `l` after `$&`"],
  [/^#hashal(?!w)/i, "expected `w` after `$&`"],
  [/^#hash(?:eqv?|alw)?.?/isu, "bad syntax `$&`"],
  [/^#~/, "`#~` compiled expressions not enabled"],
  [/^#</, "bad syntax `$&`"],
  [/^#(?:\d+|[p!]|l(?:an?)?|r(?:e(?:a(?:de?)?)?)?)?.?/su, "bad syntax `$&`"],
];

/** What cannot occur in a number, by the letter of its radix. */
const STRAY_DIGITS: Readonly<Record<string, RegExp>> = {
  b: /[^01+./@-]/u,
  o: /[^0-7+./@-]/u,
  d: /[^\d+./@-]/u,
  x: /[^\da-f+./@-]/iu,
};

/** No complaint quotes more of the text than this. */
const LOOKAHEAD = 64;

export function badSharp(span: Span): ReadError {
  const ahead = textOf(headOf(span, LOOKAHEAD));
  const [pattern, wording] = COMPLAINTS.find(([each]) => each.test(ahead)) as [RegExp, string];
  const [seen] = pattern.exec(ahead) as RegExpExecArray;
  return new ReadError(seen.replace(pattern, wording), headOf(span, seen.length));
}

/** For a token that starts like `#true` or `#false`, but is neither. */
export function badBoolean(span: Span): ReadError {
  const text = textOf(span);
  if (/^#f[lx]/.test(text)) {
    return new ReadError(`literal ${text.slice(1, 3)}vectors not allowed`, headOf(span, 3));
  }
  const [seen] = /^#(?:t(?:r(?:ue?)?)?|f(?:a(?:l(?:se?)?)?)?|.).?/su.exec(text) as RegExpExecArray;
  const meant = /^#t/i.test(text) ? "#true" : "#false";
  return new ReadError(`bad syntax \`${seen}\``, headOf(span, seen.length)).withHint(
    `Did you mean ${meant}? It is written in lower case.`,
  );
}

/** For a token that starts with a prefix such as `#i` or `#x`, but is no number. */
export function badNumber(span: Span): ReadError {
  return new ReadError(faultOfNumber(textOf(span)), span);
}

function faultOfNumber(text: string): string {
  const prefix = /^(?:#[ei](?:#[bodx])?|#[bodx](?:#[ei])?)/i.exec(text)?.[0] ?? "";
  const rest = text.slice(prefix.length);
  if (rest === "") return "no digits";
  if (rest === ".") return "illegal use of `.`";
  if (rest === "#") return `no character after \`#\` indicator in \`${text}\``;
  if (/^#[ei]/i.test(rest)) return `misplaced exactness specification at \`${rest}\``;
  if (/^#[bodx]/i.test(rest)) return `misplaced radix specification at \`${rest}\``;
  if (rest.startsWith("#")) return `bad \`#\` indicator \`${rest[1]}\` at \`${rest}\``;
  if (/^[+-]$/.test(rest)) return `no digits in \`${text}\``;
  const radix = /[box]/i.exec(prefix)?.[0].toLowerCase() ?? "d";
  const stray = /[|\\]/.test(rest) ? undefined : STRAY_DIGITS[radix]?.exec(rest)?.[0];
  if (stray === "#") return `misplaced \`#\` in \`${text}\``;
  return stray === undefined ? `bad number: \`${text}\`` : `bad digit \`${stray}\``;
}

/** For a `#lang`, `#!` or `#reader` that is not the first thing in its file. */
export function misplacedLanguage(span: Span): ReadError {
  const text = textOf(span);
  if (text === "#lang") return new ReadError("expected a single space after `#lang`", span);
  const word = /^#(?:lang|reader|!)/.exec(text)?.[0];
  const reason = `\`${word}\` ${word === "#reader" ? "not enabled" : ONLY_AT_THE_TOP}`;
  return new ReadError(reason, span).withHint(
    "A program names its language once, before any code. Remove this line, or move it to the top.",
  );
}
