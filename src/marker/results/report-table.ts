/** The report's table of submissions, and the script that sorts and filters it. */
import type { Assignment } from "../assignment/index.ts";
import { awaitingIn } from "../hand/result.ts";
import { flagsOf, type ProblemMarks } from "../marks.ts";
import { aliasesOf } from "../people/person.ts";
import type { Copies } from "../similar/index.ts";
import { html, type Markup } from "./markup.ts";
import { percent } from "./page.ts";
import { type Links, PAGES_FOLDER } from "./report-links.ts";
import { tagsOf } from "./report-submission.ts";
import { counts, type Result } from "./result.ts";

/** Laying out rows is what takes a browser's time, so only this many are shown at first. */
const FIRST_ROWS = 200;

const FILTERS: readonly (readonly [string, (result: Result, copies?: Copies) => boolean])[] = [
  ["Need a look", (result) => flagsOf(result).length > 0],
  ["Worth comparing", ({ submission }, copies) => copies?.similar.has(submission) ?? false],
  ["To mark by hand", (result) => awaitingIn(result) > 0],
  ["Late", ({ lateness = "on time" }) => lateness !== "on time"],
  ["Lost marks", ({ problems }) => problems.some(({ marks, outOf }) => marks < outOf)],
  ["Count", counts],
  ["Do not count", (result) => !counts(result)],
];

export function tableCard(
  { outOf }: Assignment,
  results: readonly Result[],
  links: Links,
  copies?: Copies,
): Markup {
  const hasCopies = (copies?.groups.length ?? 0) > 0;
  const options = FILTERS.map(([label, holds], index) => {
    const count = results.filter((result) => holds(result, copies)).length;
    const isUseful = count > 0 && count < results.length;
    return isUseful && html`<option value="${index}">${label} (${count})</option>`;
  });
  const rows = results.map((result, index) => {
    const { submission, students } = result;
    const who = students.map(({ name, key }) => name ?? key).join(" & ");
    const kinds = FILTERS.flatMap(([, holds], at) => (holds(result, copies) ? at : []));
    const [closest] = copies?.similar.get(submission) ?? [];
    return html`<tr data-kinds="${kinds}" data-names="${students.flatMap(aliasesOf).join(" ")}"${index >= FIRST_ROWS && html` hidden`}><td><a href="${PAGES_FOLDER}/${links.to(submission)}">${submission}</a> ${who !== submission && html`<small>${who}</small> `}${tagsOf(result)}${result.problems.map(cell)}${hasCopies && html`<td>${closest && percent(closest.share)}`}<td><b>${result.marks}</b>\n`;
  });
  const headings = [
    heading("Submission"),
    results[0]?.problems.map(({ id, outOf, awaiting = 0 }) =>
      heading(id, outOf + awaiting === 0 ? "checks" : `of ${outOf + awaiting}`),
    ),
    hasCopies && heading("Alike"),
    heading("Marks", `of ${outOf}`),
  ];
  return html`<section class="card" id="submissions">
<h2>Submissions</h2>
<form class="filters"><input type="search" name="words" aria-label="Find by name or ID" placeholder="Find by name or ID">
<select name="kind" aria-label="Show only"><option value="">All (${results.length})</option>${options}</select>
<output class="note"></output></form>
<div class="across"><table><thead><tr>${headings}</tr></thead><tbody>
${rows}</tbody></table></div>
<button id="more" hidden>Show the rest</button>
<noscript><style>tr[hidden] { display: table-row; } .filters { display: none; }</style></noscript>
</section>`;
}

function heading(label: string, detail?: string): Markup {
  return html`<th><button>${label}</button>${detail && html`<small>${detail}</small>`}</th>`;
}

function cell({ marks, outOf, tests, awaiting }: ProblemMarks): Markup {
  if (awaiting) return html`<td><small>${outOf > 0 ? `${marks} so far` : "to mark"}</small>`;
  if (outOf > 0)
    return html`<td class="${marks === outOf ? "full" : marks === 0 ? "none" : "part"}">${marks}`;
  const passed = tests.filter((test) => test.passed).length;
  return html`<td><small>${tests.length === 0 ? "none" : `${passed}/${tests.length}`}</small>`;
}

/** The view is kept in the browser's history, so Back from a submission's page returns to it. */
export const TABLE_SCRIPT = String.raw`
const card = document.getElementById("submissions");
const [form, body, status, more] = ["form", "tbody", "output", "#more"].map((each) => card.querySelector(each));
const headings = [...card.querySelectorAll("th")];
const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
const rows = [...body.rows].map((row, index) => ({ row, index, text: plain(row.cells[0].textContent + " " + row.dataset.names) }));
let view = history.state ?? { words: "", kind: "", column: 0, direction: 1, isWhole: false };

function keyOf({ row, index }) {
  const number = view.column === 0 ? index : parseFloat(row.cells[view.column].textContent);
  return Number.isNaN(number) ? -1 : number;
}

function show(change) {
  view = { ...view, isWhole: false, ...change };
  const words = plain(view.words).split(/[\s,]+/);
  const found = rows
    .filter(({ row, text }) => row.dataset.kinds.includes(view.kind) && words.every((word) => text.includes(word)))
    .map((each) => ({ row: each.row, key: keyOf(each) }))
    .sort((a, b) => view.direction * (a.key - b.key));
  const shown = view.isWhole ? found : found.slice(0, ${FIRST_ROWS});
  const fresh = new DocumentFragment();
  for (const { row } of shown) {
    row.hidden = false;
    fresh.append(row);
  }
  body.replaceChildren(fresh);
  more.hidden = shown.length === found.length;
  status.value = (more.hidden ? "" : "The first " + shown.length + " of ") + found.length + (more.hidden ? " shown" : "");
  headings.forEach((heading, column) => {
    heading.ariaSort = column !== view.column ? null : view.direction > 0 ? "ascending" : "descending";
  });
  history.replaceState(view, "");
}

form.elements.words.value = view.words;
form.elements.kind.value = view.kind;
form.oninput = () => show({ words: form.elements.words.value, kind: form.elements.kind.value });
form.onsubmit = (event) => event.preventDefault();
more.onclick = () => show({ isWhole: true });
headings.forEach((heading, column) => {
  heading.onclick = () => show({ column, direction: column === view.column ? -view.direction : column === 0 ? 1 : -1 });
});
show(view);
`;
