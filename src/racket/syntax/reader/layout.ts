/** Where the tokens of a program stand on the page. Only errors need to know. */
import { type Position, positionAfter, positionOf, type Span } from "../../values/span.ts";
import type { RichSource } from "./embedded.ts";
import { isComment, type Token, tokenAt } from "./lexer.ts";

export interface PlacedToken extends Token, Position {
  /** Whether it is the first code on its line. */
  readonly startsLine: boolean;
}

/** The bracket that closes the one with which `opener` ends. */
export function closerOf(opener: string): string {
  return opener.endsWith("(") ? ")" : opener.endsWith("[") ? "]" : "}";
}

/** The tokens that start within `span`, without the comments. */
export function* layoutOf(span: Span): Generator<PlacedToken> {
  const { text, embedded }: RichSource = span.source;
  let position = positionOf(span);
  let offset = span.start;
  let lastLine = position.column === 0 ? 0 : position.line;
  for (let at = tokenAt(text, offset); at.start < span.end; at = tokenAt(text, at.end)) {
    if (isComment(at) || embedded?.get(at.start)?.kind === "comment") continue;
    position = positionAfter(position, text.slice(offset, at.start));
    offset = at.start;
    const { kind, start, end, unclosed } = at;
    const { line, column } = position;
    yield { kind, start, end, unclosed, line, column, startsLine: line > lastLine };
    lastLine = positionAfter(position, text.slice(start, end)).line;
  }
}
