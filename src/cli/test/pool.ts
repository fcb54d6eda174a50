/** Tests many files on all cores. */
import { Pool, serveJobs } from "../../node/pool.ts";
import { outOfMemory, outOfTime } from "../../racket/engine/host.ts";
import type { Report } from "../../racket/engine/index.ts";
import { type FileResult, resultOf, type TestJob, type TestOptions } from "./result.ts";

/** A worker normally ends a runaway itself, perhaps at its second try. It gets this many seconds more. */
const GRACE = 5;

/** The results of `jobs`, in order. */
export async function* testInPool(
  jobs: readonly TestJob[],
  { memory, timeout = Number.POSITIVE_INFINITY }: TestOptions,
): AsyncGenerator<FileResult> {
  const pool = new Pool<TestJob, FileResult>({ args: ["test-worker"], megabytes: memory });
  try {
    for await (const [job, answer] of pool.runAll(jobs, 3 * timeout + GRACE)) {
      if (answer.kind === "done") {
        yield answer.result;
      } else {
        const { message } = answer.kind === "timeout" ? outOfTime(timeout) : outOfMemory(memory);
        const nothing = { tests: 0, failures: [], violations: [] };
        const report: Report = { ...nothing, status: answer.kind, error: { message } };
        yield resultOf(job, report, "");
      }
    }
  } finally {
    pool.close();
  }
}

/** What each of the pool's workers runs. */
export async function serveTests(): Promise<void> {
  serveJobs((await import("./file.ts")).testFile);
}
