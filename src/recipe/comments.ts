/** A program's comments, line by line. Most of the design recipe is written in them. */
import type { RichSource, Span, Token } from "../racket/engine/text.ts";

export interface CommentLine {
  /** Without its semicolons and the space around it. */
  readonly text: string;
  /** How far the text stands from its semicolons. */
  readonly indent: number;
  /** Every line of a comment box has the span of the box. */
  readonly span: Span;
}

/** Comment lines with neither code nor an empty line between them. */
export type Paragraph = readonly CommentLine[];

/** The comments of `source`, in order. Its code may be in any state. */
export function paragraphsOf(source: RichSource, tokens: readonly Token[]): Paragraph[] {
  const paragraphs: CommentLine[][] = [];
  let lastEnd: number | undefined;
  for (const token of tokens) {
    const lines = linesOf(token, source);
    if (lines.length === 0) continue;
    const goesOn =
      lastEnd !== undefined &&
      /^[^\S\n]*\n?[^\S\n]*$/.test(source.text.slice(lastEnd, token.start));
    if (!goesOn) paragraphs.push([]);
    for (const line of lines) paragraphs.at(-1)?.push(line);
    lastEnd = token.end;
  }
  return paragraphs;
}

function linesOf({ kind, start, end, unclosed }: Token, source: RichSource): CommentLine[] {
  if (kind === "line-comment")
    return [lineOf(source.text.slice(start, end), { source, start, end })];
  if (kind === "block-comment") return blockLines(source, start + 2, unclosed ? end : end - 2);
  const box = kind === "embedded" ? source.embedded?.get(start) : undefined;
  if (box?.kind !== "comment") return [];
  return box.text.split("\n").map((text) => lineOf(text, { source, start, end }));
}

function blockLines(source: RichSource, from: number, to: number): CommentLine[] {
  let start = from;
  return source.text
    .slice(from, to)
    .split("\n")
    .map((text) => {
      const span = { source, start, end: start + text.length };
      start = span.end + 1;
      return lineOf(text, span);
    });
}

function lineOf(written: string, span: Span): CommentLine {
  const body = written.replace(/^[\s;]*;/, "");
  // Text pasted from a handout often has a word processor's quotation marks.
  const text = body.trim().replace(/[“”]/g, '"').replace(/[‘’]/g, "'");
  return { text, indent: body.length - body.trimStart().length, span };
}
