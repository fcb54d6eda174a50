/** `posn run`: a program's values, worlds and tests, as DrRacket's Run gives them. */
import { nodeHost } from "../node/host.ts";
import { execute, Loader, type Report } from "../racket/engine/index.ts";
import { formatProblems, summarize } from "./diagnostics.ts";
import { EXIT_FAILED } from "./exit.ts";
import { limitsOf, type ProgramOptions } from "./options.ts";
import { unreadable } from "./paths.ts";
import { resultLines } from "./pictures.ts";
import { ProgramOutput, painterFor } from "./terminal.ts";
import { recordingOf, type WorldOptions, worldPlayer } from "./worlds.ts";

export async function run(file: string, options: ProgramOptions & WorldOptions): Promise<void> {
  const output = new ProgramOutput();
  let input: AsyncIterator<string> | undefined;
  const read = async (): Promise<string | undefined> => {
    input ??= process.stdin.setEncoding("utf8")[Symbol.asyncIterator]();
    return (await input.next()).value;
  };
  const recording = await recordingOf(file, options);
  const playWorld = worldPlayer(options, recording);
  const host = nodeHost({ write: output.write, writeError: output.writeError, read, playWorld });
  const loader = new Loader(host.files, { language: options.lang });
  const settings = {
    host,
    limits: limitsOf(options),
    seed: recording.origin.seed,
    format: resultLines,
  };
  const { report } = await execute("run", loader, () => loader.open(file), settings).catch(
    (error) => {
      throw unreadable(file, error);
    },
  );
  await input?.return?.();
  announce(report, output);
  if (report.status !== "passed") process.exitCode = EXIT_FAILED;
}

/** Shows the tests and the error of `report`, if it has any, after the program's own output. */
export function announce(report: Report, output: ProgramOutput): void {
  const hasTests = report.tests + report.violations.length > 0;
  if (hasTests || report.error) output.finishLine();
  else output.flush();
  if (report.status !== "passed" || report.violations.length > 0) {
    process.stderr.write(formatProblems(report, painterFor(process.stderr)).slice(0, -1));
  }
  if (hasTests && !report.error) console.log(summarize(report, painterFor(process.stdout)));
}
