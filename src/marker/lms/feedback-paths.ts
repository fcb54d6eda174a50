import type { Result } from "../results/result.ts";

/**
 * Where `file` goes in a zip of feedback, for the LMS to give it to the students of `result`.
 * There is no such place for a submission that came from no LMS, or whose student is in doubt.
 */
export function feedbackPaths({ origin, countsFor, question }: Result, file: string): string[] {
  if (origin === undefined || question !== undefined || countsFor.length === 0) return [];
  if (origin.lms !== "Moodle") return [origin.prefix + file];
  // Moodle can mistake a group's number for a student's, so give each member a copy under their own.
  return countsFor.flatMap(({ name = "Participant", ids: { moodle } }) =>
    moodle === undefined
      ? []
      : `${name.replace(/[_/\\]/g, " ")}_${moodle}_assignsubmission_file/${file}`,
  );
}
