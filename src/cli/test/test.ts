/** `posn test`: the tests of files and folders, with no display. */
import { leftoverGauge } from "../../node/heap.ts";
import { counted } from "../../racket/engine/wording.ts";
import { EXIT_FAILED, EXIT_USAGE } from "../exit.ts";
import { programsAt } from "../programs.ts";
import { complain, wantsColor } from "../terminal/terminal.ts";
import type { FileResult, TestedFile, TestJob, TestOptions } from "./result.ts";

/** For so few files, starting other processes takes longer than it saves. */
const MOST_IN_PROCESS = 8;

export async function test(paths: readonly string[], options: TestOptions): Promise<void> {
  const round = (): Promise<string[]> => testAll(paths, options);
  if (options.watch) await (await import("./watch.ts")).watch(paths, options, round);
  else await round();
}

/** Tests and reports on everything at `paths`, and gives the files that were used. */
async function testAll(paths: readonly string[], options: TestOptions): Promise<string[]> {
  const isColored = wantsColor(process.stdout);
  const { files, complaints } = programsAt(paths);
  const jobs = files.map((file) => ({ file, options, isColored }));
  const tested: TestedFile[] = [];
  for (const complaint of complaints) complain(complaint);
  for await (const result of resultsOf(jobs, options)) {
    if (result.kind === "unreadable") {
      complain(result.message);
    } else {
      process.stdout.write(result.text);
      tested.push({ ...result, text: "" });
    }
  }
  if (tested.length > 1 && !options.json) console.log(`\n${total(tested)}`);
  const isAllRead = complaints.length === 0 && tested.length === jobs.length;
  const status = tested.every(({ passed }) => passed) ? 0 : EXIT_FAILED;
  process.exitCode = isAllRead ? status : EXIT_USAGE;
  return tested.flatMap((result) => result.paths ?? []);
}

async function* resultsOf(
  jobs: readonly TestJob[],
  options: TestOptions,
): AsyncGenerator<FileResult> {
  const left = [...jobs];
  const hasLeftovers = leftoverGauge();
  // A worker is ended soon after one run's time limit, and planting bugs takes many runs.
  const staysHere = (): boolean =>
    options.bugs === true || (jobs.length <= MOST_IN_PROCESS && !hasLeftovers());
  while (left.length > 0 && staysHere()) {
    yield await (await import("./file.ts")).testFile(left.shift() as TestJob);
  }
  if (left.length > 0) yield* (await import("./pool.ts")).testInPool(left, options);
}

function total(results: readonly TestedFile[]): string {
  const passed = results.filter((result) => result.passed).length;
  const tests = results.reduce((sum, result) => sum + result.tests, 0);
  const failed = results.reduce((sum, result) => sum + result.failed, 0);
  return `${passed} of ${counted(results.length, "file")} passed; ${tests - failed} of ${counted(tests, "test")} passed`;
}
