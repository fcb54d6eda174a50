/** What can be known of a file without running it, even if it has mistakes. */
import type { Mention } from "../syntax/facts.ts";
import type { Module } from "../syntax/module.ts";
import type { Problem } from "../values/problem.ts";
import type { Loader, Program } from "./loader.ts";
import { type Diagnostic, reportOfRefusal, type Status } from "./report.ts";

export interface Mistake extends Diagnostic {
  /** "syntax-error", or else why posn could not expand that part. */
  readonly status: Status;
}

export interface Analysis {
  /** With a `failure` for each expression that has a mistake. It is absent if nothing could be read. */
  readonly program?: Program;
  /** In the order that they were found. Those within tests, which fail only the test, count too. */
  readonly mistakes: readonly Mistake[];
  /** Every binder and use of a name in the file and its submodules, through macros too. */
  readonly mentions: readonly Mention[];
}

/** Reads and expands `content`, as if it were the file `name` in `folder`. Only macros are run. */
export function analyze(
  loader: Loader,
  name: string,
  content: Uint8Array | string,
  folder?: string,
): Analysis {
  const problems: Problem[] = [];
  try {
    const program = loader.parse(name, content, folder, undefined, problems);
    return { program, mistakes: mistakesOf(problems), mentions: mentionsIn(program.module) };
  } catch (thrown) {
    return { mistakes: mistakesOf([...problems, thrown]), mentions: [] };
  }
}

/** A form may be checked more than once, and one mistake be found each time. */
function mistakesOf(problems: readonly unknown[]): Mistake[] {
  const distinct = new Map<string, Mistake>();
  for (const problem of problems) {
    const { status, error } = reportOfRefusal(problem);
    if (error) distinct.set(`${error.span?.start} ${error.message}`, { ...error, status });
  }
  return [...distinct.values()];
}

function mentionsIn({ scope: { context } }: Module): Mention[] {
  return [...context.facts.mentions(), ...[...context.submodules.values()].flatMap(mentionsIn)];
}
