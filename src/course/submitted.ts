/** What the course keeps of a submission, besides its files. Moments are milliseconds since 1970. */
import type { Marks, TestResult } from "../marker/marks.ts";

export interface Submitted {
  readonly id: number;
  readonly assignment: string;
  /** The keys of those whose work it is. */
  readonly authors: readonly string[];
  /** When it counts as having come. Only staff can make that differ from `received`. */
  readonly time: number;
  readonly received: number;
  /** Staff may try an assignment themselves, which is no part of the class. */
  readonly isTrial: boolean;
}

export interface FailedTest extends Pick<TestResult, "name" | "secret"> {
  readonly problem: string;
}

export interface Tally {
  readonly passed: number;
  readonly outOf: number;
}

/** As much of a submission's marks as a list of the whole class needs. */
export interface Summary {
  readonly marks: Marks;
  readonly publicTests: Tally;
  readonly failed: readonly FailedTest[];
  /** The problems of which no test ran, as when their file does not load. */
  readonly untested: readonly string[];
}

export function summaryOf({ problems, flags }: Marks): Summary {
  const tests = problems.flatMap(({ id, tests }) =>
    tests.map((test) => ({ ...test, problem: id })),
  );
  return {
    marks: {
      problems: problems.map(({ frames: _, ...rest }) => ({ ...rest, tests: [], findings: [] })),
      flags,
      sources: [],
    },
    publicTests: tallyOf(tests.filter(({ secret }) => !secret)),
    untested: problems.flatMap(({ id, tests }) => (tests.length === 0 ? id : [])),
    failed: tests.flatMap(({ problem, name, secret, passed }) =>
      passed ? [] : { problem, name, secret },
    ),
  };
}

export function tallyOf(tests: readonly TestResult[]): Tally {
  return { passed: tests.filter(({ passed }) => passed).length, outOf: tests.length };
}
