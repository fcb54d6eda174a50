/** A class's marks, derived from stored facts by the rules that `posn mark` uses. */
import { type Assignment, isBonus } from "../marker/assignment/index.ts";
import { withHandMarks } from "../marker/hand/apply.ts";
import type { Ledger } from "../marker/hand/ledger.ts";
import { awaitingIn } from "../marker/hand/result.ts";
import { ownerOf, type Paper } from "../marker/hand/service.ts";
import type { Deadlines, Receipt } from "../marker/intake/receipt.ts";
import { namesOf, timingOf } from "../marker/late/deadlines.ts";
import { flagsOf, type Marks } from "../marker/marks.ts";
import { plainId, type Student } from "../marker/people/person.ts";
import { outOfSoFar, type Result, resultOf } from "../marker/results/result.ts";
import { markedClassOf, type Standing } from "../marker/results/standings.ts";
import type { Sight } from "./access.ts";
import { type MarkChange, momentOf, type Named, type SubmissionRow } from "./answers.ts";
import { type Members, studentOf } from "./roster.ts";
import type { Submitted, Summary, Tally } from "./submitted.ts";

/** A submission, with its summary once it is marked. */
export interface Stored extends Submitted {
  readonly summary?: Summary;
}

/** All that turns the results of tests into marks. */
export interface Terms {
  readonly assignment: Assignment;
  readonly members: Members;
  /** Those that staff granted on the server, by the student's key. */
  readonly extensions: ReadonlyMap<string, Deadlines>;
  readonly ledger: Ledger;
}

/** Where one student stands with an assignment. It depends on no work but their own. */
export interface Position extends Standing {
  readonly key: string;
  readonly submissions: number;
  readonly isQueued: boolean;
  /** The submission that counts. */
  readonly best?: Stored;
  /** Those that a marker should see: the best, and any that may yet overtake it. */
  readonly contenders: readonly Stored[];
  /** The keys of all with whom they have handed in. */
  readonly partners: readonly string[];
}

/** What a submission is called in marks and feedback, such as "ada (17)". */
export function labelOf({ id, authors }: Submitted): string {
  return `${authors.join(" & ")} (${id})`;
}

export function idInLabel(label: string): number {
  return Number(/\((\d{1,15})\)$/.exec(label)?.[1] ?? 0);
}

export function paperOf(submitted: Submitted, marks: Marks, { members }: Terms): Paper {
  const students = submitted.authors.map((key) => studentOf(members, key));
  return { submission: labelOf(submitted), students, marks };
}

/** What `marks`, which the tests gave, come to with hand marks and lateness. */
export function resultFor(submitted: Submitted, marks: Marks, terms: Terms): Result {
  const { assignment, ledger } = terms;
  const [submission, receipt] = [labelOf(submitted), receiptOf(submitted, terms)];
  const owner = ownerOf({ submission, students: receipt.students });
  return resultOf(submission, withHandMarks(marks, owner, assignment, ledger), receipt, assignment);
}

/** The position of the student with `key`, who has handed in `own`. */
export function positionOf(key: string, own: readonly Stored[], terms: Terms): Position {
  const marked = own.filter(({ summary }) => summary);
  const results = marked.map((each) => resultFor(each, each.summary?.marks as Marks, terms));
  const [standing] = markedClassOf(results, [studentOf(terms.members, key)]).standings;
  const { result, flags } = standing as Standing;
  const queued = own.filter(({ summary }) => !summary);
  const isBest = (each: Result | undefined): boolean => each?.submission === result?.submission;
  return {
    ...(standing as Standing),
    key,
    flags: [...flags, ...queued.map((each) => `${labelOf(each)} is still being marked`)],
    submissions: own.length,
    isQueued: queued.length > 0,
    best: marked.find((_, index) => isBest(results[index])),
    contenders: marked.filter(
      (_, index) =>
        isBest(results[index]) || mayOvertake(results[index] as Result, result as Result),
    ),
    partners: [...new Set(own.flatMap(({ authors }) => authors))].filter((each) => each !== key),
  };
}

/**
 * Should a marker see `rival` as well as `best`? While `best` awaits hand marks, only a flagged
 * rival is shown, since those marks will put most others out of reach.
 */
