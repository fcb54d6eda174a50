/** Within a class: the definition of a method, and what its name means. */
import type { Variable } from "../../syntax/binding.ts";
import type { Datum, Identifier, ListDatum } from "../../syntax/datum.ts";
import { derived, isMacro } from "../../syntax/expression.ts";
import { type Form, operandsOf } from "../../syntax/form.ts";
import { parseCases, parseLambda } from "../../syntax/forms/racket/functions.ts";
import type { Scope } from "../../syntax/scope.ts";
import type { Expression } from "../../syntax/tree.ts";
import { writer } from "../../syntax/writer.ts";
import { SourceError, unsupported } from "../../values/problem.ts";
import type { DeclaredMethod } from "./class-body.ts";
import { methodOf, writeCall } from "./sending.ts";

export function classError(message: string, { span }: Datum): SourceError {
  return new SourceError(`class: ${message}`, span);
}

/** The function that `written` comes to, with `self` as a further first parameter. */
export function parseMethod(
  written: Datum,
  scope: Scope,
  title: string,
  self: Variable,
): Expression {
  for (let datum = written; ; ) {
    const head = datum.kind === "list" ? datum.items[0] : datum;
    const form = scope.use(head);
    const keyword = scope.builtInName(head) ?? "";
    if (isMacro(form)) datum = form.macro.expand(datum, scope);
    else if (datum.kind !== "list" || form?.kind !== "form") break;
    else if (keyword === "lambda" || keyword === "λ")
      return parseLambda(datum, operandsOf(datum), scope, title, self);
    else if (keyword.startsWith("case-")) return parseCases(datum, scope, title, self);
    else if (form.rewrite) datum = form.rewrite(datum, scope);
    else if (/^let|lambda/.test(keyword))
      throw unsupported(`${keyword} as the definition of a method`, datum.span);
    else break;
  }
  throw classError("bad form for method definition", written);
}

/** What `name` means where any use of it is the mistake `message`. */
export function refusal({ name, span }: Identifier, message: string): Form {
  const refuse = (use: Datum): never => {
    throw classError(message, use);
  };
  return { kind: "form", name, span, isOwn: true, parse: refuse, bare: refuse, assign: refuse };
}

/** A method can only be called. `body` holds its function, which a private one always has. */
export function methodName(
  { inner, outer, kind }: DeclaredMethod,
  self: Variable,
  body: Variable | undefined,
): Form {
  const call = (datum: ListDatum, scope: Scope): Datum => {
    const write = writer(scope, datum);
    const callee =
      (kind === "private" && body) || write`(${methodOf} ${self} ${write.quote(outer)})`;
    return writeCall(write, callee, self, datum, 1);
  };
  return {
    ...refusal(inner, "misuse of method (not in application)"),
    span: (body ?? inner).span,
    parse: derived(call, "send"),
    assign: refusal(inner, "cannot mutate method").assign,
  };
}
