/** The tags of `spd/tags`, with which UBC's course marks the parts of a design: `(@htdf area)`. */
import type { RichSource, Span } from "../racket/engine/text.ts";
import type { Form } from "./forms.ts";

export interface Tag {
  /** In lower case and without its `@`, so that `@HtDF` is "htdf" too. */
  readonly name: string;
  /** The words after the name. */
  readonly operands: readonly string[];
  /** What follows the name as written, with any comments blanked out. */
  readonly text: string;
  readonly span: Span;
}

export function tagsIn(source: RichSource, forms: readonly Form[]): Tag[] {
  return forms.flatMap(({ words, start, end, isLive }) => {
    const [open, keyword = "", ...rest] = words;
    if (!isLive || open !== "(" || !keyword.startsWith("@")) return [];
    const written = source.text.slice(start, end);
    const text = written
      .slice(written.indexOf(keyword) + keyword.length)
      .replace(/[)\]]$/, "")
      .replace(/"(?:[^"\\]|\\.)*"|;.*/g, (found) => (found.startsWith(";") ? "" : found));
    const operands = rest.at(-1) === ")" ? rest.slice(0, -1) : rest;
    return { name: keyword.slice(1).toLowerCase(), operands, text, span: { source, start, end } };
  });
}
