/** Tests one file. */
import { processorTime, quietHost } from "../../node/host.ts";
import { watchdog } from "../../node/watchdog.ts";
import { FileError, type Guard, Overrun } from "../../racket/engine/host.ts";
import { BuiltInLibraries, execute, Loader } from "../../racket/engine/index.ts";
import { quietLimitsOf } from "../limits.ts";
import { cannotRead } from "../terminal/unreadable.ts";
import { type FileResult, resultOf, type TestJob } from "./result.ts";

const libraries = new BuiltInLibraries();
const MOST_SLACK_GAINED = 16;

/**
 * A single long step can be ended only by the clock. If that happens before the program has had its
 * share of a busy processor, it runs again, and the clock allows it `slack` times as long.
 */
export async function testFile(job: TestJob, slack = 1): Promise<FileResult> {
  const { file, options } = job;
  const byClock = watchdog();
  let wasEndedByClock = false;
  const guard: Guard = (compute, seconds) => {
    try {
      return byClock(compute, seconds * slack);
    } catch (thrown) {
      wasEndedByClock ||= thrown instanceof Overrun;
      throw thrown;
    }
  };
  const host = { ...quietHost(), guard };
  const started = processorTime();
  const loader = new Loader(host.files, { language: options.lang, libraries });
  const settings = { host, limits: quietLimitsOf(options), seed: options.seed };
  try {
    const { report } = await execute("test", loader, () => loader.open(file), settings);
    const share = (processorTime() - started) / 1000 / (options.timeout ?? 0);
    if (wasEndedByClock && share < 1)
      return await testFile(job, slack * Math.min(MOST_SLACK_GAINED, 1.25 / share));
    const output = options.json ? host.output() : host.output() + host.errorOutput();
    const bugs = options.bugs
      ? await (await import("./bugs.ts")).bugsResult(job, report, () => loader.open(file))
      : undefined;
    return { ...resultOf(job, report, output, bugs), paths: [...loader.paths] };
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    return { kind: "unreadable", message: cannotRead(file, error) };
  }
}
