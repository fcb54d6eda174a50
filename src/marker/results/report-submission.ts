/** The report's page on one submission: all of its tests, its frames and its source. */
import type { Assignment, Problem } from "../assignment/index.ts";
import { awaitingIn } from "../hand/result.ts";
import { flagsOf, type ProblemMarks, totalOf } from "../marks.ts";
import { described } from "../people/person.ts";
import type { Lead } from "../similar/index.ts";
import { scoreOf, titleOf } from "./feedback.ts";
import { testsPart, totalPart } from "./feedback-page.ts";
import { handPart, remarksIn } from "./hand-part.ts";
import { sourceCards } from "./listing.ts";
import { html, type Markup } from "./markup.ts";
import { findingPart, framesPart, pageOf } from "./page.ts";
import { leadItem } from "./report-copies.ts";
import { type Links, wayBack } from "./report-links.ts";
import { counts, type Result } from "./result.ts";

/** `leads` are those that it is part of. */
export function submissionPageOf(
  assignment: Assignment,
  result: Result,
  leads: readonly Lead[],
  links: Links,
): string {
  const { title, problems } = assignment;
  const { submission, students, lateness = "on time", time } = result;
  const handedIn =
    time !== undefined && new Date(time).toISOString().slice(0, 19).replace("T", " ");
  const blamed = result.problems.flatMap(({ findings, tests }) => [
    ...findings,
    ...tests.flatMap(({ failure }) => failure ?? []),
  ]);
  return pageOf(
    `${submission}: ${title}`,
    html`${wayBack(title, links)}
<header class="top"><div><h1>${submission}</h1><p>${students.map(described).join(" and ")} ${tagsOf(result)}</p>
<p>${handedIn && `Handed in at ${handedIn} UTC. `}${lateness !== "on time" && `Before the cost of lateness, the work earned ${totalOf(result)}.`}</p></div>
${totalPart(assignment, result)}</header>
${result.flags.map((flag) => html`<p class="card attention">${flag}</p>`)}
${leads.length > 0 && html`<section class="card"><h2>Worth comparing</h2><ul class="leads">${leads.map((lead) => leadItem(lead, links.to(lead)))}</ul></section>`}
${problems.map((problem, index) => problemCard(problem, result.problems[index] as ProblemMarks))}
${sourceCards(result.sources, blamed, remarksIn(result))}`,
  );
}

export function tagsOf(result: Result): Markup {
  const { lateness = "on time" } = result;
  return html`${lateness !== "on time" && html`<span class="tag bad">${lateness}</span> `}${
    !counts(result) && html`<span class="tag">does not count</span> `
  }${awaitingIn(result) > 0 && html`<span class="tag">to mark by hand</span> `}${flagsOf(result).length > 0 && html`<span class="tag look">needs a look</span>`}`;
}

function problemCard(problem: Problem, marks: ProblemMarks): Markup {
  const { tests, findings, flags, frames, hand } = marks;
  return html`<section class="card stack"><h2>${titleOf(problem)} <small>${scoreOf(problem, marks)}</small></h2>
${flags.map((flag) => html`<p><span class="tag look">needs a look</span> ${flag}</p>`)}
${findings.map(findingPart)}${testsPart(tests)}${handPart(hand)}
${hand && html`<p class="note">Marked by ${hand.marker}</p>`}${framesPart(frames)}</section>`;
}
