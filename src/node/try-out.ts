/** Tries an assignment before anyone is marked by it. */
import { readFileSync, statSync } from "node:fs";
import { resolve } from "node:path";
import type { Assignment } from "../marker/assignment/index.ts";
import { conditionsOf } from "../marker/assignment/models.ts";
import { rehearse } from "../marker/assignment/rehearsal.ts";
import { Folder, joined, TOP } from "../marker/folder.ts";
import { isInStarter, STARTER_FOLDER } from "../marker/handout/names.ts";
import type { Entry, Handin } from "../marker/intake/entry.ts";
import { flagsOf, totalOf } from "../marker/marks.ts";
import { Mistake } from "../marker/mistake.ts";
import { findingText } from "../marker/results/feedback.ts";
import { diskFiles } from "./files.ts";
import { quietHost } from "./host.ts";
import type { MarkingPool } from "./marking-pool.ts";
import type { AssignmentSource } from "./marking-worker.ts";

export interface OpenAssignment {
  readonly assignment: Assignment;
  readonly source: AssignmentSource;
  readonly entries: readonly Entry[];
  /** Where it is on the disk, if it may reach outside that. */
  readonly folder?: string;
}

/** Throws a `Mistake` if a test cannot be passed, or the assignment's solution loses a mark. */
export async function tryOut(open: OpenAssignment, pool: MarkingPool): Promise<void> {
  const { assignment, source } = open;
  await rehearse(assignment, quietHost());
  const files = new Folder(source.contents);
  for (const problem of assignment.problems)
    await problem.models?.rehearse(conditionsOf(assignment, problem, files, quietHost()));
  const solution = solutionOf(open);
  if (solution === undefined) return;
  const marks = await pool.mark(solution);
  const faults = marks.problems
    .filter(({ marks, outOf }) => marks < outOf)
    .flatMap(({ id, findings, tests }) => [
      ...findings.map((finding) => `${id}: ${findingText(finding)}`),
      ...tests.flatMap(({ name, failure }) =>
        failure ? `${id}: ${name}: ${findingText(failure)}` : [],
      ),
    ]);
  if (faults.length === 0) return;
  throw new Mistake(
    [`${solution.name} does not earn every mark`, ...faults, ...flagsOf(marks)].join("\n"),
  );
}

/** Throws a `Mistake` if the starter is a solution, though not the assignment's own. */
export async function tryStarter(open: OpenAssignment, pool: MarkingPool): Promise<void> {
  const entries = open.entries.flatMap((entry) =>
    isInStarter(entry.path) ? { ...entry, path: entry.path.slice(STARTER_FOLDER.length) } : [],
  );
  const { outOf } = open.assignment;
  if (entries.length === 0 || outOf === 0) return;
  if (totalOf(await pool.mark({ name: "the starter", entries })) >= outOf)
    throw new Mistake("the starter earns every mark");
}

/** The assignment's solution as a submission. Files that it names one by one may be anywhere. */
export function solutionOf({ assignment, entries, folder }: OpenAssignment): Handin | undefined {
  const { solution } = assignment;
  if (solution === undefined) return undefined;
  if (typeof solution === "string") {
    const prefix = `${joined(TOP, solution)}/`;
    const own = entries.flatMap((entry) =>
      entry.path.startsWith(prefix) ? { ...entry, path: entry.path.slice(prefix.length) } : [],
    );
    if (own.length === 0) throw new Mistake(`the assignment has no solution in ${prefix}`);
    return { name: `the solution in ${prefix}`, entries: own };
  }
  const named = Object.entries(solution).map(([path, place]): Entry => {
    const own = entries.find((entry) => entry.path === joined(TOP, place));
    if (own) return { ...own, path };
    if (folder === undefined)
      throw new Mistake(`the solution's file ${place} must be in the assignment's folder`);
    const full = resolve(folder, place);
    if (diskFiles.kind(full) !== "file") throw new Mistake(`the solution has no file ${place}`);
    return { path, kind: "file", size: statSync(full).size, read: async () => readFileSync(full) };
  });
  return { name: "the solution", entries: named };
}
