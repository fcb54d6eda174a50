/** Putting templates into a file. The workspace's page has this without the rest of the recipe. */
import { expressionsAfter, type Replacement, reindent, Tokens } from "../../racket/engine/text.ts";

interface Calling {
  readonly name: string;
  readonly calls: readonly string[];
  readonly existing?: unknown;
}

/** `template`, and each of `templates` that it calls, itself or through others, and the file lacks. */
export function withCallees<T extends Calling>(template: T, templates: readonly T[]): T[] {
  const needed = new Set([template]);
  for (const { calls } of needed)
    for (const each of templates) if (calls.includes(each.name) && !each.existing) needed.add(each);
  return [...needed];
}

/** What adds `code`, indented, after the paragraph at `offset`. */
export function paragraphAfter(tokens: Tokens, offset: number, code: string): Replacement {
  const indented = reindent(new Tokens(code), 0, code.length).reduceRight(
    (text, { from, to, insert }) => text.slice(0, from) + insert + text.slice(to),
    code,
  );
  const from = endOfParagraph(tokens, offset);
  return { from, to: from, insert: `\n\n${indented}` };
}

/** Where the first empty line after `offset` starts that is inside no expression or comment. */
function endOfParagraph(tokens: Tokens, offset: number): number {
  const forms = expressionsAfter(tokens, -1);
  for (const { index } of tokens.text.matchAll(/\n[ \t]*\n/g)) {
    const isInside = (): boolean => forms.some(({ start, end }) => start <= index && index < end);
    if (index >= offset && !isInside() && !tokens.covering(index)) return index;
  }
  return tokens.text.trimEnd().length;
}
