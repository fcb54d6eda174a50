/** Reads the clauses of a `for` form. */
import type { Datum, Identifier, ListDatum } from "../../syntax/datum.ts";
import { keywordIn } from "../../syntax/expression.ts";
import { formError, identifierIn, itemsIn } from "../../syntax/form.ts";
import { duplicateIn, isSameBinder } from "../../syntax/scope.ts";
import { SourceError } from "../../values/problem.ts";

const GUARDS = ["when", "unless", "do", "break", "final", "on-length-mismatch"] as const;
const MISSHAPEN = "bad sequence binding clause";

/** `#:when question`, or the like. */
export interface Guard {
  readonly keyword: (typeof GUARDS)[number];
  readonly operand: Datum;
}

/** `[variable sequence]`, or `[(variable ...) sequence]`. */
export interface SequenceClause {
  readonly variables: readonly Identifier[];
  readonly sequence: Datum;
}

export function clausesOf(origin: ListDatum, list: Datum | undefined): readonly Datum[] {
  return itemsIn(origin, list, `${MISSHAPEN}s`);
}

export function checkBody(origin: ListDatum, body: readonly Datum[]): void {
  if (body.length === 0) throw formError(origin, "missing body expression after sequence bindings");
  const keyword = keywordIn(body.at(-2));
  if (keyword) throw formError(origin, `missing body form after #:${keyword} clause`, body.at(-2));
}

/** The guard that `parts` start with, if they do. */
export function guardIn(origin: ListDatum, [first, operand]: readonly Datum[]): Guard | undefined {
  const keyword = GUARDS.find((name) => name === keywordIn(first));
  if (keyword && operand) return { keyword, operand };
  if (keywordIn(first) !== undefined) throw formError(origin, MISSHAPEN, first);
  return undefined;
}

/** Does a sequence clause among `parts` bind `name`? */
export function bindsName(parts: readonly Datum[], name: Datum): boolean {
  return parts.some((part, at) => {
    const [target] =
      part.kind === "list" && keywordIn(parts[at - 1]) === undefined ? part.items : [];
    const variables = target?.kind === "list" ? target.items : [target];
    return (
      name.kind === "identifier" &&
      variables.some((each) => each?.kind === "identifier" && isSameBinder(each, name))
    );
  });
}

/** The clauses at the start of `parts` that go in step. */
export function nextGroup(
  origin: ListDatum,
  parts: readonly Datum[],
  isNested: boolean,
): SequenceClause[] {
  const end = isNested ? 1 : parts.findIndex(keywordIn);
  const group = (end === -1 ? parts : parts.slice(0, end)).map((clause) => {
    const [target, sequence, extra] = itemsIn(origin, clause, MISSHAPEN);
    if (!target || !sequence || extra) throw formError(origin, MISSHAPEN, clause);
    const names = target.kind === "list" ? target.items : [target];
    return { variables: names.map((name) => identifierIn(origin, name, MISSHAPEN)), sequence };
  });
  const repeated = duplicateIn(group.flatMap(({ variables }) => variables));
  if (repeated) throw new SourceError("let-values: duplicate binding name", repeated.span);
  return group;
}
