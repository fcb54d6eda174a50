import { SourceError } from "../../values/problem.ts";
import type { Span } from "../../values/span.ts";

/** Text that cannot be read as data. */
export class ReadError extends SourceError {
  /** `reason` is the message without its "read-syntax: ", which `read` words differently. */
  constructor(
    readonly reason: string,
    span: Span,
  ) {
    super(`read-syntax: ${reason}`, span);
  }
}

/** The text ended in the middle of a datum, so more text might mend it. */
export class UnfinishedText extends ReadError {}

/** The first `length` characters of `span`, or as many as the text still has. */
export function headOf({ source, start }: Span, length: number): Span {
  return { source, start, end: Math.min(start + length, source.text.length) };
}
