/** Load a program, run it, test it, interact with it. docs/architecture.md lists the other doors. */
import { FileError } from "../runtime/host.ts";
import type { Loader, Program } from "./loader.ts";
import { type Report, reportOfRefusal } from "./report.ts";
import { Run, type RunOptions } from "./run.ts";

export { BuiltInLibraries } from "../library/libraries.ts";
export type { Entry } from "../syntax/entry.ts";
export type { Listing, Mention } from "../syntax/facts.ts";
export type { Libraries } from "../syntax/module-context.ts";
export { type Analysis, analysisOf, analyze, type Mistake } from "./analysis.ts";
export { Loader, type LoaderOptions, type Program } from "./loader.ts";
export { type Diagnostic, type Report, reportOfRefusal, type Status } from "./report.ts";
export { Run, type RunOptions } from "./run.ts";

/** The submodules that follow the program itself: as in DrRacket's Run, and as in `raco test`. */
const SUBMODULES = { run: ["test", "main"], test: ["test"] } as const;

export interface Outcome {
  readonly report: Report;
  /** Absent if the program could not be loaded. */
  readonly run?: Run;
}

/** Runs the program that `open` loads. The only thing that it throws is that file's `FileError`. */
export async function execute(
  purpose: keyof typeof SUBMODULES,
  loader: Loader,
  open: () => Program,
  options: RunOptions,
): Promise<Outcome> {
  let run: Run;
  loader.macros.confinement = options;
  try {
    run = new Run(loader, open(), { ...options, mayEvaluate: true });
  } catch (thrown) {
    if (thrown instanceof FileError) throw thrown;
    return { report: reportOfRefusal(thrown) };
  }
  return { report: await run.start(SUBMODULES[purpose]), run };
}
