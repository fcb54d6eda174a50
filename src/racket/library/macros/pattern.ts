/** The patterns of `syntax-case` and `syntax-parse`, and the variables that they bind. */
import type { Binding } from "../../syntax/binding.ts";
import type { Datum, Identifier } from "../../syntax/datum.ts";
import { parseExpression } from "../../syntax/expression.ts";
import { type Form, formError } from "../../syntax/form.ts";
import type { Scope } from "../../syntax/scope.ts";
import type { Writer } from "../../syntax/writer.ts";
import type { Value } from "../../values/value.ts";

/**
 * A pattern matches a run of terms, though most match just one. What a variable matched goes into
 * a numbered slot. A `code` is the number of an expression within the pattern.
 */
export type Pattern =
  | Term
  | { readonly kind: "sequence" | "and"; readonly parts: readonly Pattern[] }
  /** The slots of the parts that did not match hold #f. */
  | { readonly kind: "or"; readonly parts: readonly Pattern[]; readonly slots: readonly number[] }
  | { readonly kind: "repetition"; readonly choices: readonly Choice[]; readonly fewest: number }
  /** A `peek` takes no terms, and a `commit` matches in only its first way. */
  | { readonly kind: "peek" | "peek-not" | "commit" | "delimit-cut"; readonly pattern: Pattern }
  /** Its failures count as later than any within the terms, and than those of a lower `order`. */
  | { readonly kind: "post"; readonly pattern: Pattern; readonly order: number }
  | Described
  | Action;

export type Term =
  | { readonly kind: "any"; readonly slot?: number }
  | { readonly kind: "literal"; readonly name: Identifier }
  | { readonly kind: "datum"; readonly value: Value }
  | { readonly kind: "test"; readonly test: (term: Datum) => boolean }
  | { readonly kind: "not"; readonly pattern: Pattern }
  | {
      readonly kind: "list" | "vector";
      readonly parts: readonly Pattern[];
      readonly tail?: Pattern;
    };

/** One of the things that an ellipsis repeats. */
export interface Choice {
  readonly pattern: Pattern;
  readonly slots: readonly number[];
  readonly fewest: number;
  readonly most: number;
  /** Set if its slots hold the one match, or what this gives them, and not a list of matches. */
  readonly otherwise?: Pattern;
  readonly tooFew?: string;
  readonly tooMany?: string;
}

/**
 * A pattern with a name for error messages. It has its own `pattern`, or a syntax class's parser in
 * `code`.
 */
export interface Described {
  readonly kind: "described";
  readonly description: string | undefined;
  /** Whether errors say nothing of what is inside it. */
  readonly isOpaque: boolean;
  readonly pattern?: Pattern;
  readonly code?: number;
  readonly isSplicing?: boolean;
  /** For the whole match, and for each of the class's attributes. */
  readonly slot?: number;
  readonly attributes?: readonly number[];
}

/** What matches no term. */
export type Action =
  | { readonly kind: "cut" }
  /** It runs definitions, and gives the codes after it, which can see them. */
  | { readonly kind: "do"; readonly code: number }
  | { readonly kind: "bind"; readonly slot: number; readonly code: number }
  | { readonly kind: "parse"; readonly pattern: Pattern; readonly code: number }
  /** It fails with the value of `message` unless that of `code` is #f. */
  | { readonly kind: "fail"; readonly code: number; readonly message: number };

/** A pattern variable. It holds syntax within as many lists as its `depth`. */
export interface Capture {
  readonly name: Identifier;
  readonly depth: number;
  /** Made once, so that all the code that sees the variable sees the same binding. */
  binding?: Form;
}

interface PatternVariable extends Form {
  readonly depth: number;
  /** An expression for what it holds. */
  readonly value: Datum;
}

export function asPatternVariable(binding: Binding | undefined): PatternVariable | undefined {
  return binding?.kind === "form" && "depth" in binding ? (binding as PatternVariable) : undefined;
}

function outsideTemplate(datum: Datum): never {
  throw formError(datum, "pattern variable cannot be used outside of a template");
}

/** The binding for `capture`, whose value is at `slot` of the vector `found`. */
export function patternVariable(write: Writer, capture: Capture, found: Datum, slot: number): Form {
  const variable: PatternVariable = {
    kind: "form",
    name: capture.name.name,
    span: capture.name.span,
    isOwn: true,
    depth: capture.depth,
    value: write`(vector-ref ${found} ${write.quote(slot)})`,
    parse: outsideTemplate,
    bare: outsideTemplate,
  };
  return variable;
}

/** `body`, with a pattern variable for each slot of the vector `found` that has a capture. */
export function capturing(
  write: Writer,
  captures: readonly (Capture | undefined)[],
  found: Datum,
  body: Datum,
): Datum {
  const parse = (_datum: Datum, scope: Scope, name: string | undefined) => {
    const inner = scope.child();
    for (const [slot, capture] of captures.entries()) {
      if (!capture) continue;
      capture.binding ??= patternVariable(write, capture, found, slot);
      inner.bind(capture.name, capture.binding);
    }
    return parseExpression(body, inner, name);
  };
  return write`(${{ kind: "form", name: "capturing", parse }})`;
}
