/** The files that Gradescope gives an autograder and takes from it, as its specification has them. */
import * as v from "valibot";
import { type Assignment, isBonus } from "../assignment/index.ts";
import { awaitingIn } from "../hand/result.ts";
import type { Deadlines, Receipt } from "../intake/receipt.ts";
import { parseMoment } from "../late/dates.ts";
import { timingOf } from "../late/deadlines.ts";
import { flagsOf, type ProblemMarks, rounded, totalOf } from "../marks.ts";
import { personOf } from "../people/person.ts";
import { withKeys } from "../people/students.ts";
import { findingText, problemFeedback, remarksOn, titleOf, totalText } from "./feedback.ts";
import { type GraderRecord, recordIn } from "./gradescope-record.ts";
import { mostFor, type Result } from "./result.ts";

const name = v.nullish(v.pipe(v.union([v.string(), v.number()]), v.transform(String)), "");
const moment = v.pipe(
  v.string(),
  v.transform((text) => parseMoment(text, {})),
);
const dates = v.nullish(
  v.object({ due_date: v.nullish(moment), late_due_date: v.nullish(moment) }),
);

const metadata = v.object({
  created_at: moment,
  assignment: dates,
  users: v.nullish(v.array(v.object({ email: name, name, sid: name, assignment: dates })), []),
  previous_submissions: v.nullish(
    v.array(v.object({ score: name, results: v.optional(v.unknown()) })),
    [],
  ),
});

type Metadata = v.InferOutput<typeof metadata>;

export interface Upload {
  readonly receipt: Receipt & { readonly time: number };
  /** The student's earlier submissions, with the score that each was given. */
  readonly earlier: readonly { readonly score: number; readonly record?: GraderRecord }[];
}

/** What `submission_metadata.json` says. */
export function readMetadata(json: string): Upload {
  const read = v.parse(metadata, JSON.parse(json));
  const people = read.users.map(({ email, sid, name }) => personOf(name, { email, id: sid }));
  return {
    receipt: { students: withKeys(people), time: read.created_at, extension: extensionIn(read) },
    earlier: read.previous_submissions.map(({ score, results }) => ({
      score: Number(score) || 0,
      record: recordIn(results),
    })),
  };
}

/** A student's own dates are an extension only where they are later than those of the class. */
function extensionIn({ assignment: common, users }: Metadata): Deadlines | undefined {
  const [due, late] = (["due_date", "late_due_date"] as const).map((date) => {
    const own = Math.max(0, ...users.map(({ assignment }) => assignment?.[date] ?? 0));
    return own > (common?.[date] ?? 0) ? own : undefined;
  });
  return due === undefined && late === undefined ? undefined : { due: due ?? 0, late };
}

export interface Verdict {
  /** What goes in `results.json`. */
  readonly results: object;
  /**
   * What goes to standard output, which only staff see. A hidden test would do too, but Gradescope
   * would then hide the student's total.
   */
  readonly forStaff: string;
}

/** What the autograder `grader` makes of `upload`. It believes only the scores that it gave itself. */
export function verdictOf(
  assignment: Assignment,
  result: Result,
  { receipt, earlier }: Upload,
  grader: string,
): Verdict {
  const attempts = contenders([
    ...earlier.flatMap(({ record }) => (record?.grader === grader ? record.attempts : [])),
    { time: receipt.time, earned: totalOf(result) },
  ]);
  // On Gradescope, a person's marks are given outside the autograder.
  const most = mostFor(assignment) - awaitingIn(result);
  const scores = attempts.map(({ time, earned }) => {
    const { share } = timingOf(result.submission, { ...receipt, time }, assignment);
    return rounded(share * Math.min(earned, most));
  });
  const score = Math.max(...scores);
  const unchecked = Math.max(0, ...earlier.map((each) => each.score));
  const isUnchecked = unchecked > score && score < most;
  const doubts = isUnchecked
    ? [
        `an earlier submission was given ${unchecked} by another version of the autograder, which does not count until that submission is marked again`,
      ]
    : [];
  const flags = [...flagsOf(result), ...doubts];
  const output = [
    `This submission scores ${totalText(assignment, result)}.`,
    ...remarksOn({ ...result, flags: [...result.flags, ...doubts] }),
    ...(score > result.marks
      ? [`An earlier submission scored ${score}, and the best one counts.`]
      : []),
  ];
  const posn: GraderRecord = { grader, attempts, extension: receipt.extension };
  return {
    results: {
      score,
      output: output.join("\n"),
      output_format: "text",
      test_output_format: "text",
      test_name_format: "text",
      stdout_visibility: "hidden",
      extra_data: { flags, posn },
      tests: testsOf(assignment, result),
    },
    forStaff: [...flags.map((flag) => `Needs a look: ${flag}`), ...secretFailures(result)].join(
      "\n\n",
    ),
  };
}

/** Those of `attempts` that earned more than every one before. No deadlines could favor another. */
function contenders(attempts: GraderRecord["attempts"]): GraderRecord["attempts"] {
  const kept: GraderRecord["attempts"] = [];
  for (const attempt of attempts.toSorted((a, b) => a.time - b.time))
    if (attempt.earned > (kept.at(-1)?.earned ?? -1)) kept.push(attempt);
  return kept;
}

function testsOf({ problems }: Assignment, result: Result): object[] {
  return problems.map((problem, index) => {
    const marks = result.problems[index] as ProblemMarks;
    const worth = { score: marks.marks, max_score: isBonus(problem) ? 0 : marks.outOf };
    return {
      name: titleOf(problem),
      ...(marks.outOf === 0 ? {} : worth),
      output: problemFeedback(marks),
      visibility: "visible",
    };
  });
}

function secretFailures({ problems }: Result): string[] {
  return problems.flatMap(({ id, tests }) =>
    tests.flatMap(({ name, secret, failure }) =>
      secret && failure ? `${id}: FAILED  ${name}\n${findingText(failure)}` : [],
    ),
  );
}
