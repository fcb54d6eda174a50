/** Where posn follows today's Racket, and so differs from Racket 8.7. */
import { firstLine, type Outcome } from "./setting.ts";

/** Calls that Racket now takes otherwise: the call, and the error of whichever side shows the change. */
const CHANGED: readonly (readonly [call: RegExp, error: RegExp])[] = [
  [/\([<>]=?[ )]/, /^[<>]=?: expects at least 2 arguments/],
  [/\(random /, /^random: expected a positive integer/],
  [/\((make-)?pen /, /^(make-)?pen: expects an? (integer|real) between 0 and 255 as second/],
  [/\(vector-member /, /^vector-member: arity mismatch/],
  [/\((when|unless)[ )]/, /^(when|unless): missing /],
  [/\(match/, /^match: expected (a cond-expr|at least one expression for)/],
  [/\(check-/, /^check-\S+ (cannot compare|expects an inexact|found a test)/],
];

/** How 8.7 prints a function that it has no name for. */
const NAMELESS =
  /\((?:lambda (?:\([^()]*\)|args) \.\.\.|case-lambda(?: \((?:\([^()]*\)|args) \.\.\.\))+)\)/;

function textOf({ stdout, error }: Outcome): string {
  return `${stdout} ${firstLine(error) ?? ""}`.replace(/\s+/g, " ");
}

/** Are the two the same, but for the names that functions now print by? */
function differInFunctions(posn: Outcome, racket: Outcome): boolean {
  const literal = (text: string): string => text.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&");
  const pieces = textOf(racket).split(NAMELESS).map(literal);
  const ours = textOf(posn).replaceAll("function:", "");
  return new RegExp(`^${pieces.join(`(?:[^ ()]+|${NAMELESS.source})`)}$`).test(ours);
}

/** `outcome` with a table's entries as lists, as they now print. */
export function withEntriesAsLists(outcome: Outcome): Outcome {
  const rewrite = (text: string): string =>
    /\(make-\S*hash/.test(text) ? text.replace(/\(cons(?=\s)/g, "(list") : text;
  const { stdout, error } = outcome;
  return { ...outcome, stdout: rewrite(stdout), error: error && rewrite(error) };
}

export function followsNewerRacket(expression: string, posn: Outcome, racket: Outcome): boolean {
  const errors = [posn.error ?? "", racket.error ?? ""];
  const isChanged = ([call, error]: (typeof CHANGED)[number]): boolean =>
    call.test(expression) && errors.some((each) => error.test(each));
  // Two texts that differ only in their spaces differ in layout, which is a fault.
  const isReworded = posn.status === racket.status && textOf(posn) !== textOf(racket);
  return (
    CHANGED.some(isChanged) ||
    (isReworded && differInFunctions(withEntriesAsLists(posn), withEntriesAsLists(racket)))
  );
}
