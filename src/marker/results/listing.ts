/** A program as a page shows it: numbered lines, with its pictures and any remarks in their places. */
import type { Inset } from "../insets.ts";
import type { Finding, SourceFile } from "../marks.ts";
import { html, type Markup } from "./markup.ts";

/** Something to show under a line of a file. */
export interface Remark {
  readonly file: string;
  readonly line: number;
  readonly content: Markup;
}

/** Each line of `source`, with its insets. */
export function linesOf({ text, insets = [] }: Omit<SourceFile, "path">): Markup[] {
  const byOffset = new Map(insets.map((inset) => [inset.at, inset]));
  let at = 0;
  return text
    .trimEnd()
    .split("\n")
    .map((line) => {
      const pieces = line.split(/(\ufffc)/).map((piece) => {
        const inset = piece === "" ? undefined : byOffset.get(at);
        at += piece.length;
        return inset ? insetPart(inset) : piece;
      });
      at++;
      return html`${pieces}\n`;
    });
}

function insetPart(inset: Inset): Markup {
  switch (inset.kind) {
    case "text":
      return html`${inset.text}`;
    case "picture":
      return html`<img alt="A picture" width="${Math.round(inset.width)}" src="${inset.url}">`;
    case "comment":
      return html`<span class="box">${linesOf(inset)}</span>`;
  }
}

/** `lines`, of which the first is numbered `from`. */
export function listingOf(
  lines: readonly Markup[],
  from: number,
  marked: ReadonlySet<number>,
  remarks: readonly Remark[] = [],
): Markup {
  const rows = lines.map((text, index) => {
    const own = remarks.filter(({ line }) => line === from + index);
    return [
      marked.has(from + index) ? html`<mark>${text}</mark>` : html`<span>${text}</span>`,
      own.map(({ content }) => html`<span class="remark">${content}</span>`),
    ];
  });
  return html`<pre class="listing" style="counter-reset: line ${from - 1}">${rows}</pre>`;
}

/** A card for each of `sources`, with the lines that are `blamed` marked. */
export function sourceCards(
  sources: readonly SourceFile[],
  blamed: readonly Finding[],
  remarks: readonly Remark[] = [],
): Markup[] {
  return sources.map((source) => {
    const { path } = source;
    const marked = new Set(blamed.flatMap(({ file, line }) => (file === path && line) || []));
    const own = remarks.filter(({ file }) => file === path);
    return html`<section class="card"><h2>${path}</h2>${listingOf(linesOf(source), 1, marked, own)}</section>`;
  });
}
