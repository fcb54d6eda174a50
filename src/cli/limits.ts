/** The limits that a command's options put on a program. */
import { mostMegabytes } from "../node/capacity.ts";
import { type Limits, MOST_KEPT_OUTPUT } from "../racket/engine/host.ts";
import type { ProgramOptions } from "./options.ts";

export function limitsOf({ timeout, memory }: ProgramOptions): Partial<Limits> {
  return {
    seconds: timeout ?? Number.POSITIVE_INFINITY,
    megabytes: Math.min(memory, mostMegabytes()),
  };
}

/** The limits of a program that runs on a `quietHost`. */
export function quietLimitsOf(options: ProgramOptions): Partial<Limits> {
  return { ...limitsOf(options), output: MOST_KEPT_OUTPUT };
}
