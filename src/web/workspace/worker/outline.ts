/** What can be told of a program while it is being typed, when it seldom parses. */

import { lastOfExpression } from "../../../racket/syntax/reader/structure.ts";
import { Tokens } from "../../../racket/syntax/reader/tokens.ts";
import type { Source, Span } from "../../../racket/values/span.ts";
import { languageLineOf } from "../files/language.ts";

const DEFINED_NAME = /^\(define(?:-syntax[-\w]*)?\s+\(*([^\s()[\]";]+)/gm;
const SOURCE_OF_NAMES = /^\((require|define-struct|struct)\s/gm;

/** The names that `source` defines at the left margin, each with its place. */
export function definedNames(source: Source): Map<string, Span> {
  const spans = [...source.text.matchAll(DEFINED_NAME)].map(({ 0: whole, 1: name = "", index }) => {
    const end = index + whole.length;
    return [name, { source, start: end - name.length, end }] as const;
  });
  return new Map(spans);
}

/**
 * Programs that have the names that `text` imports, fullest first: its language with its requires
 * and its structures, and its language alone. All else is blanked out, so places stay as they were.
 */
export function outlinesOf(text: string): string[] {
  const line = languageLineOf(text);
  if (line === undefined) return [];
  const tokens = new Tokens(text);
  const header = text.slice(0, line.to);
  let outline = header;
  for (const { index } of text.matchAll(SOURCE_OF_NAMES)) {
    if (index < outline.length || tokens.covering(index)?.kind !== "open") continue;
    const last = tokens.at(lastOfExpression(tokens, tokens.indexAt(index)) ?? -1);
    if (last)
      outline +=
        text.slice(outline.length, index).replace(/[^\n]/g, " ") + text.slice(index, last.end);
  }
  return [outline, header];
}
