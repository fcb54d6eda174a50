/** A handout's public tests, run by the marker itself. */
import { loadAssignment } from "../../../marker/assignment/index.ts";
import { markSubmission } from "../../../marker/mark.ts";
import type { Finding } from "../../../marker/marks.ts";
import type { WorkFile } from "../files/file.ts";
import { folderIn } from "./handout.ts";
import { breathe, WorkFolder } from "./host.ts";

export interface TriedProblem {
  readonly title: string;
  readonly isPassed: boolean;
  readonly tests: readonly {
    readonly name: string;
    readonly passed: boolean;
    readonly failure?: Finding;
  }[];
  readonly findings: readonly Finding[];
}

/** Tries `files`, whose paths start from the assignment's folder, on the problems that have public tests. */
export async function tryPublicTests(
  handout: Uint8Array,
  files: readonly WorkFile[],
): Promise<TriedProblem[]> {
  const assignment = loadAssignment(folderIn(handout), { publicOnly: true });
  const problems = assignment.problems.filter(
    ({ kind, tests }) => kind !== "hand" && (kind !== "tests" || tests.length > 0),
  );
  const marks = await markSubmission(assignment, new WorkFolder(files), {
    problems,
    environment: { breathe },
  });
  return marks.problems.map(({ id, marks, outOf, tests, findings }, index) => ({
    title: problems[index]?.title ?? id,
    isPassed: marks === outOf && tests.length > 0 && tests.every(({ passed }) => passed),
    tests,
    findings,
  }));
}
