import { SourceError } from "../../../values/problem.ts";
import { Body } from "../../body.ts";
import type { Datum } from "../../datum.ts";
import { parseExpression } from "../../expression.ts";
import { formError } from "../../form.ts";
import type { Scope } from "../../scope.ts";
import type { Expression } from "../../tree.ts";

/** Parses `items`, the definitions and expressions that make up the body of the form `datum`. */
export function parseBody(
  datum: Datum,
  items: readonly Datum[],
  scope: Scope,
  name?: string,
): Expression {
  const last = items.at(-1);
  if (!last) throw formError(datum, "bad syntax (missing body)");
  if (items.length === 1 && !mayDefine(last, scope)) return parseExpression(last, scope, name);
  const body = new Body(scope.child(), "local");
  for (const item of items) body.scan(item);
  const statements = body.finish();
  const result = statements.pop();
  if (result?.kind !== "evaluate") {
    // If the last form had a mistake it gave no statement. Report that mistake, and not a second one.
    const problem = scope.context.surroundings.mistakes?.at(-1) as SourceError | undefined;
    if (problem?.span && problem.span.start >= last.span.start && problem.span.end <= last.span.end)
      return { kind: "failure", problem, span: last.span };
    throw new SourceError(
      "begin (possibly implicit): the last form is not an expression",
      last.span,
    );
  }
  if (statements.length === 0) return result.expression;
  return { kind: "local", keyword: "local", statements, body: result.expression, span: datum.span };
}

function mayDefine(datum: Datum, scope: Scope): boolean {
  const keyword = scope.lookup(datum.kind === "list" ? datum.items[0] : datum);
  if (keyword?.kind !== "form") return false;
  return (keyword.declare ?? keyword.rewrite ?? keyword.splice ?? keyword.macro) !== undefined;
}
