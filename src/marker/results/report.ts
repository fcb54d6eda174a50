/** The report on a class: its figures, and a table that leads to a page on each submission. */
import type { Assignment } from "../assignment/index.ts";
import type { Notice } from "../intake/receipt.ts";
import { flagsOf } from "../marks.ts";
import { titleOf } from "./feedback.ts";
import { html, type Markup } from "./markup.ts";
import { pageOf } from "./page.ts";
import { copiesCard } from "./report-copies.ts";
import { type Links, PAGES_FOLDER } from "./report-links.ts";
import { REPORT_STYLE } from "./report-style.ts";
import { TABLE_SCRIPT, tableCard } from "./report-table.ts";
import type { Result } from "./result.ts";
import type { MarkedClass } from "./standings.ts";
import { type Statistics, statisticsOf } from "./statistics.ts";

const MOST_FAILURES = 10;

export function reportOf(assignment: Assignment, marked: MarkedClass, links: Links): string {
  const { results, standings, notices, copies } = marked;
  const statistics = statisticsOf(assignment, standings);
  const body = html`<header>
<h1>${assignment.title}</h1>
<p>Marked by posn with seed ${assignment.seed}. This report shows the secret tests, so it is for staff only. <a href="#submissions">Go to the submissions</a></p>
</header>
${figures(statistics, assignment, results)}
${toLookAt(results, links)}
${notices.map(noticePart)}
<div class="pair">${distribution(statistics)}${byProblem(statistics)}</div>
${mostFailed(statistics)}
${copiesCard(copies?.groups ?? [], links)}
${tableCard(assignment, results, links, copies)}`;
  return pageOf(`${assignment.title}: marks`, body, { style: REPORT_STYLE, script: TABLE_SCRIPT });
}

function figures(
  { students, mean, median, late, awaiting }: Statistics,
  { outOf }: Assignment,
  results: readonly Result[],
): Markup {
  const figure = (label: string, value: number, unit = ""): Markup =>
    html`<div class="card"><dt>${label}</dt><dd>${value} <small>${unit}</small></dd></div>`;
  const soFar = awaiting > 0 ? " so far" : "";
  const hasTimes = results.some(({ lateness }) => lateness !== undefined);
  return html`<dl class="figures">
${figure("Students", students)}
${results.length !== students && figure("Submissions", results.length)}
${figure(`Mean${soFar}`, mean, `of ${outOf}`)}
${figure(`Median${soFar}`, median, `of ${outOf}`)}
${awaiting > 0 && figure("To mark by hand", awaiting)}
${hasTimes && figure("Late", late)}
${figure("Need a look", results.filter((result) => flagsOf(result).length > 0).length)}
</dl>`;
}

function toLookAt(results: readonly Result[], links: Links): Markup | false {
  const items = results.flatMap((result) =>
    flagsOf(result).map(
      (flag) =>
        html`<li><a href="${PAGES_FOLDER}/${links.to(result.submission)}">${result.submission}</a> ${flag}</li>`,
    ),
  );
  return (
    items.length > 0 &&
    html`<section class="card attention">
<h2>Need a look</h2>
<p class="note">These marks are provisional until a person has looked.</p>
<ul class="scrolling">${items}</ul>
</section>`
  );
}

function noticePart({ message, names }: Notice): Markup {
  return html`<section class="card attention">
<h2>${message}</h2>
<ul class="scrolling" tabindex="0">${names.map((name) => html`<li>${name}</li>`)}</ul>
</section>`;
}

function distribution({ bands }: Statistics): Markup {
  const tallest = Math.max(...bands.map(({ count }) => count));
  const columns = bands.map(({ from, count }, index) => {
    const next = bands[index + 1];
    const range = next ? `from ${from} to below ${next.from}` : `${from} or more`;
    return html`<li title="${count} with ${range}"><b>${count > 0 && count}</b><i style="--part: ${count / tallest}"></i><span>${from}</span></li>`;
  });
  return html`<section class="card">
<h2>Distribution of marks</h2>
<p class="note">Each bar counts the students from its mark up to the next.</p>
<ol class="histogram">${columns}</ol>
</section>`;
}

function byProblem({ problems }: Statistics): Markup {
  const rows = problems.map(
    ({ problem, mean, full, none, outOf }) =>
      html`<tr><td>${titleOf(problem)}${bar(outOf && mean / outOf)}</td><td>${mean} <small>of ${outOf}</small></td><td>${full}</td><td>${none}</td></tr>`,
  );
  return html`<section class="card">
<h2>Problems</h2>
<table><tr><th>Problem</th><th>Mean</th><th>Full</th><th>Zero</th></tr>${rows}</table>
</section>`;
}

function mostFailed({ failures, students }: Statistics): Markup | false {
  const rows = failures
    .slice(0, MOST_FAILURES)
    .map(
      ({ problem, name, secret, count }) =>
        html`<tr><td><b>${problem}</b> ${name} ${secret && html`<span class="tag">secret</span>`}</td><td class="wide bad">${bar(count / students)}</td><td>${count}</td></tr>`,
    );
  return (
    rows.length > 0 &&
    html`<section class="card">
<h2>Most-failed tests</h2>
<p class="note">A file that is missing, does not load or breaks a rule runs no test, and is not counted here.</p>
<table><tr><th colspan="2">Test</th><th>Students</th></tr>${rows}</table>
</section>`
  );
}

function bar(part: number): Markup {
  return html`<span class="bar" style="--part: ${part}"></span>`;
}
