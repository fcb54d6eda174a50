/** What lateness costs, and which of a student's submissions counts. */
import type { Assignment } from "../assignment/index.ts";
import { flagsOf, type Marks, rounded, totalOf } from "../marks.ts";

/** Who handed in a submission, and when. */
export interface Receipt {
  readonly student: string;
  /** Other names by which an extension may know them, such as an email address. */
  readonly aliases: readonly string[];
  /** In milliseconds since 1970. */
  readonly time: number;
}

export type Lateness = "on time" | "late" | "too late";

/** A submission's marks, and what they come to. */
export interface Result extends Marks {
  readonly submission: string;
  readonly student: string;
  /** Both are absent if the time of the submission is not known. */
  readonly time?: number;
  readonly lateness?: Lateness;
  /** The sum of its problems' marks, less what lateness costs. */
  readonly marks: number;
  /** Whether it is the student's best submission. */
  readonly counts: boolean;
}

type Terms = Pick<Assignment, "deadlines" | "extensions">;

/** Is `key`, from the assignment's extensions, the student of `receipt`? */
export function isNameOf(key: string, { student, aliases }: Receipt): boolean {
  return [student, ...aliases].some((name) => name.toLowerCase() === key.toLowerCase());
}

/** Work handed in at the very moment of a deadline meets it. */
export function latenessOf(receipt: Receipt, { deadlines, extensions }: Terms): Lateness {
  if (deadlines === undefined) return "on time";
  const own = Object.entries(extensions).flatMap(([key, dates]) =>
    isNameOf(key, receipt) ? dates : [],
  );
  const all = [deadlines, ...own];
  if (all.some(({ due }) => receipt.time <= due)) return "on time";
  return all.some(({ due, late = due }) => receipt.time <= late) ? "late" : "too late";
}

export function resultOf(
  submission: string,
  marks: Marks,
  receipt: Receipt | undefined,
  terms: Terms,
): Result {
  const lateness = receipt && latenessOf(receipt, terms);
  const share = { "on time": 1, late: terms.deadlines?.["late-share"] ?? 1, "too late": 0 }[
    lateness ?? "on time"
  ];
  return {
    ...marks,
    submission,
    student: receipt?.student ?? submission,
    time: receipt?.time,
    lateness,
    marks: rounded(share * totalOf(marks)),
    counts: true,
  };
}

/** `results`, of which only each student's best counts. Of equals, that is the earliest. */
export function withBestCounting(results: readonly Result[]): Result[] {
  const best = new Map<string, Result>();
  for (const result of results) {
    const rival = best.get(result.student) ?? result;
    const gain = result.marks - rival.marks || (rival.time ?? 0) - (result.time ?? 0);
    best.set(result.student, gain > 0 ? result : rival);
  }
  // One that posn could not judge may yet prove the best, so the one that counts says so.
  const doubts = new Map<string, string[]>();
  for (const result of results) {
    if (best.get(result.student) === result || flagsOf(result).length === 0) continue;
    const doubt = `another submission, ${result.submission}, needs a look`;
    doubts.set(result.student, [...(doubts.get(result.student) ?? []), doubt]);
  }
  return results.map((result) =>
    best.get(result.student) === result
      ? { ...result, flags: [...result.flags, ...(doubts.get(result.student) ?? [])] }
      : { ...result, counts: false },
  );
}
