/** `lambda`, with optional, keyword and rest parameters, and `case-lambda`. */

import { ABSENT, casesMaker, flexibleMaker, ParameterList } from "../../../values/flexible.ts";
import { positionOf } from "../../../values/span.ts";
import type { Variable } from "../../binding.ts";
import type { Datum, ListDatum } from "../../datum.ts";
import type { Entry } from "../../entry.ts";
import { parseExpression } from "../../expression.ts";
import {
  type Form,
  form,
  formError,
  identifierIn,
  itemsIn,
  keywordOf,
  operandsOf,
} from "../../form.ts";
import type { Scope } from "../../scope.ts";
import type { Expression, Lambda } from "../../tree.ts";
import { writer } from "../../writer.ts";
import { lambdaOf } from "../lambda.ts";
import { parseBody } from "./body.ts";
import { readFormals } from "./formals.ts";

/** What a `lambda` leaves in the scope of its body. */
class Named {
  constructor(
    readonly name: string | undefined,
    readonly result: Datum | undefined,
  ) {}
}

/** A method has a `receiver`, which holds its object and comes before the written parameters. */
export function parseLambda(
  datum: Datum,
  [formals, ...body]: readonly Datum[],
  scope: Scope,
  name: string | undefined,
  receiver?: Variable,
): Expression {
  if (!formals || body.length === 0) throw formError(datum, "bad syntax");
  const { span } = datum;
  const { listed, rest } = readFormals(keywordOf(datum) === "λ" ? "λ" : "lambda", formals);
  const names = listed.map((formal) => formal.name);
  const receiving = (lambda: Lambda): Lambda =>
    receiver ? { ...lambda, params: [receiver, ...lambda.params], isMethod: true } : lambda;
  if (!rest && listed.every(({ keyword, fallback }) => keyword === undefined && !fallback)) {
    return receiving(
      lambdaOf({ name, span }, names, scope, (inner) => {
        inner.enclosure = new Named(name, body.at(-1));
        return parseBody(datum, body, inner);
      }),
    );
  }
  // The worker takes one argument for each formal, with `ABSENT` for those left out.
  const write = writer(scope, datum);
  const given = listed.map(() => write.fresh());
  const bindings = listed.map(({ name: own, fallback }, index) => {
    const value = given[index] as Datum;
    return write`[${own} ${fallback ? write`(if (eq? ${write.quote(ABSENT)} ${value}) ${fallback} ${value})` : value}]`;
  });
  const others = write.fresh();
  if (rest) bindings.push(write`[${rest} ${others}]`);
  const worker = lambdaOf({ name, span }, rest ? [...given, others] : given, scope, (inner) =>
    parseExpression(write`(let* (${bindings}) ${body})`, inner),
  );
  const slots = listed.map(({ keyword, fallback }) => ({
    keyword,
    isOptional: fallback !== undefined,
  }));
  if (receiver) slots.unshift({ keyword: undefined, isOptional: false });
  const target = flexibleMaker(new ParameterList(name, slots, rest !== undefined, !!receiver));
  return {
    kind: "call",
    callee: { kind: "reference", target, span },
    args: [receiving(worker)],
    span,
  };
}

/** Racket calls a function that is written in a file, and given no name, after its place. */
function nameByPlace({ span, isWritten }: ListDatum, { context }: Scope): string | undefined {
  if (isWritten || context.isInteractive) return undefined;
  const { line, column } = positionOf(span);
  return `${span.source.name.split(/[/\\]/).at(-1)}:${line}:${column}`;
}

/**
 * The name for an anonymous class or interface: that of the function that returns it, or else its
 * location.
 */
export function nameByFunction(datum: ListDatum, scope: Scope): string | undefined {
  let at: Scope | undefined = scope;
  while (at && !at.enclosure) at = at.parent;
  const around = at?.enclosure instanceof Named ? at.enclosure : undefined;
  let result = around?.result;
  while (
    result?.kind === "list" &&
    /^(let|local$|begin$)/.test(scope.builtInName(result.items[0]) ?? "")
  )
    result = result.items.at(-1);
  return (result === datum ? around?.name : undefined) ?? nameByPlace(datum, scope);
}

export function parseCases(
  datum: ListDatum,
  scope: Scope,
  name: string | undefined,
  receiver?: Variable,
): Expression {
  const { span } = datum;
  const args = operandsOf(datum).map((clause) => {
    const parts = itemsIn(datum, clause);
    const params = parts[0]?.kind === "list" ? parts[0].items : [];
    for (const param of params) identifierIn(datum, param, "not an identifier");
    return parseLambda(datum, parts, scope, name, receiver);
  });
  return {
    kind: "call",
    callee: { kind: "reference", target: casesMaker(name), span },
    args,
    span,
  };
}

export const functionForms: readonly (Entry & Form)[] = [
  ...["lambda", "λ"].map((spelling) =>
    form({
      name: spelling,
      in: "racket/base",
      doc: "A function. A parameter may be [name default], follow a #:keyword, or after a dot take the rest.",
      example: [`((${spelling} (a [b 2] . more) (list a b more)) 1)`, "'(1 2 ())"],
      parse: (datum, scope, name) =>
        parseLambda(datum, operandsOf(datum), scope, name ?? nameByPlace(datum, scope)),
    }),
  ),
  ...["case-lambda", "case-λ"].map((spelling) =>
    form({
      name: spelling,
      in: "racket/base",
      doc: "A function that uses the first of its clauses to fit the number of arguments.",
      example: [`((${spelling} [(a) 'one] [(a b) 'two]) 1 2)`, "'two"],
      yields: spelling === "case-λ" || undefined,
      parse: parseCases,
    }),
  ),
];
