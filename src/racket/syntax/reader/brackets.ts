/** Racket's complaints about brackets that do not match, with its guess at the cause. */
import { type Position, positionOf, type Span, textOf } from "../../values/span.ts";
import { ReadError, UnfinishedText } from "./error.ts";
import { extraCloserHint, missingCloserHint, wrongCloserHint } from "./hints.ts";
import { closerOf, layoutOf } from "./layout.ts";

/** For an `opener` that was still open at the end of the text. */
export function neverClosed(opener: Span): ReadError {
  const bracket = textOf(opener).slice(-1);
  const { cause } = indentationWithin(opener, opener.source.text.length);
  const article = /^#h/i.test(textOf(opener)) ? "" : "a ";
  const reason = `expected ${article}\`${closerOf(bracket)}\` to close \`${bracket}\`${cause}`;
  return new UnfinishedText(reason, opener).withHint(missingCloserHint(opener));
}

/** For a `closer` where it cannot be. `openers` are the brackets around it, outermost first. */
export function unexpectedCloser(closer: Span, openers: readonly Span[]): ReadError {
  const found = textOf(closer);
  const opener = openers.at(-1);
  if (opener === undefined) {
    return new ReadError(`unexpected \`${found}\``, closer).withHint(extraCloserHint(closer));
  }
  const bracket = textOf(opener).slice(-1);
  const wanted = closerOf(bracket);
  const { isMultiline, cause } = indentationWithin(opener, closer.start);
  if (found === wanted) return new ReadError(`unexpected \`${found}\`${cause}`, closer);
  const closesAnOuter = openers.some((each) => closerOf(textOf(each)) === found);
  const verb = closesAnOuter ? "missing" : "expected";
  const which = isMultiline
    ? `\`${bracket}\` on line ${positionOf(opener).line}`
    : `preceding \`${bracket}\``;
  const reason = `${verb} \`${wanted}\` to close ${which}, found instead \`${found}\`${cause}`;
  return new ReadError(reason, closer).withHint(wrongCloserHint(opener, closer));
}

/** Racket suspects the first item of a list that starts a line further left than one before it. */
function indentationWithin(opener: Span, end: number): { isMultiline: boolean; cause: string } {
  const inside = positionOf({ ...opener, start: opener.end });
  let last: Position = { line: inside.line, column: inside.column + 1 };
  let depth = 0;
  for (const { kind, line, column } of layoutOf({ ...opener, start: opener.end, end })) {
    if (depth === 0 && line > last.line && kind !== "datum-comment") {
      if (column < last.column) {
        const missing = `a missing \`${closerOf(textOf(opener))}\` before line ${line}`;
        return { isMultiline: true, cause: `\n  possible cause: indentation suggests ${missing}` };
      }
      last = { line, column };
    }
    if (kind === "open") depth++;
    if (kind === "close") depth--;
  }
  return { isMultiline: last.line > inside.line, cause: "" };
}
