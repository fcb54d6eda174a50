import { SourceError } from "../values/problem.ts";
import type { Span } from "../values/span.ts";
import type { Binding, Exports } from "./binding.ts";
import type { Body } from "./body.ts";
import type { Datum, Identifier, ListDatum } from "./datum.ts";
import type { Entry } from "./entry.ts";
import type { Scope } from "./scope.ts";
import type { Expression } from "./tree.ts";

/** A keyword such as `cond`, and what a list that starts with it means. */
export interface Form {
  readonly kind: "form";
  readonly name: string;
  /** As an expression. `name` is that of the variable which its value is about to be given. */
  readonly parse?: (datum: ListDatum, scope: Scope, name: string | undefined) => Expression;
  /** Among definitions. It takes precedence there over `parse`. */
  readonly declare?: (datum: ListDatum, body: Body) => void;
  /** Anywhere: as other forms, made with a `writer`. */
  readonly rewrite?: (datum: ListDatum, scope: Scope) => Datum;
  /** Among definitions: the forms that take its place, as those of a `begin` do. */
  readonly splice?: (datum: ListDatum) => readonly Datum[];
  /** What a `set!` of its name means, if anything. */
  readonly assign?: (assignment: ListDatum, scope: Scope) => Datum | undefined;
  /** Set if the program defined it, as it does a macro or a pattern variable. */
  readonly isOwn?: boolean;
  readonly macro?: Macro;
  /** Where the program defined it, as it does a macro or a pattern variable. */
  readonly span?: Span;
  /** Set if it is only another name for what this gives. */
  readonly standsFor?: () => Binding | undefined;
  /** Within `provide`: what it exports. Every name of the module is bound by then. */
  readonly provide?: (datum: ListDatum, body: Body) => Exports;
  /** With no parenthesis before it. */
  readonly bare?: (identifier: Identifier, scope: Scope) => Expression;
  /** Set on the teaching languages' keywords, which cannot name a variable. */
  readonly reserved?: boolean;
  /** Set if at the top level its shape is checked among the definitions', and not after them. */
  readonly isCheckedEarly?: boolean;
  /** Set if Racket has a variable here. Called, it is what `bare` makes of it. */
  readonly isVariable?: boolean;
}

/** What a form that the program defined does with a use of it. */
export interface Macro {
  /** `use` is its name, or a list that starts with that. `name` is as for `parse`. */
  expand(use: Datum, scope: Scope, among?: Body, name?: string): Datum;
  /** What it means at the head of a pattern of `match`, if it is a match expander. */
  expandPattern(use: Datum, scope: Scope): Datum | undefined;
}

/** The `keyword` of what is derived from a macro, whose own name could pass for a built-in's. */
export const MACRO = "#%macro";

/** Declares a form that libraries provide. */
export function form(declaration: Entry & Omit<Form, "kind">): Entry & Form {
  return Object.assign(declaration, { kind: "form" } as const);
}

/** The name that `datum` starts with, as the student wrote it. */
export function keywordOf(datum: Datum): string {
  const head = datum.kind === "list" ? datum.items[0] : datum;
  return head?.kind === "identifier" ? head.name : "?";
}

/** An error in the form `datum`, blamed on `part`: "cond: expected ...". */
export function formError(datum: Datum, message: string, part: Datum = datum): SourceError {
  return new SourceError(`${keywordOf(datum)}: ${message}`, part.span);
}

/** What follows the keyword of `datum`, of which there must be from `min` to `max`. */
export function operandsOf(datum: ListDatum, min = 0, max = Number.POSITIVE_INFINITY): Datum[] {
  const operands = datum.items.slice(1);
  if (datum.tail || operands.length < min || operands.length > max) {
    throw formError(datum, "bad syntax");
  }
  return operands;
}

/** The items of `part`, which must be a proper list within the form `datum`. */
export function itemsIn(
  datum: Datum,
  part: Datum | undefined,
  message = "bad syntax",
): readonly Datum[] {
  if (part?.kind !== "list" || part.tail) throw formError(datum, message, part);
  return part.items;
}

/** The items of `part`, which must be a list of two-item lists within the form `datum`. */
export function pairsIn(datum: Datum, part: Datum | undefined): (readonly [Datum, Datum])[] {
  return itemsIn(datum, part).map((pair) => {
    const [first, second, extra] = itemsIn(datum, pair);
    if (!first || !second || extra) throw formError(datum, "bad syntax");
    return [first, second];
  });
}

/** `part`, which must be a name within the form `datum`. */
export function identifierIn(
  datum: Datum,
  part: Datum | undefined,
  message = "bad syntax",
): Identifier {
  if (part?.kind !== "identifier") throw formError(datum, message, part);
  return part;
}
