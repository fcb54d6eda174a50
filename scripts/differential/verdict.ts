/** Whether posn's outcome is Racket's. */
import type { Outcome } from "./setting.ts";

/** `close`: inexact numbers differ in their last digits, as they do between two C libraries. */
export type Verdict = "same" | "close" | "different";

const INEXACT = /\d+\.\d+(?:e[+-]\d+)?|\d+e[+-]\d+/g;
/** A few units in the last place. */
const TOLERANCE = 2 ** -49;

/** Did the program come to an end that the other side could be expected to share? */
export function isComparable({ status, error }: Outcome): boolean {
  const isFault = error?.startsWith("posn could not go on") ?? false;
  return isFault || ["passed", "syntax-error", "runtime-error"].includes(status);
}

export function firstLine(error: string | null): string | null {
  return error?.split("\n")[0] ?? null;
}

/** The error's first line, less the program's folder: each side runs in one of its own. */
function complaintOf({ error }: Outcome): string | undefined {
  return firstLine(error)?.replace(/"[^"]*" (?=\[the program's folder\]$)/, "");
}

export function verdictOn(posn: Outcome, racket: Outcome): Verdict {
  if (posn.status !== racket.status || complaintOf(posn) !== complaintOf(racket))
    return "different";
  if (posn.stdout === racket.stdout) return "same";
  return differInLastDigits(posn.stdout, racket.stdout) ? "close" : "different";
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
