/** A receipt and its results, as plain text. */
import { findingText, indented, testText } from "../marker/results/feedback.ts";
import { counted } from "../racket/engine/wording.ts";
import { type ProblemAnswer, REPEATED, type SubmissionAnswer } from "./answers.ts";

export function receiptText(receipt: SubmissionAnswer): string {
  const { id, assignment, student, submitted, lateness, share, files, warnings, isRepeat } =
    receipt;
  const when = new Date(submitted).toLocaleString(undefined, {
    dateStyle: "medium",
    timeStyle: "long",
  });
  return [
    ...(isRepeat ? [REPEATED] : []),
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

function problemText({ id, title, findings, tests }: ProblemAnswer): string {
  const lines = [...findings.map(findingText), ...tests.map(testText)];
  return `${title === undefined ? id : `${id}: ${title}`}\n${indented(lines.join("\n"))}`.trimEnd();
}
