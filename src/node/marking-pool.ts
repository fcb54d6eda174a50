/** Marks submissions in child processes, so that nothing a submission does can cost another its marks. */
import type { Assignment, Problem } from "../marker/assignment/index.ts";
import type { Contents } from "../marker/folder.ts";
import { digestOf } from "../marker/hand/work.ts";
import type { Handin } from "../marker/intake/entry.ts";
import { graded, noEvidence } from "../marker/mark.ts";
import { evidenceOf, type Marks, type ProblemMarks } from "../marker/marks.ts";
import { readEntries } from "./entry-contents.ts";
import type { AssignmentSource, MarkingJob, MarkingReply, Part } from "./marking-worker.ts";
import { Pool, type PoolOptions } from "./pool.ts";

export type Workers = Pool<MarkingJob, MarkingReply>;

type WorkersOptions = Pick<PoolOptions, "script" | "size" | "isInBackground">;

export interface MarkingOptions extends WorkersOptions {
  readonly frames: boolean;
  /** Whether each submission's marks come with its fingerprint. */
  readonly fingerprints?: boolean;
  /** Those that other assignments share. By default, it has its own. */
  readonly workers?: Workers;
}

/** A worker normally ends a runaway itself. It gets this many seconds more before it is ended. */
const GRACE = 10;
/** A test has two runs, each with the time limit. A problem of another kind may have this many. */
const MOST_RUNS = 10;

/**
 * Every core has a worker, which makes many short-lived instances of code that it will soon drop. So
 * it gains nothing from collecting on other threads or optimizing early, and much from a large nursery.
 * Nor should V8 take what once lived long for a sign of what will, and keep finished instances by it.
 */
const NODE_OPTIONS = [
  "--single-threaded-gc",
  "--min-semi-space-size=32",
  "--no-allocation-site-pretenuring",
  // Later versions of V8 have no such option.
  ...(process.version.startsWith("v20.") ? ["--interrupt-budget=1000000"] : []),
];

/** Workers for programs with a limit of `megabytes`. */
export function markingWorkers(megabytes: number, options: WorkersOptions): Workers {
  return new Pool({ ...options, args: ["mark-worker"], megabytes, nodeOptions: NODE_OPTIONS });
}

export function megabytesFor({ problems }: Assignment): number {
  return Math.max(...problems.map(({ limits }) => limits.megabytes));
}

export class MarkingPool {
  private readonly pool: Workers;

  constructor(
    private readonly assignment: Assignment,
    private readonly source: AssignmentSource,
    private readonly options: MarkingOptions,
  ) {
    this.pool = options.workers ?? markingWorkers(megabytesFor(assignment), options);
  }

  /** The marks of each of `handins`, in order. `onMarked` is told of each as it is done. */
  async markAll(handins: readonly Handin[], onMarked: () => void): Promise<Marks[]> {
    const marks: Marks[] = [];
    const waiting = handins.entries();
    const lane = async (): Promise<void> => {
      for (const [index, handin] of waiting) {
        marks[index] = await this.mark(handin);
        onMarked();
      }
    };
    // Two jobs for each worker, so that the next submission is read while the current one is marked.
    await Promise.all(Array.from({ length: 2 * this.pool.size }, lane));
    return marks;
  }

  async mark({ entries }: Handin): Promise<Marks> {
    const { contents, flags } = await readEntries(entries);
    const seconds = this.assignment.problems.reduce((sum, { limits }) => sum + limits.seconds, 0);
    const whole = await this.attempt(contents, undefined, seconds);
    const marks = typeof whole === "string" ? await this.markInParts(contents) : whole;
    return { ...marks, flags: [...flags, ...marks.flags] };
  }

  /** Like `mark`, but gives up if the submission takes far longer than others have. */
  async markInHaste({ entries }: Handin): Promise<Marks | undefined> {
    const { contents, flags } = await readEntries(entries);
    const marks = await this.attempt(contents, undefined, 0, true);
    return typeof marks === "string" ? undefined : { ...marks, flags: [...flags, ...marks.flags] };
  }

  close(): void {
    this.pool.close();
  }

  /**
   * For a submission that crashes its worker. It is marked piece by piece, so that it loses only
   * the tests that crash.
   */
  private async markInParts(contents: Contents): Promise<Marks> {
    const apart = await Promise.all(
      this.assignment.problems.map((problem, index) => this.markApart(contents, problem, index)),
    );
    // If the worker crashed before saying which file it marked, the work may be in any of them.
    const whole = { files: [...contents.keys()], fingerprint: digestOf(contents.values()) };
    const problems = apart.map((problem) => ({ ...problem, work: problem.work ?? whole }));
    const rest = await this.attempt(contents, [], GRACE);
    return typeof rest === "string"
      ? { problems, flags: [rest], sources: [] }
      : { ...rest, problems };
  }

  private async markApart(
    contents: Contents,
    problem: Problem,
    index: number,
  ): Promise<ProblemMarks> {
    const markPart = async (test?: number): Promise<ProblemMarks> => {
      const seconds = problem.limits.seconds * (test === undefined ? MOST_RUNS : 2);
      const reply = await this.attempt(contents, [{ problem: index, test }], seconds);
      if (typeof reply !== "string") return reply.problems[0] as ProblemMarks;
      const failure = { message: reply };
      const lost = test === undefined ? undefined : problem.tests[test];
      const evidence = lost
        ? evidenceOf([
            { name: lost.name, secret: lost.secret, release: lost.release, passed: false, failure },
          ])
        : noEvidence([failure]);
      return graded(problem, evidence, [reply]);
    };
    if (problem.tests.length === 0) return markPart();
    const parts = await Promise.all(problem.tests.map((_, test) => markPart(test)));
    const unloadable = parts.find(({ tests }) => tests.length === 0);
    if (unloadable) return unloadable;
    const findings = parts.find((part) => part.findings.length > 0)?.findings;
    const evidence = evidenceOf(
      parts.flatMap(({ tests }) => tests),
      findings,
    );
    const marks = graded(problem, evidence, new Set(parts.flatMap(({ flags }) => flags)));
    return { ...marks, work: parts.find(({ work }) => work)?.work };
  }

  private async attempt(
    submission: Contents,
    parts: readonly Part[] | undefined,
    seconds: number,
    isHurried = false,
  ): Promise<MarkingReply> {
    const { frames, fingerprints } = this.options;
    const job = { assignment: this.source, submission, parts, frames, fingerprints, isHurried };
    const answer = await this.pool.run(job, seconds + GRACE);
    if (answer.kind === "done") return answer.result;
    return answer.kind === "timeout"
      ? "the program was stuck, and had to be ended"
      : "the program ran out of memory, or its process was killed";
  }
}
