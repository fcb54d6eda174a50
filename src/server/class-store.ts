/** An assignment's class, as the page for marking by hand works on it. */
import {
  idInLabel,
  labelOf,
  paperOf,
  resultFor,
  type Stored,
  type Terms,
} from "../course/standings.ts";
import type { Assignment } from "../marker/assignment/index.ts";
import type { Contents } from "../marker/folder.ts";
import { withHandMarks } from "../marker/hand/apply.ts";
import { Ledger } from "../marker/hand/ledger.ts";
import type { HandMark, HandRecord, ItemEdit } from "../marker/hand/record.ts";
import { signed } from "../marker/hand/result.ts";
import { type HandStore, ownerOf, type Paper } from "../marker/hand/service.ts";
import type { Marks } from "../marker/marks.ts";
import type { Result } from "../marker/results/result.ts";
import { readEntries } from "../node/entry-contents.ts";
import type { Course } from "./course.ts";
import type { Live } from "./store/assignments.ts";
import { uploadedEntries } from "./upload.ts";

export class ClassStore implements HandStore {
  readonly assignment: Assignment;
  readonly ledger: Ledger;
  private readonly terms: Terms;

  constructor(
    private readonly course: Course,
    private readonly live: Live,
    private readonly pile: readonly Stored[],
  ) {
    this.terms = course.termsOf(live);
    this.assignment = live.assignment;
    this.ledger = this.terms.ledger;
  }

  papers(): Paper[] {
    return this.pile.flatMap((each) =>
      each.summary ? paperOf(each, each.summary.marks, this.terms) : [],
    );
  }

  results(): Result[] {
    return this.pile.flatMap((each) =>
      each.summary ? resultFor(each, each.summary.marks, this.terms) : [],
    );
  }

  paperCalled(label: string): Paper | undefined {
    const stored = this.course.submissions.withSummary(idInLabel(label), this.live);
    return stored?.summary && labelOf(stored) === label
      ? paperOf(stored, stored.summary.marks, this.terms)
      : undefined;
  }

  marksOf(label: string): Marks {
    return this.course.submissions.marksOf(idInLabel(label), this.live) as Marks;
  }

  async filesOf(label: string): Promise<Contents> {
    const zip = this.course.submissions.zipOf(idInLabel(label));
    return (await readEntries(await uploadedEntries(zip))).contents;
  }

  append(records: readonly HandRecord[]): void {
    const { database, handMarks } = this.course;
    database.transaction(() => {
      handMarks.append(this.live.name, records);
      for (const record of records)
        if (record.kind === "mark") this.logMark(record);
        else this.logEdit(record);
    });
  }

  claim(submission: string, problem: string, marker: string): void {
    this.course.handMarks.claim([this.live.name, submission, problem], marker);
  }

  holderOf(submission: string, problem: string): string | undefined {
    return this.course.handMarks.holderOf([this.live.name, submission, problem]);
  }

  /** Each key that a marker presses is saved, but only a change to the marks is logged. */
  private logMark(mark: HandMark): void {
    const paper = this.paperCalled(mark.submission) as Paper;
    const marksBy = (ledger: Ledger): string => {
      const { problems } = withHandMarks(paper.marks, ownerOf(paper), this.assignment, ledger);
      const own = problems.find(({ id }) => id === mark.problem);
      return own?.awaiting ? "unmarked" : String(own?.marks);
    };
    const edits = [...this.ledger.editsOf(mark.problem).values()].flat();
    const [before, after] = [marksBy(this.ledger), marksBy(new Ledger([...edits, mark]))];
    if (before === after) return;
    const what = `${mark.problem} of submission ${idInLabel(mark.submission)} went from ${before} to ${after}`;
    const why = mark.judgment.override?.reason ?? "it was marked by hand";
    for (const student of mark.students)
      this.course.log.add({ by: mark.marker, assignment: this.live.name, student, what, why });
  }

  private logEdit({ marker, problem, text, worth }: ItemEdit): void {
    const what = `in ${problem}, "${text}" is now worth ${signed(worth)}`;
    const why = "the rubric was edited";
    this.course.log.add({ by: marker, assignment: this.live.name, what, why });
  }
}

/** The submissions that may count, and those that a marker or a student has spoken of. */
export async function pileOf(course: Course, live: Live): Promise<Stored[]> {
  const contenders = (await course.positionsBy(live)).flatMap((each) => each.contenders);
  const pile = new Map<number, Stored | undefined>(contenders.map((each) => [each.id, each]));
  const others = [
    ...course.handMarks
      .ledgerOf(live.name)
      .allMarks()
      .map(({ submission }) => idInLabel(submission)),
    ...course.regrades.of(live.name).map(({ submission }) => submission),
  ];
  for (const id of others)
    if (!pile.has(id)) pile.set(id, course.submissions.withSummary(id, live));
  return [...pile.values()].flatMap((each) => each ?? []).sort((a, b) => a.id - b.id);
}
