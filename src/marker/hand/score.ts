/** What one answer comes to. The marking page and the results both go by these rules. */
import { rounded } from "../marks.ts";
import type { HandMark, Judgment } from "./record.ts";
import type { Work } from "./result.ts";
import type { Rubric } from "./rubric.ts";

/** What posn itself made of an answer. */
export interface Automatic {
  readonly marks: number;
  readonly outOf: number;
  readonly work: Work;
}

export const BLANK: Judgment = { items: [], comments: [], settled: [], done: false };

export function countOf({ items }: Judgment, id: string): number {
  return items.find((item) => item.id === id)?.count ?? 0;
}

/**
 * If the rubric has marks of its own, items and comments move only those. Otherwise they move the
 * marks that posn gave.
 */
export function scoreOf(judgment: Judgment, rubric: Rubric, { marks, outOf }: Automatic): number {
  if (judgment.override) return rounded(Math.min(judgment.override.marks, outOf + rubric.marks));
  if (rubric.items.some(({ id, cancels }) => cancels && countOf(judgment, id) > 0)) return 0;
  const change = [
    ...rubric.items.map(({ id, worth }) => worth * countOf(judgment, id)),
    ...judgment.comments.map(({ worth }) => worth),
  ].reduce((sum, each) => sum + each, 0);
  const within = (most: number, given: number): number => Math.max(0, Math.min(most, given));
  if (rubric.marks === 0) return rounded(within(outOf, marks + change));
  const start = rubric.from === "full" ? rubric.marks : 0;
  return rounded(marks + within(rubric.marks, start + change));
}

/** What `mark` says, with its comments on the files of `work`, which may since have been renamed. */
export function judgmentOn(work: Work, mark: { work: Work; judgment: Judgment }): Judgment {
  const comments = mark.judgment.comments.map((comment) => {
    const file = work.files[mark.work.files.indexOf(comment.file ?? "")];
    return file === undefined ? comment : { ...comment, file };
  });
  return { ...mark.judgment, comments };
}

/** Reasons why the newest of `marks` cannot stand until a person has looked again. */
export function doubtsOf(marks: readonly HandMark[], rubric: Rubric, answer: Automatic): string[] {
  const [mark] = marks;
  if (mark === undefined) return [];
  const { override, items } = mark.judgment;
  const doubts: string[] = [];
  if (marks.some(({ judgment }) => JSON.stringify(judgment) !== JSON.stringify(mark.judgment)))
    doubts.push("it was marked by hand twice, differently");
  if (mark.work.fingerprint !== answer.work.fingerprint)
    doubts.push("the work has changed since it was marked by hand");
  else if (override && override.before !== answer.marks)
    doubts.push(`it earned ${override.before} when it was overridden, and now ${answer.marks}`);
  if (override && override.marks > answer.outOf + rubric.marks)
    doubts.push(`it was overridden with ${override.marks}, which is more than it is worth`);
  for (const { id } of items) {
    const item = rubric.items.find((each) => each.id === id);
    if (item === undefined) doubts.push(`it was given ${id}, which the rubric no longer has`);
    else if (item.isDisputed) doubts.push(`markers gave "${item.text}" different worths`);
  }
  return doubts;
}
