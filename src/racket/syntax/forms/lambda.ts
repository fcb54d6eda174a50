import type { Span } from "../../values/span.ts";
import type { Identifier } from "../datum.ts";
import type { Scope } from "../scope.ts";
import type { Expression, Lambda } from "../tree.ts";

/** A function of `names`, whose body `parseBody` reads with those in scope. */
export function lambdaOf(
  { name, span }: { readonly name: string | undefined; readonly span: Span },
  names: readonly Identifier[],
  scope: Scope,
  parseBody: (inner: Scope) => Expression,
): Lambda {
  const inner = scope.child();
  const params = names.map((param) => inner.introduce(param, "parameter"));
  return { kind: "lambda", name, params, body: parseBody(inner), span };
}
