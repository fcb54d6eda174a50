/** What the report says of submissions that are alike, and the page that sets two side by side. */
import { counted } from "../../racket/engine/wording.ts";
import type { SourceFile } from "../marks.ts";
import type { Excerpt, Group, Lead, Match, Side } from "../similar/index.ts";
import { linesOf, listingOf } from "./listing.ts";
import { html, type Markup } from "./markup.ts";
import { pageOf, percent } from "./page.ts";
import { type Links, PAGES_FOLDER, type Ways, wayBack } from "./report-links.ts";

const CAUTION =
  "A likeness is a lead, and no proof: students may have followed the same example, or been allowed to work together. It changes no mark, and students are not told of it.";
/** Side by side, this many passages are enough to judge by. */
const MOST_MATCHES = 60;

export function copiesCard(groups: readonly Group[], links: Links): Markup | false {
  const item = (lead: Lead): Markup => leadItem(lead, `${PAGES_FOLDER}/${links.to(lead)}`);
  const items = groups.map(({ submissions, leads }) =>
    leads.length === 1
      ? leads.map(item)
      : html`<li><details${leads.length <= 6 && html` open`}><summary>A group of ${submissions.length}</summary><ul class="leads">${leads.map(item)}</ul></details></li>`,
  );
  return (
    groups.length > 0 &&
    html`<section class="card">
<h2>Worth comparing</h2>
<p class="note">${CAUTION}</p>
<ul class="leads scrolling">${items}</ul>
</section>`
  );
}

export function leadItem(lead: Lead, address: string): Markup {
  const shares = [...new Set(lead.map(({ share }) => percent(share)))].join(" and ");
  return html`<li><a href="${address}">${titleOf(lead)}</a> <small>${shares} alike</small></li>`;
}

function titleOf(lead: Lead): string {
  return lead.map(nameOf).join(" and ");
}

function nameOf({ submissions: [first, ...rest] }: Side): string {
  return rest.length === 0 ? first : `${first} (with ${rest.length} more of the same)`;
}

/** `sources` are those of the first submission on each side. */
export function comparisonPageOf(
  title: string,
  lead: Lead,
  matches: readonly Match[],
  sources: readonly (readonly SourceFile[])[],
  links: Ways,
): string {
  const files = sources.map((own) => new Map(own.map((file) => [file.path, linesOf(file)])));
  const excerpt = ({ path, from, to, matching }: Excerpt, side: number): Markup => {
    const lines = files[side]?.get(path)?.slice(from - 1, to) ?? [];
    return html`<div><small>${path}</small>${listingOf(lines, from, new Set(matching))}</div>`;
  };
  const link = (name: string): Markup => html`<a href="${links.to(name)}">${name}</a> `;
  const heading = ({ submissions: [first, ...rest], share }: Side): Markup =>
    html`<div><h2>${link(first)}</h2><p class="note">${percent(share)} of its own code is in the other.</p>${
      rest.length > 0 &&
      html`<details><summary>${counted(rest.length, "other")} with the same code</summary>${rest.map(link)}</details>`
    }</div>`;
  const shown = matches.slice(0, MOST_MATCHES);
  return pageOf(
    titleOf(lead),
    html`${wayBack(title, links)}
<header><h1>Worth comparing</h1><p>${CAUTION} Marked lines match, apart from names, order and layout. Starter code, and what most of the class has, is not counted.</p></header>
<div class="card sides">${lead.map(heading)}</div>
${shown.map((match) => html`<div class="card sides">${match.map(excerpt)}</div>`)}
${matches.length > shown.length && html`<p class="note">Left out: ${counted(matches.length - shown.length, "smaller passage")}.</p>`}`,
    { style: "main { max-width: 100rem; }" },
  );
}
