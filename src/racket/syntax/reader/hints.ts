/** Our own guesses at where a bracket or a quote was forgotten, from how the program is laid out. */
import { positionOf, type Span, textOf } from "../../values/span.ts";
import { closerOf, layoutOf, type PlacedToken } from "./layout.ts";
import { tokensOf } from "./lexer.ts";

/** A bracket that is still open, and what is known of the lines inside it. */
interface OpenBracket {
  readonly token: PlacedToken;
  /** The column that its items must keep to the right of. */
  readonly margin: number;
}

/** A bracket that the layout shows closed by the end of `line`, though it is not. */
interface Overrun {
  readonly opener: PlacedToken;
  readonly line: number;
}

/** For `opener`, which is never closed. */
export function missingCloserHint(opener: Span): string | undefined {
  const form = topLevelForm(opener, opener.source.text.length);
  return curlyQuoteHint(form) ?? swallowedCloserHint(form) ?? overrunHint(form);
}

/** For `opener`, which meets a `closer` of another shape. */
export function wrongCloserHint(opener: Span, closer: Span): string | undefined {
  const form = topLevelForm(opener, closer.start);
  return curlyQuoteHint(form) ?? overrunHint(form) ?? earlyCloserHint(form);
}

/** For a `closer` that has nothing left to close. */
export function extraCloserHint(closer: Span): string | undefined {
  const form = topLevelForm(closer, closer.start);
  return curlyQuoteHint(form) ?? earlyCloserHint(form);
}

/** For the string at `span`, which never ends. An earlier one may have taken its partner. */
export function unclosedStringHint(span: Span): string | undefined {
  const { source } = span;
  const suspect = tokensOf(source.text)
    .filter(({ kind }) => kind === "string")
    .map(({ start, end }) => ({ source, start, end }))
    .find((each) => each.start === span.start || looksRunOn(each));
  if (suspect === undefined) return undefined;
  const firstLine = textOf(suspect).split("\n", 1)[0] as string;
  const before = source.text.slice(source.text.lastIndexOf("\n", suspect.start) + 1, suspect.start);
  const { line } = positionOf(suspect);
  if (/[“”]/.test(before + firstLine)) return curlyQuoteAdvice(line);
  if (suspect.start === span.start) return undefined;
  return `The string that starts on line ${line} runs on to a later line. It may be the one that lacks its closing ".`;
}

/** Does this string's first line end as code does, or its last quote look like an opening one? */
function looksRunOn(span: Span): boolean {
  const written = textOf(span);
  if (!written.includes("\n")) return false;
  return /^.*[)\]] *\n/.test(written) || /[^\s)\]}]/.test(span.source.text.charAt(span.end));
}

/** From the last form at the left margin that starts no later than `within`, up to `end`. */
function topLevelForm(within: Span, end: number): Span {
  const { source } = within;
  let start = 0;
  let depth = 0;
  for (const token of layoutOf({ source, start: 0, end: within.end })) {
    if (depth === 0 && token.column === 0 && token.kind === "open") start = token.start;
    if (token.kind === "open") depth++;
    if (token.kind === "close") depth--;
  }
  return { source, start, end };
}

function curlyQuoteAdvice(line: number): string {
  return `Line ${line} has a curly quote, as pasted from a handout. Strings need the straight ".`;
}

/** Between curly quotes, which make no string, a bracket or a semicolon counts as code. */
function curlyQuoteHint(form: Span): string | undefined {
  const { text } = form.source;
  for (const { kind, start, line } of layoutOf(form)) {
    const isQuoted = kind === "atom" && text[start] === "“";
    if (isQuoted && /^“[^”\n]*[;()[\]{}]/.test(text.slice(start))) return curlyQuoteAdvice(line);
  }
  return undefined;
}

/** A missing quote turns code into a string, brackets and all. */
function swallowedCloserHint(form: Span): string | undefined {
  for (const { kind, start, end, line } of layoutOf(form)) {
    if (kind === "string" && looksRunOn({ source: form.source, start, end })) {
      return `The string that starts on line ${line} runs on to a later line. It may lack its closing ".`;
    }
  }
  return undefined;
}

function overrunHint(form: Span): string | undefined {
  const overrun = firstOverrun(form);
  if (overrun === undefined) return undefined;
  const { opener, line } = overrun;
  const closer = closerOf(textOf({ ...opener, source: form.source }));
  const head = /^\S{1,30}/.exec(form.source.text.slice(opener.start, opener.start + 30))?.[0];
  return `By the indentation, a ${closer} is missing at the end of line ${line}, for the ${head} on line ${opener.line}.`;
}

/** The first bracket that is still open when a line starts level with it, or to its left. */
function firstOverrun(form: Span): Overrun | undefined {
  const open: OpenBracket[] = [];
  let line = 0;
  for (const token of layoutOf(form)) {
    const inner = open.at(-1);
    if (inner && token.startsLine && token.kind !== "close" && token.column <= inner.margin) {
      return { opener: inner.token, line };
    }
    if (token.kind === "open") open.push({ token, margin: token.column });
    if (token.kind === "close") open.pop();
    line = token.line;
  }
  const inner = open.at(-1);
  return inner && form.end === form.source.text.length ? { opener: inner.token, line } : undefined;
}

/** Finds the first line that is indented under a bracket which the line before has closed. */
function earlyCloserHint(form: Span): string | undefined {
  const open: PlacedToken[] = [];
  let closed: { readonly opener: PlacedToken; readonly line: number } | undefined;
  for (const token of layoutOf(form)) {
    if (
      closed &&
      token.startsLine &&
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
