/** Cuts text into tokens. It accepts any text at all: judging the tokens is the reader's job. */
import { EMBEDDED_MARK } from "./embedded.ts";

export type TokenKind =
  /** A bracket, with any prefix that belongs to it: `(`, `#(`, `#hash[`. */
  | "open"
  | "close"
  /** What applies to the next datum: `'`, `,@`, `#&`, `#ci`. */
  | "prefix"
  /** A name, a number or a lone dot. */
  | "atom"
  | "boolean"
  | "character"
  | "keyword"
  /** A string, byte string or regular expression, between double quotes. */
  | "string"
  | "here-string"
  | "line-comment"
  | "block-comment"
  /** `#;`, which comments out the next datum. */
  | "datum-comment"
  /** `#lang NAME`, `#!NAME` or `#reader`. */
  | "language"
  /** The mark of a pasted picture, fraction or comment box. */
  | "embedded"
  /** `#0=` or `#0#`, which mark sharing in written data, and are errors in a program. */
  | "label"
  /** A `#` that starts nothing. */
  | "invalid"
  | "end";

export interface Token {
  readonly kind: TokenKind;
  readonly start: number;
  readonly end: number;
  /** The text ran out before this string, comment or barred name was closed. */
  readonly unclosed: boolean;
}

const SPACE = /[\s\u0085]*/y;
const PLAIN_RUN = /[^\s\u0085()[\]{}",'`;\ufffc|\\]*/y;
const STRING_RUN = /[^"\\]*/y;
const SHARP_QUOTE = /#(?:[rp]x#?)?"/y;
const COMMENT_BRACKET = /#\||\|#/g;

/** What may follow a `#`, where a pattern alone finds the token's end. The first match counts. */
const SHARP_PATTERNS: readonly (readonly [TokenKind, RegExp])[] = [
  ["open", /#(?:\d*|s|hash(?:eqv?|alw)?)[([{]/iy],
  ["prefix", /#(?:['`&]|,@?|c[is])/iy],
  ["datum-comment", /#;/y],
  ["label", /#\d+[=#]/y],
  ["line-comment", /#![ /].*?(?:(?<!\\)(?=\n)|$)/sy],
  ["language", /#(?:lang(?: +[^\s()[\]{};]*)?|![\w+-][^\s()[\]{};]*|reader)/y],
];

/** All the tokens of `text`, comments included. Only white space lies between them. */
export function tokensOf(text: string, start = 0): Token[] {
  const tokens: Token[] = [];
  for (let at = tokenAt(text, start); at.kind !== "end"; at = tokenAt(text, at.end)) {
    tokens.push(at);
  }
  return tokens;
}

/** The first token at or after `offset`. */
export function tokenAt(text: string, offset: number): Token {
  const start = endOfSpace(text, offset);
  if (start >= text.length) return token("end", text.length, text.length);
  switch (text[start]) {
    case "(":
    case "[":
    case "{":
      return token("open", start, start + 1);
    case ")":
    case "]":
    case "}":
      return token("close", start, start + 1);
    case "'":
    case "`":
      return token("prefix", start, start + 1);
    case ",":
      return token("prefix", start, start + (text[start + 1] === "@" ? 2 : 1));
    case ";":
      return token("line-comment", start, endOfLine(text, start));
    case '"':
      return stringToken(text, start, start + 1);
    case "#":
      return sharpToken(text, start);
    case EMBEDDED_MARK:
      return token("embedded", start, start + 1);
    default:
      return wordToken("atom", text, start);
  }
}

export function isComment({ kind }: Token): boolean {
  return kind === "line-comment" || kind === "block-comment";
}

function token(kind: TokenKind, start: number, end: number, unclosed = false): Token {
  return { kind, start, end, unclosed };
}

/** Where the match of the sticky `pattern` at `offset` ends, or `offset` if there is none. */
function endOfRun(pattern: RegExp, text: string, offset: number): number {
  pattern.lastIndex = offset;
  return pattern.test(text) ? pattern.lastIndex : offset;
}

function endOfSpace(text: string, offset: number): number {
  // Most tokens follow one space or none, which is seen sooner than a pattern can be started.
  const next = text[offset] === " " ? offset + 1 : offset;
  const code = text.charCodeAt(next);
  return code > 0x20 && code < 0x7f ? next : endOfRun(SPACE, text, next);
}

function endOfLine(text: string, offset: number): number {
  const end = text.indexOf("\n", offset);
  return end === -1 ? text.length : end;
}

function characterToken(text: string, start: number): Token {
  const pattern = /#\\(?:[0-7]{2}.?|u[\da-fA-F]{1,4}|U[\da-fA-F]{1,8}|\p{Alpha}+|.)?/suy;
  return token("character", start, endOfRun(pattern, text, start));
}

function sharpToken(text: string, start: number): Token {
  const next = text[start + 1] ?? " ";
  if ("tfTF".includes(next)) return wordToken("boolean", text, start);
  if ("%eixobdEIXOBD".includes(next)) return wordToken("atom", text, start);
  if (next === ":") return wordToken("keyword", text, start);
  if (next === "|") return blockComment(text, start);
  if (next === "\\") return characterToken(text, start);
  if (text.startsWith("#<<", start)) return hereString(text, start);
  const contentStart = endOfRun(SHARP_QUOTE, text, start);
  if (contentStart > start) return stringToken(text, start, contentStart);
  for (const [kind, pattern] of SHARP_PATTERNS) {
    const end = endOfRun(pattern, text, start);
    if (end > start) return token(kind, start, end);
  }
  return wordToken("invalid", text, start);
}

/** A token that runs to the next delimiter which is not under a backslash or between bars. */
function wordToken(kind: TokenKind, text: string, start: number): Token {
  let end = endOfRun(PLAIN_RUN, text, start);
  while (text[end] === "|" || text[end] === "\\") {
    const last = text[end] === "|" ? text.indexOf("|", end + 1) : end + 1;
    if (last === -1 || last === text.length) return token(kind, start, text.length, true);
    end = endOfRun(PLAIN_RUN, text, last + 1);
  }
  return token(kind, start, end);
}

function stringToken(text: string, start: number, contentStart: number): Token {
  let end = endOfRun(STRING_RUN, text, contentStart);
  while (text[end] === "\\") end = endOfRun(STRING_RUN, text, end + 2);
  return end < text.length
    ? token("string", start, end + 1)
    : token("string", start, text.length, true);
}

function hereString(text: string, start: number): Token {
  let end = endOfLine(text, start);
  const terminator = text.slice(start + "#<<".length, end);
  while (end < text.length) {
    const lineStart = end + 1;
    end = endOfLine(text, lineStart);
    if (text.slice(lineStart, end) === terminator) return token("here-string", start, end);
  }
  return token("here-string", start, end, true);
}

function blockComment(text: string, start: number): Token {
  let depth = 0;
  COMMENT_BRACKET.lastIndex = start;
  for (let found = COMMENT_BRACKET.exec(text); found; found = COMMENT_BRACKET.exec(text)) {
    depth += found[0] === "#|" ? 1 : -1;
    if (depth === 0) return token("block-comment", start, COMMENT_BRACKET.lastIndex);
  }
  return token("block-comment", start, text.length, true);
}
