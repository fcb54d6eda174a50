import type { Datum, Identifier } from "../../syntax/datum.ts";

/** The few kinds of pattern that all those written in a `match` come down to. */
export type Pattern =
  | { readonly kind: "variable"; readonly name: Identifier }
  /** `question` is true of the value. */
  | { readonly kind: "test"; readonly question: (value: Datum) => Datum; readonly isEnd?: true }
  /** What `part` makes of the value matches `pattern`. */
  | { readonly kind: "part"; readonly part: (value: Datum) => Datum; readonly pattern: Pattern }
  | { readonly kind: "and" | "or" | "not"; readonly patterns: readonly Pattern[] }
  | Repetition
  /** A list whose items can be put in an order in which they match `items` and then `others`. */
  | { readonly kind: "unordered"; readonly items: readonly Pattern[]; readonly others: Pattern };

/** At least `fewest` items that match `item`, and then what matches `rest`. */
export interface Repetition {
  readonly kind: "repetition";
  readonly item: Pattern;
  readonly fewest: number;
  readonly rest: Pattern;
  /** How many pairs `rest` takes, unless it has a repetition of its own. */
  readonly restLength: number | undefined;
}

export const ANYTHING: Pattern = { kind: "and", patterns: [] };

export function all(...patterns: Pattern[]): Pattern {
  return { kind: "and", patterns };
}

export function test(question: (value: Datum) => Datum): Pattern {
  return { kind: "test", question };
}

export function part(select: (value: Datum) => Datum, pattern: Pattern): Pattern {
  return { kind: "part", part: select, pattern };
}
