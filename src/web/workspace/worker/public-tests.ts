/** The public tests of the assignments that come with posn, run by the marker itself. */
import { loadAssignment } from "../../../marker/assignment/index.ts";
import { Folder } from "../../../marker/folder.ts";
import { markSubmission } from "../../../marker/mark.ts";
import type { Finding } from "../../../marker/marks.ts";
import type { WorkFile } from "../files/file.ts";
import { breathe, WorkFolder } from "./host.ts";

/** Whatever is listed here is published with the site, so the secret tests must never be. */
const PUBLISHED = import.meta.glob<string>(
  "../../../../assignments/{simon,trees,invaders}/{assignment.toml,public/*,support/*}",
  { query: "?raw", import: "default", eager: true },
);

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

/** Tries `files`, whose paths start from the assignment's folder, on the assignment called `name`. */
export async function tryPublicTests(
  name: string,
  files: readonly WorkFile[],
): Promise<TriedProblem[]> {
  const contents = Object.entries(PUBLISHED).flatMap(([path, text]): [string, string][] => {
    const [, within] = path.split(`/assignments/${name}/`);
    return within === undefined ? [] : [[within, text]];
  });
  const assignment = loadAssignment(new Folder(new Map(contents)), { publicOnly: true });
  const marks = await markSubmission(assignment, new WorkFolder(files), {
    environment: { breathe },
  });
  return marks.problems.map(({ id, marks, outOf, tests, findings }, index) => ({
    title: assignment.problems[index]?.title ?? id,
    isPassed: marks === outOf && tests.length > 0 && tests.every(({ passed }) => passed),
    tests,
    findings,
  }));
}
