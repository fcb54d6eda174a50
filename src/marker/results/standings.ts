/** Which submission counts for each student. */
import { groupedBy } from "../grouping.ts";
import type { Notice } from "../intake/receipt.ts";
import { flagsOf, type ProblemMarks } from "../marks.ts";
import { described, type Student } from "../people/person.ts";
import type { Copies } from "../similar/index.ts";
import type { Result } from "./result.ts";

export interface Standing {
  readonly student: Student;
  /** Their best submission, if they have any. */
  readonly result?: Result;
  /** Every reason why their marks are provisional. */
  readonly flags: readonly string[];
  /** The problems that a person has still to mark before they have a total. */
  readonly awaiting: readonly string[];
}

/** All that is known of a class once it is marked. */
export interface MarkedClass {
  /** One for each submission. */
  readonly results: readonly Result[];
  /** One for each student: those who are enrolled, and then any others. */
  readonly standings: readonly Standing[];
  readonly notices: readonly Notice[];
  /** Only staff may see these. */
  readonly copies?: Copies;
}

/** The class in which `all` were handed in. Those who are `enrolled` are in it even with no work. */
export function markedClassOf(
  all: readonly Result[],
  enrolled: readonly Student[] = [],
  notices: readonly Notice[] = [],
): MarkedClass {
  const { handedIn, best, placeOf } = contestOf(all);
  const unsettled = groupedBy(all, ({ candidates }) => keysOf(candidates));
  const settled = new Map(
    all.map((result) => {
      const { countsFor, rivals } = placeOf(result);
      const doubts = rivals
        .filter((rival) => mayOvertake(rival, result))
        .map(({ submission }) => `another submission, ${submission}, needs a look`);
      const escapes = result.problems.flatMap((problem) => escapedDeduction(problem, rivals) ?? []);
      const flags = [...result.flags, ...doubts, ...escapes];
      return [result, { ...result, countsFor, flags }];
    }),
  );
  const everyone = groupedBy(
    [...enrolled, ...all.flatMap(({ students }) => students)],
    ({ key }) => [key],
  );
  const standings = [...everyone].map(([key, [student]]): Standing => {
    const result = settled.get(best.get(key) as Result);
    const perhaps = (unsettled.get(key) ?? []).map((each) => `${each.submission} may be theirs`);
    return {
      student: student as Student,
      result,
      flags: [...(result ? flagsOf(result) : []), ...perhaps],
      awaiting: result ? awaitedOf(result, handedIn.get(key) ?? []) : [],
    };
  });
  const names = standings.flatMap(({ student, result, flags }) =>
    result || flags.length > 0 ? [] : described(student),
  );
  const absent = names.length > 0 ? [{ message: "These handed in nothing", names }] : [];
  return { results: [...settled.values()], standings, notices: [...notices, ...absent] };
}

/** By submission, the flags of those that count and escape a deduction on the problem `id`. */
export function escapedDeductions(all: readonly Result[], id: string): Map<string, string> {
  const { placeOf } = contestOf(all);
  const flags = new Map<string, string>();
  for (const result of all) {
    const problem = result.problems.find((each) => each.id === id);
    const flag = problem && escapedDeduction(problem, placeOf(result).rivals);
    if (flag) flags.set(result.submission, flag);
  }
  return flags;
}

/** Each student's attempts and their best one, by the student's key. */
interface Contest {
  readonly handedIn: ReadonlyMap<string, readonly Result[]>;
  readonly best: ReadonlyMap<string, Result>;
  /** The students whose best attempt is `result`, and their other attempts. */
  placeOf(result: Result): { countsFor: Student[]; rivals: Result[] };
}

function contestOf(all: readonly Result[]): Contest {
  const handedIn = groupedBy(all, ({ students }) => keysOf(students));
  const best = new Map([...handedIn].map(([key, own]) => [key, own.reduce(better)]));
  return {
    handedIn,
    best,
    placeOf(result) {
      const countsFor = result.students.filter(({ key }) => best.get(key) === result);
      const attempts = new Set(countsFor.flatMap(({ key }) => handedIn.get(key) ?? []));
      return { countsFor, rivals: [...attempts].filter((attempt) => attempt !== result) };
    },
  };
}

function keysOf(students: readonly Student[] = []): string[] {
  return students.map(({ key }) => key);
}

/** The one with more marks. A tie goes to a pair's, so that partners share it, and then to the earlier. */
function better(a: Result, b: Result): Result {
  const gain =
    b.marks - a.marks || b.students.length - a.students.length || (a.time ?? 0) - (b.time ?? 0);
  return gain > 0 ? b : a;
}

/** Another attempt that is not yet marked by hand matters only if that could make it the best. */
function awaitedOf(best: Result, attempts: readonly Result[]): string[] {
  const open = [best, ...attempts.filter(({ potential }) => potential > best.marks)];
  const problems = open.flatMap((result) => result.problems.filter(({ awaiting }) => awaiting));
  return [...new Set(problems.map(({ id }) => id))];
}

/** A flag if a marker deducted marks from another attempt, and this unread one now counts instead. */
function escapedDeduction(
  { id, hand, awaiting }: ProblemMarks,
  rivals: readonly Result[],
): string | undefined {
  if (hand || awaiting) return undefined;
  const docked = rivals.find(({ problems }) =>
    problems.some((each) => each.id === id && each.hand && each.marks < each.hand.before),
  );
  return (
    docked &&
    `${id} lost marks by hand in ${docked.submission}, so it must be marked by hand here too`
  );
}

/** Could `rival` still turn out to be the best, once a person has looked at its flags? */
function mayOvertake(rival: Result, best: Result): boolean {
  return flagsOf(rival).length > 0 && (rival.ceiling > best.marks || rival.doubts.length > 0);
}
