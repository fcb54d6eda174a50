/** racket/splicing: local names for definitions that are themselves not local. */
import type { Body } from "../../syntax/body.ts";
import type { Datum, ListDatum } from "../../syntax/datum.ts";
import { form, identifierIn, itemsIn, operandsOf, pairsIn } from "../../syntax/form.ts";
import { ScopeToken } from "../../syntax/scope-set.ts";
import { writer } from "../../syntax/writer.ts";
import type { Export } from "../declare.ts";
import { withScope } from "./expansion.ts";

/** Each form is named after one of these, and given bindings that make `one` be 1. */
const KEYWORDS: readonly (readonly [keyword: string, bindings: string])[] = [
  ["let", "([one 1])"],
  ["letrec", "([one 1])"],
  ["let-syntax", "([one (λ (stx) #'1)])"],
  ["letrec-syntax", "([one (λ (stx) #'1)])"],
  ["local", "[(define one 1)]"],
];

function declareSplicing(keyword: string, datum: ListDatum, body: Body): void {
  const { scope } = body;
  const write = writer(scope, datum);
  const [list, ...forms] = operandsOf(datum, 2) as [Datum, ...Datum[]];
  const token = new ScopeToken();
  const inside = (part: Datum): Datum => withScope(part, scope, token);
  const definer = keyword.endsWith("syntax") ? write`define-syntax` : write`define`;
  const definitions =
    keyword === "local"
      ? itemsIn(datum, list).map(inside)
      : pairsIn(datum, list).map(([name, value]) => {
          const target = inside(identifierIn(datum, name));
          return write`(${definer} ${target} ${keyword.includes("rec") ? inside(value) : value})`;
        });
  for (const definition of definitions) body.scan(definition);
  // Later definitions drop this scope, so that their names are visible outside the form.
  token.useSiteIn = scope.scopes.newest;
  for (const each of forms) body.scan(inside(each));
}

export function splicingForms(): Export[] {
  return KEYWORDS.map(([keyword, bindings]) =>
    form({
      name: `splicing-${keyword}`,
      in: "racket/splicing",
      doc: `Like ${keyword}, but the definitions in its body belong to the code around it.`,
      example: [`(splicing-${keyword} ${bindings} (define two (+ one one))) two`, "2"],
      declare: (datum, body) => declareSplicing(keyword, datum, body),
      rewrite: (datum, scope) => writer(scope, datum)`(let () ${datum})`,
    }),
  );
}
