/** What a submission's marks come to, given who handed it in and when. */
import { type Assignment, isBonus, worthOf } from "../assignment/index.ts";
import { awaitingIn } from "../hand/result.ts";
import type { Receipt } from "../intake/receipt.ts";
import { type Lateness, type Terms, timingOf } from "../late/deadlines.ts";
import { type Marks, rounded, totalOf } from "../marks.ts";
import { peopleCalled, type Student } from "../people/person.ts";
import { withKeys } from "../people/students.ts";

export interface Result
  extends Marks,
    Pick<Receipt, "time" | "origin" | "students" | "candidates" | "question"> {
  readonly submission: string;
  /** The keys of its students, with an & between them. */
  readonly student: string;
  readonly lateness?: Lateness;
  readonly daysLate?: number;
  /** The sum of its problems' marks, less what lateness costs. */
  readonly marks: number;
  /** The marks if it were given all the hand marks that it still awaits. */
  readonly potential: number;
  /** The most that any work could have come to, if it was handed in when this was. */
  readonly ceiling: number;
  /** Those of its flags that only staff may read. */
  readonly doubts: readonly string[];
  /** The students whose best submission it is. */
  readonly countsFor: readonly Student[];
}

export type Scheme = Terms & Pick<Assignment, "problems">;

/** With no `receipt`, the submission is a student of its own, and is not late. */
export function resultOf(
  submission: string,
  marks: Marks,
  receipt: Receipt = { students: withKeys(peopleCalled(submission)) },
  scheme: Scheme,
): Result {
  const { students, candidates, question, time, origin } = receipt;
  const { lateness, daysLate, share, doubt } = timingOf(submission, receipt, scheme);
  const total = rounded(share * totalOf(marks));
  const potential = rounded(share * (totalOf(marks) + awaitingIn(marks)));
  const doubts = [
    ...(receipt.doubts ?? []),
    ...(doubt ? [doubt] : []),
    ...historyDoubts(submission, receipt, scheme, potential),
  ];
  return {
    ...marks,
    flags: [...marks.flags, ...doubts],
    doubts,
    submission,
    student: students.map(({ key }) => key).join(" & "),
    students,
    candidates,
    question,
    origin,
    time,
    lateness,
    daysLate,
    marks: total,
    potential,
    ceiling: rounded(share * mostFor(scheme)),
    countsFor: students,
  };
}

/** Does it count for anybody? */
export function counts({ countsFor }: Result): boolean {
  return countsFor.length > 0;
}

/** What `marks` are out of, leaving aside those that a person has still to give. */
export function outOfSoFar({ problems, outOf }: Assignment, marks: Marks): number {
  const counted = marks.problems.filter(({ id }) =>
    problems.some((problem) => problem.id === id && !isBonus(problem)),
  );
  return rounded(outOf - awaitingIn({ problems: counted }));
}

/** Every mark that there is, with the bonuses. */
export function mostFor({ problems }: Scheme): number {
  return problems.reduce((sum, problem) => sum + worthOf(problem), 0);
}

/** An attempt whose files are not here cannot be marked, so a person is told if it may be the best. */
function historyDoubts(
  submission: string,
  receipt: Receipt,
  scheme: Scheme,
  marks: number,
): string[] {
  const shareAt = (time?: number): number =>
    timingOf(submission, { ...receipt, time }, scheme).share;
  const rivals = (receipt.history ?? []).filter(
    ({ time, scoredMore }) =>
      rounded(shareAt(time) * mostFor(scheme)) > marks &&
      (scoredMore || shareAt(time) > shareAt(receipt.time)),
  );
  const rival = rivals.findLast(({ scoredMore }) => scoredMore) ?? rivals.at(-1);
  if (rival === undefined) return [];
  const why = rival.scoredMore ? "scored more on Gradescope" : "loses less for lateness";
  const when = new Date(rival.time).toISOString();
  return [`the student's submission of ${when} ${why}, but its files are not here to be marked`];
}
