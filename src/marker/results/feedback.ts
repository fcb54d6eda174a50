/** What a student is told. Of a secret test, that is only whether it passed. */
import { counted } from "../../racket/engine/wording.ts";
import { type Assignment, isBonus, type Problem } from "../assignment/index.ts";
import { awaitingIn, handLines, NOT_YET } from "../hand/result.ts";
import {
  type Finding,
  flagsOf,
  located,
  type ProblemMarks,
  type TestResult,
  totalOf,
} from "../marks.ts";
import { counts, outOfSoFar, type Result } from "./result.ts";

/** The whole of a student's feedback, as plain text. */
export function feedbackOf(assignment: Assignment, result: Result): string {
  const heading = [
    `${assignment.title}: ${result.submission}`,
    `Marks: ${totalText(assignment, result)}`,
    ...remarksOn(result),
  ];
  return withProblems(
    heading,
    assignment,
    result,
    (problem, marks) => `${titleOf(problem)} (${scoreOf(problem, marks)})`,
  );
}

/** The feedback on the public tests alone, which do not tell what the marks will be. */
export function publicFeedbackOf(assignment: Assignment, result: Result): string {
  const heading = [`${assignment.title}: the public tests`, ...remarksOn(result)];
  return withProblems(heading, assignment, result, titleOf);
}

function withProblems(
  heading: readonly string[],
  { problems }: Assignment,
  result: Result,
  headingOf: (problem: Problem, marks: ProblemMarks) => string,
): string {
  const parts = problems.map((problem, index) => {
    const marks = result.problems[index] as ProblemMarks;
    return `${headingOf(problem, marks)}\n${indented(problemFeedback(marks))}`.trimEnd();
  });
  return `${[heading.join("\n"), ...parts].join("\n\n")}\n`;
}

/** What the total alone does not say. */
export function remarksOn(result: Result): string[] {
  const earned = `The work earned ${totalOf(result)}`;
  const days = result.daysLate === undefined ? "" : `${counted(result.daysLate, "day")} `;
  const isForOthers = counts(result) && result.countsFor.length < result.students.length;
  const counting = result.countsFor.map(({ key }) => key).join(" and ");
  const notes = result.flags.filter((flag) => !result.doubts.includes(flag));
  return [
    ...(result.lateness === "late" ? [`${earned}, but came ${days}after the deadline.`] : []),
    ...(result.lateness === "too late" ? [`${earned}, but came after the last deadline.`] : []),
    ...(counts(result) ? [] : ["Another of your submissions counts instead of this one."]),
    ...(isForOthers ? [`This submission counts only for ${counting}.`] : []),
    ...notes.map((flag) => `Note: ${flag}.`),
    ...(result.doubts.length > 0 ? ["Note: staff must check whose this is, or when it came."] : []),
  ];
}

export function titleOf({ id, title }: Problem): string {
  return title === undefined ? id : `${id}: ${title}`;
}

/** "7.5 of 15", or whatever stands for that. */
export function scoreOf(problem: Problem, { marks, outOf, awaiting }: ProblemMarks): string {
  if (outOf === 0 && awaiting) return `worth ${awaiting}, ${NOT_YET}`;
  if (outOf === 0 && problem.kind === "transcript") return "marked by hand";
  const rest = awaiting ? `, with ${awaiting} more ${NOT_YET}` : "";
  return `${marks} of ${outOf}${isBonus(problem) ? ", as a bonus" : ""}${rest}`;
}

/** "45 of 70", or "45 of 60 so far, with 10 more not yet marked by hand". */
export function totalText(assignment: Assignment, result: Result): string {
  const awaiting = awaitingIn(result);
  const rest = awaiting > 0 ? ` so far, with ${awaiting} more ${NOT_YET}` : "";
  const caution = flagsOf(result).length > 0 ? " (provisional)" : "";
  return `${result.marks} of ${outOfSoFar(assignment, result)}${rest}${caution}`;
}

export const UNJUDGED = "posn could not judge all of this, so a person must look at it.";

export function problemFeedback({ tests, findings, flags, hand }: ProblemMarks): string {
  return [
    ...(flags.length > 0 ? [UNJUDGED] : []),
    ...findings.map(findingText),
    ...tests.filter((test) => !test.secret).map(testText),
    ...secretTally(tests),
    ...(hand ? handLines(hand) : []),
  ].join("\n");
}

/** A line that counts the secret ones among `tests`, if there are any. */
export function secretTally(tests: readonly TestResult[]): string[] {
  const secret = tests.filter((test) => test.secret);
  const passed = secret.filter((test) => test.passed).length;
  return secret.length > 0 ? [`${passed} of ${secret.length} secret tests passed`] : [];
}

export function testText({ name, passed, failure }: Omit<TestResult, "secret">): string {
  const verdict = `${passed ? "passed" : failure?.undecided ? "UNSURE" : "FAILED"}  ${name}`;
  return failure ? `${verdict}\n${indented(indented(findingText(failure)))}` : verdict;
}

export function findingText(finding: Finding): string {
  const [first, ...rest] = [located(finding), ...(finding.details ?? [])].join("\n").split("\n");
  return [first, ...rest.map(indented)].join("\n");
}

export function indented(text: string): string {
  return text.replace(/^(?=.)/gm, "  ");
}
