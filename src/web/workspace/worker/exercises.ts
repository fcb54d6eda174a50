/** Checks exercises with the marker itself. An exercise is a file, with the problems that are set on it. */
import { loadAssignment } from "../../../marker/assignment/index.ts";
import { markSubmission } from "../../../marker/mark.ts";
import type { Finding, ProblemMarks } from "../../../marker/marks.ts";
import type { WorkFile } from "../files/file.ts";
import { folderIn } from "./handout.ts";
import { breathe, WorkFolder } from "./host.ts";

export interface ExerciseProblem {
  readonly id: string;
  readonly title: string;
  readonly file: string;
  /** The numbers of the objectives that it is for, from 1. */
  readonly objectives: readonly number[];
}

export interface Syllabus {
  readonly objectives: readonly string[];
  readonly problems: readonly ExerciseProblem[];
}

export interface Verdict {
  readonly isPassed: boolean;
  /** What stands in the way, each with the name of the check that found it, if one did. */
  readonly faults: readonly { readonly check?: string; readonly finding: Finding }[];
}

export interface Checked {
  readonly syllabus: Syllabus;
  /** By the problem's id. */
  readonly verdicts: ReadonlyMap<string, Verdict>;
}

/** The assignment's outline, and a verdict on each problem that is set on one of `work`. */
export async function checkExercises(
  handout: Uint8Array,
  work: readonly WorkFile[],
  starter: readonly WorkFile[],
): Promise<Checked> {
  const assignment = loadAssignment(folderIn(handout), { publicOnly: true });
  const verdicts = new Map<string, Verdict>();
  const given = starter.filter(
    ({ path }) => !assignment.problems.some(({ file }) => file === path),
  );
  for (const file of work) {
    const problems = assignment.problems.filter((problem) => problem.file === file.path);
    // Each is marked alone, so that no other exercise is taken for a version of it.
    const marks = await markSubmission(
      { ...assignment, problems },
      new WorkFolder([...given, file]),
      {
        environment: { breathe },
      },
    );
    for (const each of marks.problems) verdicts.set(each.id, verdictOn(each));
  }
  const problems = assignment.problems.map((problem) => {
    const { id, title = id, file } = problem;
    return { id, title, file, objectives: "objectives" in problem ? problem.objectives : [] };
  });
  return { syllabus: { objectives: assignment.objectives, problems }, verdicts };
}

/** Marks that wait for a person prove nothing. */
function verdictOn({ marks, outOf, flags, tests, findings }: ProblemMarks): Verdict {
  const failures = tests.flatMap(({ name, secret, failure }) =>
    failure && !secret ? [{ check: name, finding: failure }] : [],
  );
  return {
    isPassed: marks === outOf && flags.length === 0,
    faults: [...findings.map((finding) => ({ finding })), ...failures],
  };
}
