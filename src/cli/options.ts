/** The options of the commands that run programs. */
import { type Command, InvalidArgumentError, Option } from "commander";
import { LEVELS } from "../racket/engine/levels.ts";
import { MAX_SEED } from "../random/seeds.ts";

export interface ProgramOptions {
  readonly seed?: number;
  readonly timeout?: number;
  readonly memory: number;
  readonly lang?: string;
}

/** Adds those options to `command`, with its own default limits. */
export function withProgramOptions(
  command: Command,
  defaults: { timeout?: number; memory: number },
): Command {
  return command
    .option("--seed <n>", "draw the same random numbers on every run", parseSeed)
    .option(
      "--timeout <seconds>",
      "stop a program that computes for longer",
      parsePositive,
      defaults.timeout,
    )
    .option("--memory <MB>", "stop a program that uses more", parsePositive, defaults.memory)
    .addOption(languageOption());
}

export function languageOption(): Option {
  const option = new Option("--lang <language>", "the language of files that do not name one");
  return option.choices([...LEVELS, "racket"]);
}

export function parseSeed(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= MAX_SEED) return Number(text);
  throw new InvalidArgumentError(`It must be an integer from 0 to ${MAX_SEED}.`);
}

export function parsePositive(text: string): number {
  if (Number(text) > 0) return Number(text);
  throw new InvalidArgumentError("It must be a number above 0.");
}
