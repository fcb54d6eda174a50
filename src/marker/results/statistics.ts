/** How a class did as a whole. Each student who handed in is counted once. */
import type { Assignment, Problem } from "../assignment/index.ts";
import { type ProblemMarks, rounded } from "../marks.ts";
import { mostFor, type Result } from "./result.ts";
import type { Standing } from "./standings.ts";

export interface Statistics {
  readonly students: number;
  readonly mean: number;
  readonly median: number;
  readonly late: number;
  /** How many have marks still to come from a person. The figures are of their marks so far. */
  readonly awaiting: number;
  /** How many students have at least `from` marks, and fewer than the next band's. */
  readonly bands: readonly { readonly from: number; readonly count: number }[];
  readonly problems: readonly ProblemStatistics[];
  /** The tests that anyone failed, the most failed first. */
  readonly failures: readonly Failures[];
}

export interface ProblemStatistics {
  readonly problem: Problem;
  readonly outOf: number;
  readonly mean: number;
  /** How many students have all of its marks, and how many have none. */
  readonly full: number;
  readonly none: number;
}

export interface Failures {
  readonly problem: string;
  readonly name: string;
  readonly secret: boolean;
  readonly count: number;
}

const BAND_WIDTHS = [1, 2, 5, 10, 20, 50, 100];
const MOST_BANDS = 16;

export function statisticsOf(assignment: Assignment, standings: readonly Standing[]): Statistics {
  const results = standings.flatMap(({ result }) => result ?? []);
  const totals = results.map(({ marks }) => marks).sort((a, b) => a - b);
  const most = mostFor(assignment);
  const middle = totals.slice(
    Math.floor((totals.length - 1) / 2),
    Math.floor(totals.length / 2) + 1,
  );
  return {
    students: results.length,
    mean: meanOf(totals),
    median: meanOf(middle),
    late: results.filter(({ lateness = "on time" }) => lateness !== "on time").length,
    awaiting: standings.filter(({ awaiting }) => awaiting.length > 0).length,
    bands: bandsOf(totals, most),
    problems: assignment.problems.flatMap((problem, index) => {
      const all = results.map(({ problems }) => problems[index] as ProblemMarks);
      // Once hand marking of a problem has begun, the statistics cover only the answers that are
      // marked.
      const done = all.filter(({ awaiting }) => !awaiting);
      const compared = done.some(({ hand }) => hand) ? done : all;
      const outOf = (compared.find(({ awaiting }) => awaiting) ?? compared[0])?.outOf;
      if (!outOf) return [];
      const marks = compared.map((each) => each.marks);
      const having = (wanted: number): number => marks.filter((each) => each === wanted).length;
      return { problem, outOf, mean: meanOf(marks), full: having(outOf), none: having(0) };
    }),
    failures: failuresIn(results),
  };
}

function meanOf(numbers: readonly number[]): number {
  return rounded(numbers.reduce((sum, each) => sum + each, 0) / Math.max(1, numbers.length));
}

function bandsOf(totals: readonly number[], most: number): Statistics["bands"] {
  const width = BAND_WIDTHS.find((each) => most / each < MOST_BANDS) ?? Math.ceil(most / 10);
  return Array.from({ length: Math.floor(most / width) + 1 }, (_, band) => ({
    from: band * width,
    count: totals.filter((total) => Math.floor(total / width) === band).length,
  }));
}

function failuresIn(results: readonly Result[]): Failures[] {
  const failures = new Map<string, Failures>();
  for (const { id: problem, tests } of results.flatMap(({ problems }) => problems)) {
    for (const { name, secret, passed } of tests) {
      const key = `${problem} ${name}`;
      if (!passed)
        failures.set(key, { problem, name, secret, count: (failures.get(key)?.count ?? 0) + 1 });
    }
  }
  return [...failures.values()].sort((a, b) => b.count - a.count);
}
