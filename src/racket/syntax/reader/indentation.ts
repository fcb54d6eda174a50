/** How far DrRacket indents a new line. */
import { isComment, type Token, tokensOf } from "./lexer.ts";

/** Forms whose bodies stand two columns in, rather than under their first part. */
const HAS_BODY =
  /^(?:def|let|for|with-|match|test-|module|(?:lambda|λ|local|when|unless|case|case-lambda|do|struct|parameterize|big-bang|shared|recur)$)/;
/** Forms whose parts do so only if the first of them starts a line. */
const HAS_CLAUSES = /^(?:cond|begin0?)$/;

/** A bracket that is still open, and the first token of each of its parts. */
interface OpenForm {
  readonly bracket: Token;
  readonly parts: Token[];
}

/** The column at which to start a line that follows `text`. Within a string, it is 0. */
export function indentationAfter(text: string): number {
  const tokens = tokensOf(text);
  const form = innermostForm(tokens);
  if (form === undefined || tokens.at(-1)?.unclosed) return 0;
  const columnOf = (offset: number): number => offset - text.lastIndexOf("\n", offset - 1) - 1;
  const inside = columnOf(form.bracket.end);
  const [head, first] = form.parts;
  if (head === undefined) return inside;
  const name = text.slice(head.start, head.end);
  if (head.kind !== "atom" || /^-?\d/.test(name)) return columnOf(head.start);
  if (HAS_BODY.test(name)) return inside + 1;
  if (first && !text.slice(head.end, first.start).includes("\n")) {
    // In a clause such as [else 1], the answer stands under the question.
    return columnOf(text[form.bracket.start] === "[" ? head.start : first.start);
  }
  return HAS_CLAUSES.test(name) ? inside + 1 : inside;
}

function innermostForm(tokens: readonly Token[]): OpenForm | undefined {
  const open: OpenForm[] = [];
  let isPrefixed = false;
  for (const token of tokens.filter((each) => !isComment(each))) {
    if (token.kind === "close") open.pop();
    else if (!isPrefixed) open.at(-1)?.parts.push(token);
    if (token.kind === "open") open.push({ bracket: token, parts: [] });
    isPrefixed = token.kind === "prefix";
  }
  return open.at(-1);
}
