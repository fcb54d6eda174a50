/** What lateness costs. */
import type { Assignment } from "../assignment/index.ts";
import type { Deadlines, Receipt } from "../intake/receipt.ts";
import { aliasesOf, plainId } from "../people/person.ts";

export type Lateness = "on time" | "late" | "too late";

export interface Timing {
  /** Absent if nothing is known of when the work came. */
  readonly lateness?: Lateness;
  /** The part of its marks that the work keeps. */
  readonly share: number;
  /** Whole or begun days past its deadline, if each of them costs marks. */
  readonly daysLate?: number;
  readonly doubt?: string;
}

export type Terms = Pick<Assignment, "deadlines" | "extensions">;

const DAY = 24 * 60 * 60 * 1000;
const LATE_SHARE = 0.5;
const ON_TIME: Timing = { lateness: "on time", share: 1 };

/** Everything by which an extension may know a submission. */
export function namesOf(submission: string, { students }: Receipt): string[] {
  const names = students.flatMap((student) => [student.key, ...aliasesOf(student)]);
  const together = students.map(({ key }) => key).join(" & ");
  return [submission, together, ...names].map(plainId);
}

/** When the work counts as having come. One partner's extension is the pair's. */
export function timingOf(submission: string, receipt: Receipt, terms: Terms): Timing {
  const { deadlines, extensions } = terms;
  const { time, isLate, origin } = receipt;
  if (deadlines === undefined) return time === undefined ? { share: 1 } : ON_TIME;
  const names = namesOf(submission, receipt);
  const own = [
    ...Object.entries(extensions).flatMap(([key, dates]) =>
      names.includes(plainId(key)) ? dates : [],
    ),
    ...(receipt.extension ? [receipt.extension] : []),
  ];
  const lms = origin?.lms ?? "the LMS";
  if (time !== undefined) {
    const timing = timingAt(time, deadlines, own);
    if (timing.lateness === "on time" || isLate !== false) return timing;
    return { ...timing, doubt: `it came after the deadline, but ${lms} does not call it late` };
  }
  if (!isLate) return isLate === undefined ? { share: 1 } : ON_TIME;
  // The LMS says that it is late but not by how much, so assume that it only just missed the
  // deadline.
  const timing = timingAt(deadlines.due + 1, deadlines, own);
  const isFlat = deadlines["daily-penalty"] === undefined && deadlines["lms-closes"];
  if (own.length === 0 && (timing.share === 0 || isFlat)) return timing;
  return { ...timing, doubt: `${lms} calls it late, but not how late; give its time with --times` };
}

/** Work handed in at the very moment of a deadline meets it. */
function timingAt(
  time: number,
  deadlines: NonNullable<Terms["deadlines"]>,
  extensions: readonly Deadlines[],
): Timing {
  const all = [deadlines, ...extensions];
  const due = Math.max(...all.map((each) => each.due));
  if (time <= due) return ON_TIME;
  const { "daily-penalty": penalty, "late-share": share = LATE_SHARE } = deadlines;
  const isOpen = penalty !== undefined && deadlines.late === undefined;
  if (!isOpen && all.every(({ late = due }) => time > late))
    return { lateness: "too late", share: 0 };
  if (penalty === undefined) return { lateness: "late", share };
  const daysLate = Math.ceil((time - due) / DAY);
  return { lateness: "late", share: Math.max(0, 1 - daysLate * penalty), daysLate };
}
