/** What can go wrong with a program. These are thrown, but are not `Error`s: they need no trace. */
import type { Span } from "./span.ts";
import type { Picture, Value } from "./value.ts";

/** How the running program's language words errors and shows the values in them. */
export interface Voice {
  readonly teaching: boolean;
  print(value: Value): string;
  /** Like `print`, but cut short if it is long, as in an error message. */
  brief(value: Value): string;
  write(value: Value): string;
  display(value: Value): string;
  /** As `pretty-print`, `pretty-write` or `pretty-display` has it, with no final newline. */
  pretty(value: Value, mode: "print" | "write" | "display", columns?: number): string;
  /** The same voice, with what `name` gives as the text of each image. */
  naming(name: (picture: Picture) => string): Voice;
}

/** A message, put into words only once it is known which language will show it. */
export type Wording = (voice: Voice) => string;

/** A change that an editor can make: another spelling of the name at fault, or a module to require. */
export type Fix = { readonly spelling: string } | { readonly require: string };

export interface Advice {
  readonly hint: string;
  readonly fix?: Fix;
}

export abstract class Problem {
  /** The machine fills this in for errors at run time. */
  span: Span | undefined;
  /** Our own advice, kept apart from Racket's message. */
  hint: string | undefined;
  fix: Fix | undefined;
  /** If it arose in a file that another requires: the outermost `require` on the way there. */
  requiredAt: Span | undefined;

  withAdvice(advice: Advice | undefined): this {
    this.fix = advice?.fix;
    return this.withHint(advice?.hint);
  }

  withHint(hint: string | undefined): this {
    this.hint = hint;
    return this;
  }
}

/** The text is not a program of its language. */
export class SourceError extends Problem {
  constructor(
    readonly message: string,
    span: Span,
  ) {
    super();
    this.span = span;
  }
}

/** The name of one of Racket's exception structures. */
export type ExnType = `exn:${string}`;

/** An error at run time, which the program may catch. */
export class RacketError extends Problem {
  constructor(
    readonly wording: Wording,
    readonly type: ExnType = "exn:fail:contract",
  ) {
    super();
  }
}

export type HaltReason = "timeout" | "out-of-memory" | "unsupported" | "interrupted" | "exit";

/** The end of a run, which the program cannot catch. */
export class Halt extends Problem {
  constructor(
    readonly reason: HaltReason,
    readonly message: string,
  ) {
    super();
  }
}

/** A call of `exit`. As for a process, any `status` but 0 says that something went wrong. */
export class Exit extends Halt {
  constructor(readonly status: number) {
    super("exit", `exit: the program ended with status ${status}`);
  }
}

/** For real Racket that posn does not implement. `feature` names it. */
export function unsupported(feature: string, span?: Span): Halt {
  const halt = new Halt("unsupported", `${feature}: posn does not support this yet`);
  halt.span = span;
  return halt;
}

/** A wording in which strings stand as they are and values are printed: says`not ${value}`. */
export function says(text: TemplateStringsArray, ...parts: (string | Value)[]): Wording {
  return (voice) =>
    String.raw(
      { raw: text },
      ...parts.map((part) => (typeof part === "string" ? part : voice.brief(part))),
    );
}

/** A broken contract, worded as by `says`: throw failure`first: expects a list, given ${value}`. */
export function failure(text: TemplateStringsArray, ...parts: (string | Value)[]): RacketError {
  return new RacketError(says(text, ...parts));
}

/** A wording that differs between the teaching languages and `#lang racket`. */
export function byLanguage(teaching: Wording, racket: Wording): Wording {
  return (voice) => (voice.teaching ? teaching : racket)(voice);
}
