/** The checks that the teaching languages' forms share, in those languages' words. */

import { SourceError } from "../../../values/problem.ts";
import { adviseClash } from "../../advice.ts";
import { type Binding, yields } from "../../binding.ts";
import type { Body } from "../../body.ts";
import { type Datum, describe, type Identifier, type ListDatum } from "../../datum.ts";
import type { Entry } from "../../entry.ts";
import { type Form, form, formError } from "../../form.ts";
import { duplicateIn, type Scope } from "../../scope.ts";
import { checkOutermost } from "../../skimming.ts";

/** Declares one of the teaching languages' keywords. */
export function keyword(declaration: Entry & Omit<Form, "kind">): Entry & Form {
  return form({ reserved: true, ...declaration });
}

/** "if: expected a question, but found a number", or "but nothing's there" if `part` is absent. */
export function expected(datum: Datum, what: string, part: Datum | undefined): SourceError {
  const found = part ? `found ${describe(part)}` : "nothing's there";
  return formError(datum, `expected ${what}, but ${found}`, part);
}

const RESERVED_CONSTANTS = ["empty", "true", "false"];

/** Is `datum` a name that a student may give to something? */
export function isFreeName(datum: Datum | undefined, scope: Scope): datum is Identifier {
  if (datum?.kind !== "identifier") return false;
  const binding = scope.lookup(datum);
  if (binding?.kind === "constant") return !RESERVED_CONSTANTS.includes(binding.name);
  return !(binding?.kind === "form" && binding.reserved);
}

/** `part`, which must be a name that is no keyword. */
export function expectName(
  datum: Datum,
  what: string,
  part: Datum | undefined,
  scope: Scope,
): Identifier {
  if (isFreeName(part, scope)) return part;
  if ((part as Datum | undefined)?.kind !== "identifier") throw expected(datum, what, part);
  throw formError(datum, `expected ${what}, but found a keyword`, part);
}

/** `parts`, which must be different names. */
export function expectVariables(datum: Datum, parts: readonly Datum[], scope: Scope): Identifier[] {
  const names = parts.map((part) => expectName(datum, "a variable", part, scope));
  const repeated = duplicateIn(names);
  if (repeated)
    throw formError(
      datum,
      `found a variable that is used more than once: ${repeated.name}`,
      repeated,
    );
  return names;
}

/** The only one of `parts`. If it has none, `whole` is blamed. */
export function expectOne(
  datum: Datum,
  where: string,
  parts: readonly Datum[],
  whole: Datum = datum,
): Datum {
  const [first, second] = parts;
  if (!first) throw formError(datum, `expected an expression ${where}, but nothing's there`, whole);
  if (!second) return first;
  throw formError(
    datum,
    `expected only one expression ${where}, but found ${extraParts(parts.length - 1)}`,
    second,
  );
}

/** Like `expectOne`, but a wrong shape of the first of too many parts is reported instead. */
export function expectOneExpression(
  datum: Datum,
  where: string,
  parts: readonly Datum[],
  scope: Scope,
  whole: Datum = datum,
): Datum {
  if (parts.length > 1) checkOutermost(parts[0] as Datum, scope);
  return expectOne(datum, where, parts, whole);
}

export function extraParts(count: number): string {
  return `${count} extra ${count === 1 ? "part" : "parts"}`;
}

export function misplacedDefinition(datum: ListDatum): never {
  throw formError(datum, "found a definition that is not at the top level");
}

/** Is `binding` one that Racket knows of before it has read all of a module's definitions? */
function isKnownEarly(binding: Binding): boolean {
  if (binding.kind === "variable") return binding.firstOrderArity !== undefined;
  return !(binding.kind === "form" && binding.isVariable);
}

/** Makes sure that `body` may define `name`. Some clashes are found only after all definitions. */
export function expectNew(name: Identifier, body: Body, mayShadow = false): void {
  const { scope } = body;
  const own = scope.own(name);
  if (!body.isTopLevel) {
    if (own)
      body.refuseLater(
        name,
        new SourceError(`local: ${name.name} was defined locally more than once`, name.span),
      );
    return;
  }
  const binding = scope.lookup(name);
  if (!binding || yields(binding) || (mayShadow && !own)) return;
  const { imports, isInteractive } = scope.context;
  const where = own || isInteractive ? "previously" : "in the language or a required library";
  const error = formError(name, `this name was defined ${where} and cannot be re-defined`);
  const library = imports.get(name.name)?.from ?? (isInteractive ? undefined : "The language");
  error.withHint(adviseClash(name.name, own, own ? undefined : library));
  if (!own || isInteractive || (isKnownEarly(own) && !mayShadow)) throw error;
  body.refuseLater(name, error);
}
