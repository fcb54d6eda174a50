/**
 * What posn's autograder keeps in the `extra_data` of its results. Gradescope hands that to the
 * student's next submission, and puts it in an export.
 */
import * as v from "valibot";

/** An export's numbers are read as text. */
const number = v.pipe(v.union([v.number(), v.string()]), v.transform(Number), v.finite());

const record = v.object({
  /** Differs between any two autograders that could give one program different marks. */
  grader: v.string(),
  /** The student's submissions to that autograder which could be their best, before lateness. */
  attempts: v.array(v.object({ time: number, earned: number })),
  extension: v.optional(v.object({ due: number, late: v.optional(number) })),
});

export type GraderRecord = v.InferOutput<typeof record>;

/** The record in a submission's `results`, if posn wrote them. */
export function recordIn(results: unknown): GraderRecord | undefined {
  const parsed = v.safeParse(record, Object(Object(results).extra_data).posn);
  return parsed.success ? parsed.output : undefined;
}
