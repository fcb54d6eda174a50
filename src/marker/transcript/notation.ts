/** How interactions look once they have been pasted. */
import { isComment, tokensOf } from "../../racket/engine/text.ts";

/** DrRacket's prompt, or the one that `racket` shows inside a module. */
export const PROMPT = /^\s*(?:"[^"]*"|racket@\S*?)?>/;

/** The start of a call, with the name that it calls. */
const CALL = /^\s*\(+\s*([^\s()[\]{}"'`,;]+)/;

/** The name that `line` would call if it were typed at the prompt. */
export function calleeOf(line: string): string | undefined {
  return CALL.exec(line)?.[1];
}

/** Four or more plain words in brackets. */
const ASIDE = /^\s*\((?:[\p{L},.]+ +){3,}[\p{L}.]+\)\s*$/u;

/** Is `line` calls and nothing else, or the start of one? A description may have brackets too. */
export function isCall(line: string): boolean {
  if (calleeOf(line) === undefined || ASIDE.test(line)) return false;
  let depth = 0;
  for (const token of tokensOf(line)) {
    if (token.kind === "open") depth++;
    else if (token.kind === "close") depth--;
    else if (depth === 0 && !isComment(token)) return false;
  }
  return true;
}

/** What web pages and word processors put in place of plain characters. */
const LOOKALIKES: ReadonlyMap<string, string> = new Map([
  ...[..."‘’´′"].map((mark) => [mark, "'"] as const),
  ...[..."“”"].map((mark) => [mark, '"'] as const),
  ...[..."−–‑"].map((mark) => [mark, "-"] as const),
  ...[..."\u200b\u2060\ufeff"].map((mark) => [mark, ""] as const),
]);

/**
 * `text` as it was before a page or a word processor showed it; strings keep their punctuation.
 * Procedures lose their names, which are often paths on the computer that made the transcript.
 */
export function plainText(text: string): string {
  return text
    .replace(/#<procedure:[^\s()]{0,200}>/g, "#<procedure>")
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
