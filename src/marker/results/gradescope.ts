/** The files that Gradescope gives an autograder and takes from it, as its specification has them. */
import * as v from "valibot";
import { type Assignment, isBonus } from "../assignment/index.ts";
import { parseMoment } from "../late/dates.ts";
import type { Receipt, Result } from "../late/deadlines.ts";
import { flagsOf, type ProblemMarks } from "../marks.ts";
import { findingText, problemFeedback, remarksOn, titleOf } from "./feedback.ts";

const name = v.nullish(v.union([v.string(), v.number()]));

const metadata = v.object({
  created_at: v.string(),
  users: v.nullish(v.array(v.object({ email: name, name, sid: name })), []),
  previous_submissions: v.nullish(v.array(v.object({ score: name })), []),
});

export interface Upload {
  readonly receipt: Receipt;
  /** The highest score of the student's earlier submissions. */
  readonly best: number;
}

/** What `submission_metadata.json` says. */
export function readMetadata(json: string): Upload {
  const { created_at, users, previous_submissions } = v.parse(metadata, JSON.parse(json));
  const names = users.flatMap(({ email, sid, name }) =>
    [email, sid, name].flatMap((each) => each ?? []),
  );
  const [student = "student", ...aliases] = names.map(String);
  return {
    receipt: { student, aliases, time: parseMoment(created_at, {}) },
    best: Math.max(0, ...previous_submissions.map(({ score }) => Number(score) || 0)),
  };
}

/** What goes in `results.json`. Staff alone see the secret tests' entry. */
export function resultsJson(assignment: Assignment, result: Result, best: number): object {
  const tests = assignment.problems.flatMap((problem, index) => {
    const marks = result.problems[index] as ProblemMarks;
    const worth = { score: marks.marks, max_score: isBonus(problem) ? 0 : marks.outOf };
    const forStaff = [
      ...marks.flags.map((flag) => `Needs a look: ${flag}`),
      ...marks.tests.flatMap(({ name, secret, failure }) =>
        secret && failure ? `FAILED  ${name}\n${findingText(failure)}` : [],
      ),
    ];
    const entries = [
      entry(
        titleOf(problem),
        problemFeedback(marks),
        "visible",
        problem.kind === "transcript" ? {} : worth,
      ),
    ];
    if (forStaff.length > 0)
      entries.push(entry(`${problem.id}: for staff`, forStaff.join("\n\n"), "hidden", {}));
    return entries;
  });
  const earlier =
    best > result.marks ? [`An earlier submission scored ${best}, and the best one counts.`] : [];
  return {
    score: Math.max(best, result.marks),
    output: [
      `This submission scores ${result.marks} of ${assignment.outOf}.`,
      ...remarksOn(result),
      ...earlier,
    ].join("\n"),
    output_format: "text",
    test_output_format: "text",
    test_name_format: "text",
    stdout_visibility: "hidden",
    extra_data: { flags: flagsOf(result) },
    tests,
  };
}

function entry(name: string, output: string, visibility: string, worth: object): object {
  return { name, ...worth, output, visibility };
}
