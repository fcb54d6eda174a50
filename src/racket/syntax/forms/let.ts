import type { Span } from "../../values/span.ts";
import type { Datum, Identifier } from "../datum.ts";
import type { Scope } from "../scope.ts";
import type { Expression, Local, Statement } from "../tree.ts";

/** One `[name value]` of a `let`, or `[(name ...) value]` of a `let-values`. */
export interface LetBinding {
  readonly names: Identifier | readonly Identifier[];
  readonly value: Datum;
  readonly span: Span;
}

/** How a language reads the parts of a `let`. */
export interface LetParsers {
  value(datum: Datum, scope: Scope, name: string | undefined): Expression;
  body(scope: Scope): Expression;
}

/** `let`, `let*` and `letrec` differ only in which of their names each value can see. */
export function letOf(
  keyword: Exclude<Local["keyword"], "local">,
  bindings: readonly LetBinding[],
  span: Span,
  outer: Scope,
  parse: LetParsers,
): Local {
  let inner = outer.child();
  const planned = bindings.map((binding) => {
    const before = keyword === "let" ? outer : inner;
    if (keyword === "let*") inner = inner.child();
    const variables = [binding.names].flat().map((name) => inner.introduce(name, "local"));
    return { binding, variables, before };
  });
  const statements = planned.map(({ binding, variables, before }): Statement => {
    const variable = "kind" in binding.names ? variables[0] : undefined;
    const value = parse.value(binding.value, before, variable?.name);
    if (!variable) return { kind: "define-values", variables, value, span: binding.span };
    return { kind: "define", variable, value, hasHeader: false, span: binding.span };
  });
  return { kind: "local", keyword, statements, body: parse.body(inner), span };
}
