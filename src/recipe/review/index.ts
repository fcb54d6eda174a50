/** Reviews a program against the design recipe. */
import {
  type Diagnostic,
  execute,
  type Loader,
  type RunOptions,
  reportOfRefusal,
} from "../../racket/engine/index.ts";
import type { Language } from "../../racket/engine/levels.ts";
import { openProgram, type SavedProgram } from "../../racket/engine/saved.ts";
import { unreachedSpans } from "../unreached.ts";
import { type Remark, remarksOn, remarksOnFailures } from "./remarks.ts";

export interface Review {
  readonly remarks: readonly Remark[];
  /** Why the program's tests could not all run. If so, nothing is said of what they reach. */
  readonly error?: Diagnostic;
}

export interface ReviewedFile {
  readonly name: string;
  readonly content: Uint8Array | string;
  /** Where the files that it requires are. */
  readonly folder?: string;
  /** Its language, if it names none. */
  readonly language?: Language;
}

/** Runs the tests of `file` and reviews it. `loader` must have been made with `coverage: true`. */
export async function review(
  file: ReviewedFile,
  loader: Loader,
  options: RunOptions,
): Promise<Review> {
  const { name, content, folder, language } = file;
  // With a seed, the same file always gets the same review.
  const seeded = { ...options, seed: options.seed ?? 0 };
  const { report, run } = await execute(
    "test",
    loader,
    () => loader.parse(name, content, folder, language),
    seeded,
  );
  const onFailures = run
    ? remarksOnFailures(run.program, [...report.failures, ...report.violations])
    : [];
  if (run && !report.error) {
    const unreached = report.tests > 0 ? unreachedSpans(run) : [];
    return { remarks: [...onFailures, ...remarksOn(run.program, unreached)] };
  }
  // A program with a mistake in it can still be reviewed, provided that its brackets match.
  // Its forms are read alike at every level, so one that names no language can be too.
  let program: SavedProgram;
  try {
    program = run?.program ?? openProgram(name, content, language ?? "asl");
  } catch (thrown) {
    return { remarks: [], error: reportOfRefusal(thrown).error };
  }
  return { remarks: [...onFailures, ...remarksOn(program)], error: report.error };
}
