/** A receipt and its results, as plain text. */
import { findingText, indented, testText } from "../marker/results/feedback.ts";
import { counted } from "../racket/engine/wording.ts";
import type { ProblemAnswer, SubmissionAnswer } from "./answers.ts";

export function receiptText(receipt: SubmissionAnswer): string {
  const { id, assignment, student, submitted, lateness, share, files, warnings } = receipt;
  const when = new Date(submitted).toLocaleString(undefined, {
    dateStyle: "medium",
    timeStyle: "long",
  });
  return [
    `Submission ${id} of ${assignment}, for ${student}, was received on ${when}.`,
    ...(lateness === "late"
      ? [`It is late, and keeps ${Math.round(share * 100)}% of its marks.`]
      : []),
    ...(lateness === "too late" ? ["It came after the last deadline, and earns no marks."] : []),
    ...files.map(({ path, size }) => `  ${path} (${counted(size, "byte")})`),
    ...warnings,
  ].join("\n");
}

export function resultsText({
  problems,
  flags,
  publicTests,
  marks,
  outOf,
}: SubmissionAnswer): string {
  const totals = [
    ...flags.map((flag) => `Note: ${flag}.`),
    ...(publicTests?.outOf
      ? [`${publicTests.passed} of ${counted(publicTests.outOf, "public test")} passed.`]
      : []),
    ...(marks === undefined ? [] : [`Marks: ${marks} of ${outOf}`]),
  ];
  return [...problems.map(problemText), totals.join("\n")].join("\n\n").trim();
}

/** Did a public test fail, or could a problem not be tried? Nobody has to try a bonus. */
export function hasFailed({ problems }: SubmissionAnswer): boolean {
  return problems.some(({ tests, findings, isBonus }) =>
    tests.length > 0
      ? tests.some(({ passed, kind }) => !passed && kind === "public")
      : findings.length > 0 && !isBonus,
  );
}

function problemText({ id, title, findings, tests }: ProblemAnswer): string {
  const lines = [...findings.map(findingText), ...tests.map(testText)];
  return `${title === undefined ? id : `${id}: ${title}`}\n${indented(lines.join("\n"))}`.trimEnd();
}
