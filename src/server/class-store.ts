/** An assignment's class, as the page for marking by hand works on it. */
import { idInLabel, labelOf, paperOf, type Terms } from "../course/standings.ts";
import type { Assignment } from "../marker/assignment/index.ts";
import type { Contents } from "../marker/folder.ts";
import { withHandMarks } from "../marker/hand/apply.ts";
import { Ledger } from "../marker/hand/ledger.ts";
import type { HandMark, HandRecord, ItemEdit } from "../marker/hand/record.ts";
import { awaitingIn, signed } from "../marker/hand/result.ts";
import { type HandStore, ownerOf, type Paper } from "../marker/hand/service.ts";
import { flagsOf, type Marks } from "../marker/marks.ts";
import { counts, type Result } from "../marker/results/result.ts";
import { readEntries } from "../node/entry-contents.ts";
import type { Course } from "./course.ts";
import type { Live } from "./store/assignments.ts";
import { uploadedEntries } from "./upload.ts";

export class ClassStore implements HandStore {
  readonly assignment: Assignment;
  readonly ledger: Ledger;
  private readonly terms: Terms;

  /** `only` is the ID of the one submission that the marker has asked for, if they have. */
  constructor(
    private readonly course: Course,
    private readonly live: Live,
    private readonly only?: number,
  ) {
    this.terms = course.termsOf(live);
    this.assignment = live.assignment;
    this.ledger = this.terms.ledger;
  }

  /** Those that count, those that may yet, and those that a marker or a student has spoken of. */
  papers(): Paper[] {
    if (this.only !== undefined) return [this.paperWith(this.only) ?? []].flat();
    const { results, standings, stored } = this.course.wholeClass(this.live);
    const bests = new Map(standings.map(({ student, result }) => [student.key, result]));
    const isRival = (result: Result): boolean =>
      result.students.some(({ key }) => mayOvertake(result, bests.get(key) as Result));
    const wanted = new Set([
      ...results.filter((each) => counts(each) || isRival(each)).map((each) => each.submission),
      ...this.ledger.allMarks().map(({ submission }) => submission),
    ]);
    const asked = new Set(this.course.regrades.of(this.live.name).map((each) => each.submission));
    return stored.flatMap((each) =>
      each.summary && (wanted.has(labelOf(each)) || asked.has(each.id))
        ? paperOf(each, each.summary.marks, this.terms)
        : [],
    );
  }

  paperCalled(label: string): Paper | undefined {
    const paper = this.paperWith(idInLabel(label));
    return paper?.submission === label ? paper : undefined;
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

  private paperWith(id: number): Paper | undefined {
    const stored = this.course.submissions.withSummary(id, this.live);
    return stored?.summary && paperOf(stored, stored.summary.marks, this.terms);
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

/** Marking the best by hand puts most other attempts out of reach, so they wait for that. */
function mayOvertake(rival: Result, best: Result): boolean {
  if (flagsOf(rival).length > 0 && rival.ceiling > best.marks) return true;
  return awaitingIn(best) === 0 && rival.potential > best.marks;
}
