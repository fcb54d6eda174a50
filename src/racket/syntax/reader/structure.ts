/** The expressions of a text that may be unfinished, found from its tokens alone. */
import { isComment, type Token } from "./lexer.ts";
import type { Tokens } from "./tokens.ts";

/** The text from offset `start` up to `end`. */
export type Extent = Pick<Token, "start" | "end">;

/** The number of the bracket that goes with the one at `index`. */
export function partnerOf(tokens: Tokens, index: number): number | undefined {
  if (tokens.at(index)?.kind === "close") return tokens.openerBefore(index);
  for (let at = index + 1; tokens.at(at); at++) {
    if (tokens.at(at)?.kind === "close" && tokens.openerBefore(at) === index) return at;
  }
  return undefined;
}

/** The number of the innermost bracket that is open at `offset`. */
export function openerAround(tokens: Tokens, offset: number): number | undefined {
  return tokens.openerBefore(tokens.indexAt(offset));
}

/** The number of the last token of the expression that starts at `index` or after comments there. */
export function lastOfExpression(tokens: Tokens, index: number): number | undefined {
  for (let at = index; ; at++) {
    const token = tokens.at(at);
    if (token === undefined || token.kind === "close") return undefined;
    if (token.kind === "open") return partnerOf(tokens, at);
    if (!isComment(token) && !isPrefix(token)) return at;
  }
}

/** The whole expressions that follow the token at `index`, up to `offset` or the end of their list. */
export function expressionsAfter(tokens: Tokens, index: number, offset = Infinity): Extent[] {
  const found: Extent[] = [];
  for (let at = index + 1; ; at++) {
    const first = tokens.at(at);
    if (first === undefined || first.start >= offset) return found;
    if (isComment(first)) continue;
    const last = lastOfExpression(tokens, at);
    if (last === undefined) return found;
    found.push({ start: first.start, end: (tokens.at(last) as Token).end });
    at = last;
  }
}

/** The expression just after `offset` or, going back, just before it, within the same list. */
export function expressionBeside(
  tokens: Tokens,
  offset: number,
  direction: 1 | -1,
): Extent | undefined {
  const siblings = expressionsAfter(tokens, openerAround(tokens, offset) ?? -1);
  return direction === 1
    ? siblings.find(({ end }) => end > offset)
    : siblings.findLast(({ start }) => start < offset);
}

function isPrefix({ kind }: Token): boolean {
  return kind === "prefix" || kind === "datum-comment";
}
