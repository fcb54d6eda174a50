import { isNumber } from "../values/numbers/index.ts";
import type { Source, Span } from "../values/span.ts";
import { Str } from "../values/text.ts";
import { Picture, type Value } from "../values/value.ts";
import type { ScopeSet } from "./scope-set.ts";

/** What the reader makes of a program's text: parentheses, names and literals, with their spans. */
export type Datum = Identifier | ListDatum | Literal;

interface Placed {
  readonly span: Span;
  /** Absent from what the reader makes, which has just the scopes of the place where it stands. */
  readonly scopes?: ScopeSet;
  /** Set on what a built-in form wrote. It is no use of a name, and no level's rules apply to it. */
  readonly isWritten?: boolean;
  /** What macros have attached with `syntax-property`. */
  readonly properties?: ReadonlyMap<Value, Value>;
}

export interface Identifier extends Placed {
  readonly kind: "identifier";
  readonly name: string;
}

/** `'x` is read as the list `(quote x)`, and likewise for the other prefixes. */
export interface ListDatum extends Placed {
  readonly kind: "list";
  readonly items: readonly Datum[];
  /** What follows the dot of an improper list. It is never a list. */
  readonly tail?: Datum;
}

/** A number, string, character, boolean, keyword, pasted image, vector or the like. */
export interface Literal extends Placed {
  readonly kind: "literal";
  readonly value: Value;
  /** The parts of a vector, which `quasiquote` and `match` look into. */
  readonly items?: readonly Datum[];
}

/** The place of something that is not spelled out there, such as a selector or a macro's own code. */
export class BorrowedSpan implements Span {
  readonly source: Source;
  readonly start: number;
  readonly end: number;

  constructor({ source, start, end }: Span) {
    this.source = source;
    this.start = start;
    this.end = end;
  }
}

/** `name`, as if it were written in the same place as a datum, and by the same hand. */
export function renamed({ span, scopes, isWritten }: Datum, name: string): Identifier {
  return { kind: "identifier", name, span: new BorrowedSpan(span), scopes, isWritten };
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
