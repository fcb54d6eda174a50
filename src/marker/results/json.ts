import type { Assignment } from "../assignment/index.ts";
import { flagsOf } from "../marks.ts";
import type { Copies } from "../similar/index.ts";
import { counts, outOfSoFar, type Result } from "./result.ts";

/** What `--json` writes for one submission. It shows the secret tests. */
export function jsonOf(assignment: Assignment, result: Result, copies?: Copies): object {
  const { submission, student, marks, time, lateness = null } = result;
  const submitted = time === undefined ? null : new Date(time).toISOString();
  const problems = result.problems.map(({ frames: _, ...problem }) => ({
    ...problem,
    tests: problem.tests.map((test) =>
      test.failure?.svg ? { ...test, failure: { ...test.failure, svg: undefined } } : test,
    ),
  }));
  return {
    submission,
    marks,
    outOf: outOfSoFar(assignment, result),
    awaiting: result.problems.flatMap(({ id, awaiting }) => (awaiting ? id : [])),
    student,
    submitted,
    lateness,
    counts: counts(result),
    countsFor: result.countsFor.map(({ key }) => key),
    flags: flagsOf(result),
    similar: copies?.similar.get(submission) ?? [],
    problems,
  };
}
