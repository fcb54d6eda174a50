/** Follows a form that comes a line at a time, without reading its earlier lines again. */
import { type Token, type TokenKind, tokensOf } from "./lexer.ts";

/** What a form's lines have left open so far. */
export interface Balance {
  readonly brackets: number;
  /** What opened a string, a comment or a barred name that has not ended, or else "". */
  readonly unclosed: string;
}

export const BALANCED: Balance = { brackets: 0, unclosed: "" };

/** Deeper block comments count as this deep, so that a line costs no more than its own length. */
const DEEPEST_COMMENT = 100;

export function balanceAfter(line: string, before: Balance = BALANCED): Balance {
  const text = `${before.unclosed}\n${line}`;
  const tokens = tokensOf(text);
  const count = (kind: TokenKind): number => tokens.filter((token) => token.kind === kind).length;
  const last = tokens.at(-1);
  return {
    brackets: before.brackets + count("open") - count("close"),
    unclosed: last?.unclosed ? openingOf(last, text) : "",
  };
}

export function isOpen({ brackets, unclosed }: Balance): boolean {
  return brackets > 0 || unclosed !== "";
}

/**
 * A short opener, such as `"` for a string, that is closed by the same text as the unfinished
 * `token`.
 */
function openingOf({ kind, start }: Token, text: string): string {
  const written = text.slice(start);
  switch (kind) {
    case "string":
      return '"';
    case "here-string":
      return written.split("\n", 1).join("");
    case "block-comment": {
      const marks = written.match(/#\||\|#/g) ?? [];
      const depth = marks.length - 2 * marks.filter((mark) => mark === "|#").length;
      return "#| ".repeat(Math.min(depth, DEEPEST_COMMENT));
    }
    default:
      // An unfinished name is either inside `|` bars, or ends in a backslash that escapes the
      // newline.
      return tokensOf(`${written}\n`).at(-1)?.unclosed ? "|" : "\\";
  }
}
