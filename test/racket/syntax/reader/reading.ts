import { datumToValue, readAll } from "../../../../src/racket/syntax/reader/index.ts";
import { voiceOf } from "../../../../src/racket/values/print/index.ts";
import { Halt, SourceError } from "../../../../src/racket/values/problem.ts";
import { positionOf, type Span } from "../../../../src/racket/values/span.ts";

export const read = (text: string, teaching = false) =>
  readAll({ name: "test.rkt", text }, { teaching });

/** Data as Racket's `write` shows them, with a space between. */
export const written = (data: readonly Parameters<typeof datumToValue>[0][]) =>
  data.map((datum) => voiceOf({ kind: "racket" }).write(datumToValue(datum))).join(" ");

/** What `action` complains of, if anything. Any other failure is thrown on. */
export function complaintOf(action: () => unknown) {
  try {
    action();
    return undefined;
  } catch (problem) {
    if (!(problem instanceof SourceError || problem instanceof Halt)) throw problem;
    const { message, hint, span } = problem;
    return { message, hint, isUnsupported: problem instanceof Halt, ...positionOf(span as Span) };
  }
}
