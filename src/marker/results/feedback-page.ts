/** A student's feedback as one page, with their code and pictures. Secret tests are only counted. */
import type { Assignment, Problem } from "../assignment/index.ts";
import type { ProblemMarks, TestResult } from "../marks.ts";
import { remarksOn, scoreOf, secretTally, titleOf, totalText, UNJUDGED } from "./feedback.ts";
import { handPart, remarksIn } from "./hand-part.ts";
import { sourceCards } from "./listing.ts";
import { html, type Markup } from "./markup.ts";
import { findingPart, framesPart, pageOf } from "./page.ts";
import type { Result } from "./result.ts";

export function feedbackPageOf(assignment: Assignment, result: Result): string {
  const { title, problems } = assignment;
  const names = result.students.map(({ name, key }) => name ?? key).join(" and ");
  const blamed = result.problems.flatMap(({ findings, tests }) => [
    ...findings,
    ...tests.flatMap(({ secret, failure }) => (!secret && failure) || []),
  ]);
  return pageOf(
    `${title}: ${names}`,
    html`<header class="top"><div><h1>${title}</h1><p>Feedback for ${names}</p></div>
${totalPart(assignment, result)}</header>
${remarksOn(result).map((remark) => html`<p class="card attention">${remark}</p>`)}
${problems.map((problem, index) => problemCard(problem, result.problems[index] as ProblemMarks))}
${sourceCards(result.sources, blamed, remarksIn(result))}`,
  );
}

export function totalPart(assignment: Assignment, result: Result): Markup {
  const [marks, ...rest] = totalText(assignment, result).split(" ");
  return html`<p class="total">${marks} <small>${rest.join(" ")}</small></p>`;
}

function problemCard(problem: Problem, marks: ProblemMarks): Markup {
  const { tests, findings, flags, frames, hand } = marks;
  const shown = tests.filter(({ secret }) => !secret);
  return html`<section class="card stack"><h2>${titleOf(problem)} <small>${scoreOf(problem, marks)}</small></h2>
${flags.length > 0 && html`<p>${UNJUDGED}</p>`}${findings.map(findingPart)}${testsPart(shown)}
${secretTally(tests).map((tally) => html`<p>${tally}</p>`)}${handPart(hand)}${framesPart(frames)}</section>`;
}

/** The failures, and then the tests that passed, folded away. */
export function testsPart(tests: readonly TestResult[]): Markup {
  const passed = tests.filter((test) => test.passed);
  const names = passed.map((test) => html`<li>${nameOf(test)}</li>`);
  return html`${tests.filter((test) => !test.passed).map(failedTest)}${
    passed.length > 0 &&
    html`<details class="passed"><summary><b>Passed:</b> ${passed.length} of ${tests.length}</summary><ul>${names}</ul></details>`
  }`;
}

/** Failures often have one cause, so only a problem's first starts open. */
function failedTest(test: TestResult, index: number): Markup {
  const { failure } = test;
  const heading = html`<b>${failure?.undecided ? "Could not tell" : "Failed"}:</b> ${nameOf(test)}`;
  if (failure === undefined) return html`<p class="failed">${heading}</p>`;
  return html`<details class="failed"${index === 0 && html` open`}><summary>${heading}</summary>${findingPart(failure)}</details>`;
}

function nameOf({ name, secret }: TestResult): Markup {
  return html`${name} ${secret && html`<span class="tag">secret</span>`}`;
}
