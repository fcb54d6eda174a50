/** `posn repl`: interactions, on a terminal or through a pipe. */
import { nodeHost } from "../../node/host.ts";
import { stopped } from "../../racket/engine/host.ts";
import { execute, Loader, type Program, type Report, type Run } from "../../racket/engine/index.ts";
import { isLevel, LEVEL_TITLES } from "../../racket/engine/levels.ts";
import { REPL_COLUMNS, type Value } from "../../racket/engine/values.ts";
import { EXIT_FAILED } from "../exit.ts";
import { limitsOf } from "../limits.ts";
import type { ProgramOptions } from "../options.ts";
import { announce, ProgramOutput } from "../terminal/output.ts";
import { resultLines } from "../terminal/pictures.ts";
import { unreadableModule } from "../terminal/unreadable.ts";
import { openPrompt, type Prompt } from "./prompt.ts";
import { readEntry } from "./prompt-entry.ts";
import { type WorldOptions, worldPlayer } from "./worlds.ts";

export async function repl(
  module: string | undefined,
  options: ProgramOptions & WorldOptions,
): Promise<void> {
  let run: Run | undefined;
  const output = new ProgramOutput();
  const prompt = openPrompt({
    names: () => run?.scope.names() ?? [],
    interrupt: () => run?.interrupt(),
  });
  const read = async (): Promise<string | undefined> => {
    output.flush();
    // What the program has printed on this line is the prompt, which the line editor redraws.
    const line = await prompt.ask(prompt.isTerminal ? output.takeLastLine() : "");
    if (line === null) throw stopped();
    return line === undefined ? undefined : `${line}\n`;
  };
  const playWorld = worldPlayer(options);
  const { write, writeError, breathe } = output;
  const host = nodeHost({ write, writeError, breathe, read, playWorld, guard: prompt.guard });
  const loader = new Loader(host.files, { language: options.lang });
  const open = (): Program => (module === undefined ? loader.blank() : loader.openModule(module));
  const onStart = (started: Run): void => {
    run = started;
  };
  /** Shows `report`, and gives whether to go on. */
  const settle = (report: Report): boolean => {
    announce(report, output);
    // At a terminal, a mistake is seen and corrected; in a script, it must not go unnoticed.
    if (report.status !== "passed" && !(prompt.isTerminal && run)) process.exitCode = EXIT_FAILED;
    return !report.exited;
  };
  try {
    const { report } = await execute("run", loader, open, {
      host,
      limits: limitsOf(options),
      seed: options.seed,
      onStart,
      format: resultLines,
    });
    if (settle(report) && run) await converse(run, prompt, output, settle);
  } catch (error) {
    throw unreadableModule(module ?? "", error);
  } finally {
    prompt.close();
  }
}

async function converse(
  run: Run,
  prompt: Prompt,
  output: ProgramOutput,
  settle: (report: Report) => boolean,
): Promise<void> {
  const { style, language } = run.program;
  const show = (value: Value): void => output.write(resultLines(value, style, REPL_COLUMNS));
  if (prompt.isTerminal) {
    output.finishLine();
    console.log(
      `Language: ${isLevel(language) ? LEVEL_TITLES[language] : language}. Ctrl-C stops an evaluation, and Ctrl-D leaves.`,
    );
  }
  for (let text = await readEntry(prompt); text !== undefined; text = await readEntry(prompt)) {
    for await (const report of run.interactions(text, show)) if (!settle(report)) return;
    if (prompt.isTerminal) output.finishLine();
  }
  if (prompt.isTerminal) console.log();
}
