/** What can be known of a file without running it, even if it has mistakes. */
import type { Facts, Listing, Mention } from "../syntax/facts.ts";
import type { Module } from "../syntax/module.ts";
import { isRunOn, tokensOf } from "../syntax/reader/index.ts";
import { type Fix, Problem } from "../values/problem.ts";
import type { Span } from "../values/span.ts";
import type { Loader, Program } from "./loader.ts";
import { type Diagnostic, reportOfRefusal, type Status } from "./report.ts";

export interface Mistake extends Diagnostic {
  /** "syntax-error", or else why posn could not expand that part. */
  readonly status: Status;
  readonly fix?: Fix;
  /** If it is in another file, the `require` in this one that leads there. */
  readonly requiredAt?: Span;
}

export interface Analysis {
  /** With a `failure` for each expression that has a mistake. It is absent if nothing could be read. */
  readonly program?: Program;
  /** In the order that they were found. Those within tests, which fail only the test, count too. */
  readonly mistakes: readonly Mistake[];
  /** Every binder and use of a name in the file and its submodules, through macros too. */
  readonly mentions: readonly Mention[];
  readonly listings: readonly Listing[];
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
    return analysisOf(program, problems);
  } catch (thrown) {
    return { mistakes: mistakesOf([...problems, thrown]), mentions: [], listings: [] };
  }
}

/** The analysis of a program that has been expanded already, and was found to have `problems`. */
export function analysisOf(program: Program, problems: readonly Problem[] = []): Analysis {
  const facts = factsIn(program.module);
  const mentions = facts.reduce<Mention[]>((all, each) => all.concat(each.mentions()), []);
  const listings = facts.flatMap((each) => each.listings);
  return { program, mistakes: mistakesOf(withoutEchoes(problems)), mentions, listings };
}

/** After a forgotten quote, strings and code have swapped places, and mistakes there are only its echoes. */
function withoutEchoes(problems: readonly Problem[]): readonly Problem[] {
  const runOn = problems.find(isRunOn);
  if (!runOn?.span) return problems;
  const { text } = runOn.span.source;
  const swap = tokensOf(text).find(
    ({ kind, start, end }) => kind === "string" && text.slice(start, end).includes("\n"),
  );
  const end = swap?.start ?? runOn.span.start;
  return problems.filter(
    (each) => each === runOn || ((each.requiredAt ?? each.span)?.end ?? 0) <= end,
  );
}

/** A form may be checked more than once, and one mistake be found each time. */
function mistakesOf(problems: readonly unknown[]): Mistake[] {
  const distinct = new Map<string, Mistake>();
  for (const problem of problems) {
    const { status, error } = reportOfRefusal(problem);
    const { fix, requiredAt }: Partial<Problem> = problem instanceof Problem ? problem : {};
    // The first macro to run out of time is the one at fault.
    const key = status === "timeout" ? status : `${error?.span?.start} ${error?.message}`;
    if (error && !distinct.has(key)) distinct.set(key, { ...error, status, fix, requiredAt });
  }
  return [...distinct.values()];
}

function factsIn({ scope: { context } }: Module): Facts[] {
  return [context.facts, ...[...context.submodules.values()].flatMap(factsIn)];
}
