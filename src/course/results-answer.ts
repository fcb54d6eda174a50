/** A submission's results, built from only what its viewer may see. */
import { type Assignment, isBonus, type Problem } from "../marker/assignment/index.ts";
import type { HandResult } from "../marker/hand/result.ts";
import type { Marks, ProblemMarks, TestResult } from "../marker/marks.ts";
import type { Sight } from "./access.ts";
import { momentOf, type ProblemAnswer, type ReleaseAnswer, type TestAnswer } from "./answers.ts";
import { obstacleTo, type Purse, released } from "./release.ts";
import { tallyOf } from "./submitted.ts";

/** Where a submission's students stand with the release tokens of a problem. */
export type Tokens = (problem: string) => { readonly purse: Purse; readonly isSpentHere: boolean };

export function problemAnswers(
  assignment: Assignment,
  marks: Marks,
  sight: Sight,
  tokens: Tokens,
): ProblemAnswer[] {
  return assignment.problems.map((problem, index) => {
    const own = marks.problems[index] as ProblemMarks;
    const hasRelease = problem.tests.some(({ release }) => release);
    return {
      id: problem.id,
      title: problem.title,
      isBonus: isBonus(problem),
      findings: sight === "public tests" && tellsItsMarks(problem) ? [] : own.findings,
      tests: own.tests.filter(({ secret }) => !secret || sight === "everything").map(testAnswer),
      release: hasRelease ? releaseAnswer(assignment, own, tokens) : undefined,
      ...(sight !== "public tests" && {
        marks: own.marks,
        outOf: own.outOf,
        hiddenTests: tallyOf(own.tests.filter(({ secret }) => secret)),
        awaiting: own.awaiting,
        hand: own.hand && handAnswer(own.hand),
      }),
    };
  });
}

/** What is found by running staff's own programs says how the hidden part went. */
function tellsItsMarks({ kind }: Problem): boolean {
  return kind === "bugs";
}

function handAnswer({ items, comments, override, before }: HandResult): ProblemAnswer["hand"] {
  return { items, comments, override, before };
}

function testAnswer({ name, passed, failure, secret, release }: TestResult): TestAnswer {
  return { name, passed, failure, kind: release ? "release" : secret ? "secret" : "public" };
}

function releaseAnswer({ course }: Assignment, marks: ProblemMarks, tokens: Tokens): ReleaseAnswer {
  const { purse, isSpentHere } = tokens(marks.id);
  return {
    tokens: purse.left,
    hours: course["token-hours"],
    returning: purse.returning.map((time) => momentOf(time)),
    ...(isSpentHere
      ? { results: released(course, marks) }
      : { obstacle: obstacleTo(marks, purse) }),
  };
}
