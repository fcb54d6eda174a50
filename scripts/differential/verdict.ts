/** Whether posn's outcome is Racket's. */
import { type Allowance, allowanceFor } from "./allowances.ts";
import { firstLine, type Outcome } from "./setting.ts";

/** `close`: inexact numbers differ in their last digits, as they do between two C libraries. */
export type Verdict = "same" | "close" | Allowance | "different";

const INEXACT = /\d+\.\d+(?:e[+-]\d+)?|\d+e[+-]\d+/g;
/** A few units in the last place. */
const TOLERANCE = 2 ** -49;

/** Did posn itself go wrong? */
function isFault({ error }: Outcome): boolean {
  return error?.startsWith("posn could not go on") ?? false;
}

/** Did the program come to an end that the other side could be expected to share? */
export function isComparable(outcome: Outcome): boolean {
  return isFault(outcome) || ["passed", "syntax-error", "runtime-error"].includes(outcome.status);
}

/** How the two outcomes of `expression` compare. */
export function verdictOn(expression: string, posn: Outcome, racket: Outcome): Verdict {
  if (posn.status === racket.status && firstLine(posn.error) === firstLine(racket.error)) {
    if (posn.stdout === racket.stdout) return "same";
    if (differInLastDigits(posn.stdout, racket.stdout)) return "close";
  }
  return isFault(posn) ? "different" : (allowanceFor({ expression, posn, racket }) ?? "different");
}

function differInLastDigits(a: string, b: string): boolean {
  if (a.replace(INEXACT, "#") !== b.replace(INEXACT, "#")) return false;
  const [xs, ys] = [a, b].map((text) => (text.match(INEXACT) ?? []).map(Number)) as [
    number[],
    number[],
  ];
  const gaps = xs.map((x, index) => Math.abs(x - (ys[index] as number)));
  // No gap at all means that one number was written in two ways, which is a fault.
  const widest = Math.max(...gaps);
  return widest > 0 && widest <= TOLERANCE * Math.max(...xs);
}
