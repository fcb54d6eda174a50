/** What a marker said, as the pages show it: the rubric beside its problem, and comments in the code. */
import { type Comment, type GivenItem, type HandResult, signed } from "../hand/result.ts";
import type { Marks } from "../marks.ts";
import type { Remark } from "./listing.ts";
import { html, type Markup } from "./markup.ts";

/** The whole rubric, in which what was not given is greyed, and then the comments and any override. */
export function handPart(hand: HandResult | undefined): Markup | undefined {
  if (hand === undefined) return undefined;
  const { items, comments, override } = hand;
  const rows = [
    ...items.map(itemRow),
    ...comments.map(({ text, worth, file, line }) => {
      const place = file !== undefined && html` <small>${file}${line && `:${line}`}</small>`;
      return html`<li><b>${worth !== 0 && signed(worth)}</b><span>${text}${place}</span></li>`;
    }),
  ];
  return html`${rows.length > 0 && html`<h3>From the marker</h3><ul class="rubric">${rows}</ul>`}${
    override && html`<p><b>The marks were set to ${override.marks}:</b> ${override.reason}</p>`
  }`;
}

function itemRow({ text, worth, cancels, count }: GivenItem): Markup {
  const effect = cancels ? "No marks" : signed(worth);
  return count === 0
    ? html`<li class="unused"><span>${effect}</span><span>${text} <span class="tag">not given</span></span></li>`
    : html`<li><b>${effect}</b><span>${text}${count > 1 && ` (${count} times)`}</span></li>`;
}

/** The comments that are on a line. */
export function lineComments({ problems }: Marks): (Comment & Pick<Remark, "file" | "line">)[] {
  return problems
    .flatMap(({ hand }) => hand?.comments ?? [])
    .flatMap(({ file, line, ...rest }) => (file && line ? { ...rest, file, line } : []));
}

export function remarksIn(marks: Marks): Remark[] {
  return lineComments(marks).map(({ file, line, text, worth }) => ({
    file,
    line,
    content: html`${worth !== 0 && html`<b>${signed(worth)}</b> `}${text}`,
  }));
}
