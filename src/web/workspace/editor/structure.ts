/** The expressions of a text that may be unfinished, found from its tokens alone. */
import { isComment, type Token } from "../../../racket/syntax/reader/lexer.ts";
import type { Tokens } from "./tokens.ts";

/** The text from offset `start` up to `end`. */
export type Extent = Pick<Token, "start" | "end">;

/** Going in `direction` from the token at `index`: the first bracket after it with no partner. */
function unmatched(tokens: Tokens, index: number, direction: 1 | -1): number | undefined {
  let depth = 0;
  for (let at = index + direction; ; at += direction) {
    const token = tokens.at(at);
    if (token === undefined) return undefined;
    if (token.kind === "open") depth += direction;
    if (token.kind === "close") depth -= direction;
    if (depth < 0) return at;
  }
}

/** The number of the bracket that goes with the one at `index`. */
export function partnerOf(tokens: Tokens, index: number): number | undefined {
  return unmatched(tokens, index, tokens.at(index)?.kind === "open" ? 1 : -1);
}

/** The number of the innermost bracket that is open at `offset`. */
export function openerAround(tokens: Tokens, offset: number): number | undefined {
  return unmatched(tokens, tokens.indexAt(offset), -1);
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
