/** Our own guesses at where a bracket or a quote was forgotten, from how the program is laid out. */
import { positionOf, type Span, textOf } from "../../values/span.ts";
import { closerOf, layoutOf, type PlacedToken } from "./layout.ts";

/** A curly quote's partner is looked for only this far. */
const LONGEST_LINE = 200;

/** A bracket that the layout shows closed by the end of `line`, though it is not. */
interface Overrun {
  readonly opener: PlacedToken;
  readonly line: number;
}

/** For `opener`, which is never closed. */
export function missingCloserHint(opener: Span): string | undefined {
  const rest = { ...opener, end: opener.source.text.length };
  return curlyQuoteHint(rest) ?? overrunHint(rest);
}

/** For `opener`, which meets a `closer` of another shape. */
export function wrongCloserHint(opener: Span, closer: Span): string | undefined {
  const inside = { ...opener, end: closer.start };
  return curlyQuoteHint(inside) ?? overrunHint(inside) ?? earlyCloserHint(inside);
}

/** For a `closer` that has nothing left to close. */
export function extraCloserHint(closer: Span): string | undefined {
  const form = { ...closer, start: startOfLastForm(closer), end: closer.start };
  return curlyQuoteHint(form) ?? earlyCloserHint(form);
}

/** For the string at `span`, which never ends. It may have been meant to end at a curly quote. */
export function unclosedStringHint(span: Span): string | undefined {
  const { text } = span.source;
  const [line] = text.slice(text.lastIndexOf("\n", span.start) + 1).split("\n", 1);
  return /[“”]/.test(line ?? "") ? curlyQuoteAdvice(positionOf(span).line) : undefined;
}

/**
 * A forgotten quote swaps strings and code from there on, which can cause any error at all. It
 * shows as a string of several lines that ends where a word begins.
 */
export function runOnStringHint(before: Span): string | undefined {
  const { source } = before;
  for (const { kind, start, end, line } of layoutOf(before)) {
    if (kind !== "string" || !/[^\s)\]};]/.test(source.text.charAt(end))) continue;
    const [firstLine = "", ...others] = textOf({ source, start, end }).split("\n", 2);
    if (others.length === 0) continue;
    if (/[“”]/.test(firstLine)) return curlyQuoteAdvice(line);
    return `A " seems to be missing on line ${line}: a string starts there and runs on into the code below.`;
  }
  return undefined;
}

/** Where the last form before `place` starts that stands at the left margin. */
function startOfLastForm(place: Span): number {
  let start = 0;
  let depth = 0;
  for (const token of layoutOf({ ...place, start: 0, end: place.start })) {
    if (depth === 0 && token.column === 0 && token.kind === "open") start = token.start;
    if (token.kind === "open") depth++;
    if (token.kind === "close") depth--;
  }
  return start;
}

function curlyQuoteAdvice(line: number): string {
  return `Line ${line} has a curly quote, as pasted from a handout. Strings need the straight ".`;
}

/** Between curly quotes, which make no string, a bracket or a semicolon counts as code. */
function curlyQuoteHint(form: Span): string | undefined {
  const { text } = form.source;
  for (const { kind, start, line } of layoutOf(form)) {
    if (kind !== "atom" || text[start] !== "“") continue;
    if (/^“[^“”\n]*[;()[\]{}][^“”\n]*”/.test(text.slice(start, start + LONGEST_LINE))) {
      return curlyQuoteAdvice(line);
    }
  }
  return undefined;
}

function overrunHint(form: Span): string | undefined {
  const overrun = firstOverrun(form);
  if (overrun === undefined) return undefined;
  const { opener, line } = overrun;
  const closer = closerOf(textOf({ ...opener, source: form.source }));
  const head = /^.[^\s()[\]{};]{0,30}/.exec(form.source.text.slice(opener.start))?.[0];
  return `By the indentation, a ${closer} is missing by the end of line ${line}, for the ${head} on line ${opener.line}.`;
}

/** The first bracket that is still open when a line starts level with it, or to its left. */
function firstOverrun(form: Span): Overrun | undefined {
  const open: PlacedToken[] = [];
  let line = 0;
  for (const token of layoutOf(form)) {
    const inner = open.at(-1);
    if (inner && token.startsLine && token.kind !== "close" && token.column <= inner.column) {
      return { opener: inner, line };
    }
    if (token.kind === "open") open.push(token);
    if (token.kind === "close") open.pop();
    line = token.line;
  }
  const inner = open.at(-1);
  return inner && form.end === form.source.text.length ? { opener: inner, line } : undefined;
}

/** Finds the first line that is indented under a bracket which the line before has closed. */
function earlyCloserHint(form: Span): string | undefined {
  const open: PlacedToken[] = [];
  let closed: { readonly opener: PlacedToken; readonly line: number } | undefined;
  for (const token of layoutOf(form)) {
    if (
      closed?.line === token.line - 1 &&
      token.kind !== "close" &&
      token.column > closed.opener.column
    ) {
      return `By the indentation, line ${closed.line} has one closing bracket too many: it ends what line ${token.line} continues.`;
    }
    if (token.kind === "open") open.push(token);
    const opener = token.kind === "close" ? open.pop() : undefined;
    closed = opener && { opener, line: token.line };
  }
  return undefined;
}
