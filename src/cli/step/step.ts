/** `posn step`: a program's evaluation, step by step. */
import { nodeHost } from "../../node/host.ts";
import { Loader, type Report } from "../../racket/engine/index.ts";
import { type NumberedStep, openStepping, type Stepping } from "../../racket/engine/stepping.ts";
import { EXIT_FAILED, UsageError } from "../exit.ts";
import { limitsOf } from "../limits.ts";
import type { ProgramOptions } from "../options.ts";
import { type WorldOptions, worldPlayer } from "../run/worlds.ts";
import { failWith } from "../terminal/diagnostics.ts";
import { announce, ProgramOutput } from "../terminal/output.ts";
import { jsonLine } from "../terminal/terminal.ts";
import { unreadable } from "../terminal/unreadable.ts";
import { browse } from "./browser.ts";
import { quiz } from "./quiz.ts";
import { Listing, NO_STEPS, PLAIN_COLUMNS } from "./text.ts";

interface StepOptions extends ProgramOptions, WorldOptions {
  readonly line?: string;
  readonly quiz?: boolean;
  readonly json?: boolean;
}

export async function step(file: string, options: StepOptions): Promise<void> {
  const line = lineOf(options);
  if (options.json && options.quiz) throw new UsageError("--quiz and --json do not go together");
  const isTerminal = !options.json && process.stdin.isTTY && process.stdout.isTTY;
  const output = new ProgramOutput();
  const host = nodeHost({
    write: options.json ? output.writeError : output.write,
    writeError: output.writeError,
    read: async () => undefined,
    playWorld: isTerminal ? worldPlayer(options) : undefined,
  });
  const loader = new Loader(host.files, { language: options.lang });
  const settings = { host, limits: limitsOf(options), seed: options.seed };
  const { stepping, refusal } = await openStepping(loader, () => loader.open(file), settings).catch(
    (error) => {
      throw unreadable(file, error);
    },
  );
  if (!stepping) {
    announce(refusal, output);
    process.exitCode = EXIT_FAILED;
    return;
  }
  if (isTerminal && !options.quiz) return conclude(await browse(stepping, line, output), output);
  const first = await (line === undefined ? stepping.next() : stepping.toLine(line));
  if (first.kind === "halted") return conclude(first.report, output);
  if (first.kind === "none" && line !== undefined)
    throw new UsageError(`no step reaches line ${line}`);
  const present = options.quiz ? quiz : options.json ? listJson : listText;
  conclude(await present(stepping, output), output);
}

function lineOf({ line }: StepOptions): number | undefined {
  if (line === undefined) return undefined;
  if (!/^[1-9]\d{0,8}$/.test(line)) throw new UsageError("--line takes a line number, from 1");
  return Number(line);
}

function listJson(stepping: Stepping, output: ProgramOutput): Promise<Report> {
  return list(stepping, output, (each) => {
    const record = stepping.viewer.record(each);
    return record ? jsonLine(record) : "";
  });
}

async function listText(stepping: Stepping, output: ProgramOutput): Promise<Report> {
  const listing = new Listing();
  const report = await list(stepping, output, (each) =>
    listing.add(stepping.viewer.view(each, PLAIN_COLUMNS)),
  );
  if (!stepping.current) output.write(`; ${NO_STEPS}\n`);
  return report;
}

/** Writes the current step and all after it, no faster than they are read. */
function list(
  stepping: Stepping,
  output: ProgramOutput,
  format: (step: NumberedStep) => string,
): Promise<Report> {
  return stepping.visitAll((each) => {
    output.write(format(each));
    return process.stdout.writableNeedDrain ? output.breathe() : undefined;
  });
}

/** An error at run time was a step, and has been shown as one. Any other has not. */
function conclude(report: Report, output: ProgramOutput): void {
  output.finishLine();
  if (report.error && report.status !== "runtime-error") failWith(report.error);
  if (report.status !== "passed") process.exitCode = EXIT_FAILED;
}
