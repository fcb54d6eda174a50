/** One submission's row of the report, which opens to show its tests, its frames and its source. */
import { type Assignment, marksFor, type Problem } from "../assignment/index.ts";
import {
  type Finding,
  flagsOf,
  located,
  type ProblemMarks,
  type SourceFile,
  type TestResult,
  totalOf,
} from "../marks.ts";
import { scoreOf, titleOf } from "./feedback.ts";
import { frameFigure } from "./illustrated.ts";
import { html, type Markup } from "./markup.ts";
import { counts, type Result } from "./result.ts";

export function anchorOf(index: number): string {
  return `submission-${index + 1}`;
}

export function headingRow({ problems, outOf }: Assignment): Markup {
  const cells = problems.map(
    (problem) =>
      html`<span>${problem.id}<small>${problem.kind === "transcript" ? "checks" : `of ${marksFor(problem)}`}</small></span>`,
  );
  return html`<div class="row heading"><span>Submission</span>${cells}<span>Marks<small>of ${outOf}</small></span></div>`;
}

export function submissionRow({ problems }: Assignment, result: Result, index: number): Markup {
  const { submission, student, lateness = "on time", time } = result;
  const pairs = problems.map(
    (problem, at) => [problem, result.problems[at] as ProblemMarks] as const,
  );
  const tags = [
    student !== submission && html`<small>${student}</small>`,
    lateness !== "on time" && html`<span class="tag bad">${lateness}</span>`,
    !counts(result) && html`<span class="tag">does not count</span>`,
    flagsOf(result).length > 0 && html`<span class="tag look">needs a look</span>`,
  ];
  const handedIn =
    time !== undefined && new Date(time).toISOString().slice(0, 19).replace("T", " ");
  const blamed = result.problems.flatMap(({ findings, tests }) => [
    ...findings,
    ...tests.flatMap(({ failure }) => failure ?? []),
  ]);
  return html`<details><summary class="row"><span><b>${submission}</b>${tags}</span>${pairs.map((pair) => cell(...pair))}<b>${result.marks}</b></summary>
<div class="inside" id="${anchorOf(index)}">
${handedIn && html`<p class="note">Handed in at ${handedIn} UTC.${lateness !== "on time" && ` Before the cost of lateness, the work earned ${totalOf(result)}.`}</p>`}
${result.flags.map(flagLine)}
${pairs.map((pair) => problemPart(...pair))}
${result.sources.map((source) => sourcePart(source, blamed))}
</div></details>`;
}

function cell(problem: Problem, { marks, outOf, tests }: ProblemMarks): Markup {
  if (problem.kind !== "transcript") {
    return html`<span class="${marks === outOf ? "full" : marks === 0 ? "none" : "part"}">${marks}</span>`;
  }
  const passed = tests.filter((test) => test.passed).length;
  return html`<small>${tests.length === 0 ? "no file" : `${passed}/${tests.length}`}</small>`;
}

function problemPart(problem: Problem, marks: ProblemMarks): Markup {
  const { tests, findings, flags, frames = [] } = marks;
  const failed = tests.filter(({ passed }) => !passed);
  const pictures = frames.map(
    ({ caption, png }) =>
      html`<figure><img alt="" src="data:image/png;base64,${png}"><figcaption>${caption}</figcaption></figure>`,
  );
  const tally = tests.length > 1 && ` · ${tests.length - failed.length} of ${tests.length} passed`;
  return html`<section><h3>${titleOf(problem)} <small>${scoreOf(problem, marks)}${tally}</small></h3>
${flags.map(flagLine)}${findings.map(findingPart)}${failed.filter(({ failure }) => failure).map(failedTest)}
${pictures.length > 0 && html`<div class="frames">${pictures}</div>`}</section>`;
}

function flagLine(flag: string): Markup {
  return html`<p><span class="tag look">needs a look</span> ${flag}</p>`;
}

/** Failures often have one cause, so only a problem's first starts open. */
function failedTest({ name, secret, failure }: TestResult, index: number): Markup {
  return html`<details class="failed"${index === 0 && html` open`}><summary><b>${failure?.undecided ? "Could not tell" : "Failed"}:</b> ${name} ${secret && html`<span class="tag">secret</span>`}</summary>${failure && findingPart(failure)}</details>`;
}

function findingPart(finding: Finding): Markup {
  return html`<pre class="finding">${[located(finding), ...(finding.details ?? [])].join("\n")}</pre>${frameFigure(finding)}`;
}

/** A file with numbered lines. If any of them is blamed, they are marked and it starts open. */
function sourcePart({ path, text }: SourceFile, blamed: readonly Finding[]): Markup {
  const marked = new Set(blamed.flatMap(({ file, line }) => (file === path && line) || []));
  const lines = text
    .trimEnd()
    .split("\n")
    .map((line, index) =>
      marked.has(index + 1) ? html`<mark>${line}\n</mark>` : html`<span>${line}\n</span>`,
    );
  return html`<details class="source"${marked.size > 0 && html` open`}><summary>${path} <small>${lines.length} lines</small></summary><pre>${lines}</pre></details>`;
}
