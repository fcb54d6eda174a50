import { isNumber } from "../values/numbers/index.ts";
import type { Span } from "../values/span.ts";
import { Str } from "../values/text.ts";
import { Picture, type Value } from "../values/value.ts";
import type { Binding } from "./binding.ts";

/** What the reader makes of a program's text: parentheses, names and literals, with their spans. */
export type Datum = Identifier | ListDatum | Literal;

export interface Identifier {
  readonly kind: "identifier";
  readonly name: string;
  readonly span: Span;
  /** Set on names that a form wrote itself, so that they never meet the student's names. */
  readonly alias?: Alias;
}

/** The identity of a written-in name. Unless the same form binds it, it means `binding`. */
export interface Alias {
  readonly binding?: Binding;
}

/** `'x` is read as the list `(quote x)`, and likewise for the other prefixes. */
export interface ListDatum {
  readonly kind: "list";
  readonly items: readonly Datum[];
  /** What follows the dot of an improper list. It is never a list. */
  readonly tail?: Datum;
  /** Set on lists that a form wrote itself, which the teaching levels' restrictions leave alone. */
  readonly isWritten?: boolean;
  readonly span: Span;
}

/** A number, string, character, boolean, keyword, pasted image, vector or the like. */
export interface Literal {
  readonly kind: "literal";
  readonly value: Value;
  /** The parts of a vector, which `quasiquote` and `match` look into. */
  readonly items?: readonly Datum[];
  readonly span: Span;
}

/** The text of the string that `datum` is, if it is one. */
export function stringIn(datum: Datum | undefined): string | undefined {
  return datum?.kind === "literal" && datum.value instanceof Str ? datum.value.text : undefined;
}

/** What the teaching languages' errors call something found in the wrong place. */
export function describe(datum: Datum): string {
  if (datum.kind === "list") return "a part";
  if (datum.kind === "identifier") return "something else";
  if (isNumber(datum.value)) return "a number";
  if (datum.value instanceof Str) return "a string";
  return datum.value instanceof Picture ? "an image" : "something else";
}
