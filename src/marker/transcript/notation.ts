/** How interactions look once they have been pasted. */
import { isComment, tokensOf } from "../../racket/syntax/reader/index.ts";

/** DrRacket's prompt, or the one that `racket` shows inside a module. */
export const PROMPT = /^\s*(?:"[^"]*"|racket@\S*?)?>/;

/** The start of a call, with the name that it calls. */
const CALL = /^\s*\(+\s*([^\s()[\]{}"'`,;]+)/;

/** The name that `line` would call if it were typed at the prompt. */
export function calleeOf(line: string): string | undefined {
  return CALL.exec(line)?.[1];
}

/** How many more brackets `text` opens than it closes. */
export function depthOf(text: string): number {
  const count = (kind: string): number => tokens.filter((token) => token.kind === kind).length;
  const tokens = tokensOf(text);
  return count("open") - count("close");
}

/** Is `line` a call and nothing else, or the start of one? A sentence in brackets may go on. */
export function isCall(line: string): boolean {
  if (calleeOf(line) === undefined) return false;
  return (
    depthOf(line) > 0 || tokensOf(line).findLast((token) => !isComment(token))?.kind === "close"
  );
}

/** What web pages and word processors put in place of plain characters. */
const LOOKALIKES: ReadonlyMap<string, string> = new Map([
  ...[..."‘’´′"].map((mark) => [mark, "'"] as const),
  ...[..."“”"].map((mark) => [mark, '"'] as const),
  ...[..."−–‑"].map((mark) => [mark, "-"] as const),
  ...[..."\u200b\u2060\ufeff"].map((mark) => [mark, ""] as const),
]);

/** `text` as it was before a page or a word processor showed it. Strings keep their punctuation. */
export function asTyped(text: string): string {
  return text
    .replace(/\p{Zs}/gu, " ")
    .replace(/"[^"\n]*"|[^\0-\x7f]/g, (found) => LOOKALIKES.get(found) ?? found);
}

/** Racket prints these either way, depending on the language and the version. */
const SYNONYMS: ReadonlyMap<string, string> = new Map([
  ["#true", "#t"],
  ["#false", "#f"],
]);

/** The one spelling of a token of a value. */
export function canonical(token: string): string {
  return SYNONYMS.get(token) ?? token;
}
