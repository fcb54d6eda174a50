/** The child process that marks submissions. All that it knows arrives in its jobs. */
import {
  type Assignment,
  type LoadOptions,
  loadAssignment,
  type Problem,
} from "../marker/assignment/index.ts";
import { type Contents, Folder } from "../marker/folder.ts";
import { markSubmission } from "../marker/mark.ts";
import type { Marks } from "../marker/marks.ts";
import { fingerprintOf } from "../marker/similar/fingerprint.ts";
import type { Environment } from "../marker/subject.ts";
import type { Program } from "../racket/engine/index.ts";
import { mostMegabytes } from "./capacity.ts";
import { heapGauge } from "./heap.ts";
import { breathe, processorGauge, processorTime } from "./host.ts";
import { Patience } from "./patience.ts";
import { serveJobs } from "./pool.ts";

/** An assignment as plain data, from which a worker loads its own. */
export interface AssignmentSource {
  readonly contents: Contents;
  readonly options: LoadOptions;
  /** Tells it from the other assignments that the same workers mark, if there are any. */
  readonly key?: string;
}

/** One problem, or one of its tests, by position. */
export interface Part {
  readonly problem: number;
  readonly test?: number;
}

export interface MarkingJob {
  readonly assignment: AssignmentSource;
  readonly submission: Contents;
  readonly frames: boolean;
  readonly fingerprints?: boolean;
  /** What to mark, if not everything. */
  readonly parts?: readonly Part[];
  /** Whether to give up on it if it takes far longer than others have. */
  readonly isHurried?: boolean;
}

/** The marks, or else what went wrong in posn itself. */
export type MarkingReply = Marks | string;

/** A worker keeps the compiled tests of this many assignments. */
const MOST_KEPT = 3;

interface Kept {
  readonly assignment: Assignment;
  readonly patience: Patience;
}

export function serveMarking(): void {
  const environment = {
    breathe,
    processorTime: processorGauge(),
    usesMoreThan: heapGauge(),
    megabytes: mostMegabytes(),
  };
  const recent = new Map<string | undefined, Kept>();
  serveJobs(async (job: MarkingJob): Promise<MarkingReply> => {
    const { key, contents, options } = job.assignment;
    const kept = recent.get(key) ?? {
      assignment: loadAssignment(new Folder(contents), options),
      patience: new Patience(),
    };
    recent.delete(key);
    recent.set(key, kept);
    if (recent.size > MOST_KEPT) recent.delete(recent.keys().next().value);
    return job.isHurried
      ? markInHaste(job, kept, environment)
      : mark(job, kept.assignment, environment);
  });
}

/**
 * Marks `job`, but gives up if it is slow. The paused program is simply dropped, so the worker need
 * not be restarted.
 */
async function markInHaste(
  job: MarkingJob,
  { assignment, patience }: Kept,
  environment: Environment,
): Promise<MarkingReply> {
  const [start, { limit }] = [processorTime(), patience];
  const reply = await new Promise<MarkingReply>((resolve) => {
    const breatheOrStop = (): Promise<void> =>
      processorTime() - start < limit ? breathe() : new Promise(() => resolve("it is slow"));
    mark(job, assignment, { ...environment, breathe: breatheOrStop }).then(resolve);
  });
  patience.note(processorTime() - start);
  return reply;
}

async function mark(
  job: MarkingJob,
  assignment: Assignment,
  environment: Environment,
): Promise<MarkingReply> {
  const { problems: all } = assignment;
  const problems = job.parts?.map(({ problem, test }) => narrowed(all[problem] as Problem, test));
  try {
    const files = new Folder(job.submission);
    const expanded = new Map<string, Program>();
    const options = { environment, problems, frames: job.frames, expanded };
    const marks = await markSubmission(assignment, files, options);
    if (!job.fingerprints || problems?.length) return marks;
    const paths = marks.sources.map(({ path }) => path);
    // A submission that is marked in parts has crashed a worker, perhaps by a macro, so do not
    // expand it again.
    const expands = problems === undefined;
    const fingerprint = fingerprintOf(files, paths, assignment.libraries, expands, expanded);
    return { ...marks, fingerprint };
  } catch (error) {
    return `posn could not go on: ${String(error)}`;
  }
}

function narrowed(problem: Problem, test: number | undefined): Problem {
  return test === undefined ? problem : { ...problem, tests: problem.tests.slice(test, test + 1) };
}
