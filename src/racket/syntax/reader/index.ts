/** Racket's reader: from text to data with spans. */

import { Problem } from "../../values/problem.ts";
import type { Span } from "../../values/span.ts";
import type { Datum } from "../datum.ts";
import type { RichSource } from "./embedded.ts";
import { ReadError, UnfinishedText } from "./error.ts";
import { runOnStringHint } from "./hints.ts";
import { LenientReader } from "./lenient.ts";
import { tokenAt } from "./lexer.ts";
import { MAX_FORMS } from "./limits.ts";
import { Reader, type ReadOptions } from "./reader.ts";

export { datumToValue } from "./compound.ts";
export { EMBEDDED_MARK, type Embedded, type RichSource } from "./embedded.ts";
export { ReadError, UnfinishedText } from "./error.ts";
export { isComment, type Token, type TokenKind, tokenAt, tokensOf } from "./lexer.ts";
export type { ReadOptions };

/** Every datum in `source`. Throws a `ReadError` at the first thing that is none. */
export function readAll(source: RichSource, options: ReadOptions): Datum[] {
  const { mistakes } = options;
  const reader = mistakes
    ? new LenientReader(source, options, mistakes)
    : new Reader(source, options);
  const data: Datum[] = [];
  const seen = (): Span => ({ source, start: options.start ?? 0, end: reader.offset });
  try {
    for (let datum = reader.read(); datum; datum = reader.read()) {
      if (data.length === MAX_FORMS) {
        throw new ReadError(
          `a file may have at most ${MAX_FORMS} forms at its top level`,
          datum.span,
        );
      }
      data.push(datum);
    }
    const runOn = mistakes?.find(isRunOn);
    runOn?.withHint(runOnStringHint(seen()) ?? runOn.hint);
    return data;
  } catch (error) {
    if (!(error instanceof ReadError)) throw error;
    throw error.withHint(runOnStringHint(seen()) ?? error.hint);
  }
}

/** Is `problem` that a string, a comment or a barred name runs on to the end of the text? */
export function isRunOn(problem: Problem): boolean {
  const { span } = problem;
  return (
    problem instanceof UnfinishedText && !!span && tokenAt(span.source.text, span.start).unclosed
  );
}

/** The first datum from `options.start` on, if there is one. Its span tells where it ended. */
export function readOne(source: RichSource, options: ReadOptions): Datum | undefined {
  return new Reader(source, options).read();
}

/** The offset of the first thing in `source` that is neither white space nor a comment. */
export function startOfCode(source: RichSource): number {
  const reader = new Reader(source, { teaching: false });
  reader.skipComments();
  return reader.offset;
}

/** Does `text` stop in the middle of a datum, with no mistake before that? */
export function isUnfinished(text: string): boolean {
  try {
    readAll({ name: "", text }, { teaching: false });
    return false;
  } catch (problem) {
    if (problem instanceof Problem) return problem instanceof UnfinishedText;
    throw problem;
  }
}
