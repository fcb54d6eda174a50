/** `posn run`: a program's values, worlds and tests, as DrRacket's Run gives them. */
import { nodeHost } from "../../node/host.ts";
import { execute, Loader } from "../../racket/engine/index.ts";
import { EXIT_FAILED } from "../exit.ts";
import { limitsOf } from "../limits.ts";
import type { ProgramOptions } from "../options.ts";
import { announce, ProgramOutput } from "../terminal/output.ts";
import { resultLines } from "../terminal/pictures.ts";
import { unreadable } from "../terminal/unreadable.ts";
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
  const { write, writeError, breathe } = output;
  const host = nodeHost({ write, writeError, breathe, read, playWorld });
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