function mayOvertake(rival: Result, best: Result): boolean {
  if (flagsOf(rival).length > 0 && rival.ceiling > best.marks) return true;
  return awaitingIn(best) === 0 && rival.potential > best.marks;
}

/** `counts` says whether it is the best of whoever is asked about. */
export function rowOf(
  stored: Stored,
  terms: Terms,
  { sight, counts }: { sight: Sight; counts: boolean },
): SubmissionRow {
  const { id, time, summary } = stored;
  const receipt = receiptOf(stored, terms);
  const { lateness, share } = timingOf(labelOf(stored), receipt, terms.assignment);
  const result = summary && sight !== "public tests" && resultFor(stored, summary.marks, terms);
  return {
    id,
    student: receipt.students.map(({ key }) => key).join(" & "),
    submitted: momentOf(time),
    lateness,
    share,
    state: summary ? "marked" : "queued",
    publicTests: summary && publicTally(summary, terms.assignment),
    counts,
    ...(result && {
      marks: result.marks,
      outOf: outOfSoFar(terms.assignment, result),
      isProvisional: flagsOf(result).length > 0,
      awaiting: awaitingIn(result) || undefined,
    }),
  };
}

/** The marked one that passes the most public tests, after lateness. Of equals, that is the latest. */
export function bestOnPublicTests(own: readonly Stored[], terms: Terms): Stored | undefined {
  const scoreOf = (stored: Stored): number =>
    (stored.summary?.publicTests.passed ?? 0) *
    timingOf(labelOf(stored), receiptOf(stored, terms), terms.assignment).share;
  return own
    .filter(({ summary }) => summary)
    .sort((a, b) => scoreOf(a) - scoreOf(b))
    .at(-1);
}

/** A test that could not run has not passed. Nobody has to try a bonus. */
function publicTally({ publicTests, untested }: Summary, { problems }: Assignment): Tally {
  const unrun = problems
    .filter((problem) => untested.includes(problem.id) && !isBonus(problem))
    .flatMap(({ tests }) => tests.filter(({ secret }) => !secret));
  return { passed: publicTests.passed, outOf: publicTests.outOf + unrun.length };
}

/** The deadlines of the students with `keys`, if an extension makes them later than the class's. */
export function extensionOf(keys: readonly string[], terms: Terms): Deadlines | undefined {
  const { deadlines, extensions } = terms.assignment;
  const names = namesOf("", { students: keys.map((key) => studentOf(terms.members, key)) });
  const own = [
    ...Object.entries(extensions).flatMap(([who, dates]) =>
      names.includes(plainId(who)) ? dates : [],
    ),
    ...keys.flatMap((key) => terms.extensions.get(key) ?? []),
  ];
  return deadlines && own.length > 0 ? latestOf([deadlines, ...own]) : undefined;
}

/** How a student's marks differ, if they do or have become provisional. */
export function changeBetween(before: Standing, after: Standing): MarkChange | undefined {
  const dropped = (before.result?.problems ?? []).flatMap(({ id, hand }) =>
    hand && !after.result?.problems.some((each) => each.id === id)
      ? `${id} was marked by hand, and is no longer a problem`
      : [],
  );
  const flags = [...dropped, ...(before.flags.length === 0 ? after.flags : [])];
  if (before.result?.marks === after.result?.marks && flags.length === 0) return undefined;
  const student = named(after.student);
  return { student, before: before.result?.marks, after: after.result?.marks, flags };
}

export function named({ key, name = key }: Student): Named {
  return { id: key, name };
}

function receiptOf({ authors, time }: Submitted, { members, extensions }: Terms): Receipt {
  return {
    students: authors.map((key) => studentOf(members, key)),
    time,
    extension: latestOf(authors.flatMap((key) => extensions.get(key) ?? [])),
  };
}

function latestOf(all: readonly Deadlines[]): Deadlines | undefined {
  if (all.length === 0) return undefined;
  const due = Math.max(...all.map((each) => each.due));
  const late = Math.max(...all.map((each) => each.late ?? due));
  return { due, late: late > due ? late : undefined };
}
