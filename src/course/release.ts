/** Release tokens, as Marmoset has them. A spent one shows some failed release tests, and comes back later. */
import type { Assignment } from "../marker/assignment/index.ts";
import type { ProblemMarks } from "../marker/marks.ts";
import { type Tally, tallyOf } from "./submitted.ts";

type Rules = Assignment["course"];

const HOUR = 60 * 60 * 1000;

export interface Purse {
  readonly left: number;
  /** When each of the others comes back, the soonest first. */
  readonly returning: readonly number[];
}

/** The tokens for one problem, given each moment at which one was `spent`. */
export function purseOf(rules: Rules, spent: readonly number[], now: number): Purse {
  const most = rules["release-tokens"];
  const away = spent
    .map((time) => time + rules["token-hours"] * HOUR)
    .filter((time) => time > now)
    .sort((a, b) => a - b);
  // Two students who spent tokens before pairing up may together have spent more than the limit.
  return {
    left: Math.max(0, most - away.length),
    returning: away.slice(Math.max(0, away.length - most)),
  };
}

/** Why no token can be spent on these marks, if that is so. */
export function obstacleTo({ tests }: ProblemMarks, { left }: Purse): string | undefined {
  if (
    !tests.some(({ release }) => release) ||
    tests.some(({ secret, passed }) => !secret && !passed)
  )
    return "The problem's public tests must pass first.";
  return left === 0 ? "You have no token left for this problem." : undefined;
}

export interface Released extends Tally {
  /** The names of the first that failed. */
  readonly failed: readonly string[];
}

/** What a token shows. A failure's own words could quote the test, so it gives only names. */
export function released(rules: Rules, { tests }: ProblemMarks): Released {
  const own = tests.filter(({ release }) => release);
  const failed = own.flatMap(({ name, passed }) => (passed ? [] : name));
  return { ...tallyOf(own), failed: failed.slice(0, rules["release-failures"]) };
}
