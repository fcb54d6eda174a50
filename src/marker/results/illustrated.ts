/** A student's feedback as a page, for when its failures have frames to show. */
import type { Assignment } from "../assignment/index.ts";
import { type Finding, frameUrl, type ProblemMarks } from "../marks.ts";
import { feedbackOf, findingText, titleOf } from "./feedback.ts";
import { html, Markup } from "./markup.ts";
import { POLICY, STYLE } from "./report-style.ts";
import type { Result } from "./result.ts";

/** The frame in which `finding` was seen, if it has one. */
export function frameFigure(finding: Finding): Markup | undefined {
  const url = frameUrl(finding);
  if (url === undefined) return undefined;
  return html`<div class="frames"><img alt="The frame in which this was seen" src="${url}"></div>`;
}

/** The page, unless it would say no more than the plain text. A secret test's frame stays secret. */
export function illustratedFeedbackOf(assignment: Assignment, result: Result): string | undefined {
  const sections = assignment.problems.flatMap((problem, index) => {
    const { tests } = result.problems[index] as ProblemMarks;
    return tests.flatMap(({ name, secret, failure }) =>
      secret || !failure?.svg
        ? []
        : html`<section class="card"><h2>${titleOf(problem)}</h2><p>${name}</p><pre class="finding">${findingText(failure)}</pre>${frameFigure(failure)}</section>`,
    );
  });
  if (sections.length === 0) return undefined;
  return html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<title>${assignment.title}: ${result.submission}</title>
<style>${new Markup(STYLE)}</style>
<main><h1>What was seen in your game</h1>
${sections}
<section class="card"><h2>All of the feedback</h2><pre class="finding">${feedbackOf(assignment, result)}</pre></section>
</main></html>
`.source;
}
