/** `match` and the forms that are made of it. */
import type { Datum, ListDatum } from "../../syntax/datum.ts";
import { keywordIn } from "../../syntax/expression.ts";
import { form, formError, itemsIn, operandsOf } from "../../syntax/form.ts";
import { auxiliary } from "../../syntax/forms/racket/conditionals.ts";
import type { Scope } from "../../syntax/scope.ts";
import { writer } from "../../syntax/writer.ts";
import { anything } from "../contracts.ts";
import { exnType } from "../control/exn.ts";
import { type Export, primitive } from "../declare.ts";
import { patternBindingForms } from "./bindings.ts";
import { type MatchClause, writeMatch } from "./clauses.ts";

/** Clauses that each start with a pattern, or if `areMany`, with a list of them. */
function clausesIn(datum: ListDatum, written: readonly Datum[], areMany = false): MatchClause[] {
  return written.map((clause) => {
    const [head, ...body] = itemsIn(datum, clause, "expected a clause with a pattern and a result");
    if (!head) throw formError(datum, "expected a clause with a pattern and a result", clause);
    return { patterns: areMany ? itemsIn(datum, head) : [head], body };
  });
}

function rewriteLambda(datum: ListDatum, scope: Scope, takes: "one" | "list" | "several"): Datum {
  const write = writer(scope, datum);
  const clauses = clausesIn(datum, operandsOf(datum), takes === "several");
  const params = (clauses[0]?.patterns ?? [datum]).map(() => write.fresh());
  const formals = takes === "list" ? params : write`(${params})`;
  return write`(lambda ${formals} ${writeMatch(datum, scope, params, clauses)})`;
}

function rewriteDefineMatch(datum: ListDatum, scope: Scope): Datum {
  const [header, ...clauses] = operandsOf(datum, 2) as [Datum, ...Datum[]];
  const paramsOf = (part: Datum | undefined): Datum[] => {
    if (part?.kind !== "list") return [];
    const own = part.items.slice(1).filter((item) => keywordIn(item) === undefined);
    return [
      ...paramsOf(part.items[0]),
      ...own.map((item) => (item.kind === "list" ? (item.items[0] ?? item) : item)),
      ...(part.tail ? [part.tail] : []),
    ];
  };
  const body = writeMatch(datum, scope, paramsOf(header), clausesIn(datum, clauses, true));
  return writer(scope, datum)`(define ${header} ${body})`;
}

function lambdaForms(name: string, yields?: true): Export[] {
  return [
    form({
      name,
      in: "racket/match",
      yields,
      doc: "A function that matches its one argument.",
      example: [`((${name} [(list a) a]) '(1))`, "1"],
      rewrite: (datum, scope) => rewriteLambda(datum, scope, "one"),
    }),
    form({
      name: `${name}*`,
      in: "racket/match",
      yields,
      doc: "A function that matches the list of its arguments.",
      example: [`((${name}* [(list a b) b]) 1 2)`, "2"],
      rewrite: (datum, scope) => rewriteLambda(datum, scope, "list"),
    }),
    form({
      name: `${name}**`,
      in: "racket/match",
      yields,
      doc: "A function that matches its arguments as match* does.",
      example: [`((${name}** [(a b) b]) 1 2)`, "2"],
      rewrite: (datum, scope) => rewriteLambda(datum, scope, "several"),
    }),
  ];
}

export const matchForms = (): Export[] => [
  form({
    name: "match",
    in: "racket/match",
    doc: "The body of the first clause whose pattern fits the value, with the pattern's variables bound.",
    example: ["(match '(1 2 3) [(list a b ...) (cons b a)])", "'((2 3) . 1)"],
    rewrite(datum, scope) {
      const [subject, ...clauses] = operandsOf(datum);
      if (!subject) throw formError(datum, "expected more terms starting with expression");
      return writeMatch(datum, scope, [subject], clausesIn(datum, clauses));
    },
  }),
  form({
    name: "match*",
    in: "racket/match",
    doc: "Like match, for several values at once.",
    example: ["(match* (1 2) [(a 1) 'one] [(a 2) 'two])", "'two"],
    rewrite(datum, scope) {
      const [subjects, ...clauses] = operandsOf(datum, 1);
      const listed = itemsIn(datum, subjects, "expected a sequence of expressions to match");
      return writeMatch(datum, scope, listed, clausesIn(datum, clauses, true));
    },
  }),
  form({
    name: "match/values",
    in: "racket/match",
    doc: "Like match*, for the several values of one expression.",
    example: ["(match/values (values 1 2) [(a 2) a])", "1"],
    rewrite(datum, scope) {
      const write = writer(scope, datum);
      const [subject, ...written] = operandsOf(datum, 2) as [Datum, ...Datum[]];
      const clauses = clausesIn(datum, written, true);
      const values = (clauses[0] as MatchClause).patterns.map(() => write.fresh());
      return write`(let-values ([(${values}) ${subject}]) ${writeMatch(datum, scope, values, clauses)})`;
    },
  }),
  ...patternBindingForms(),
  ...lambdaForms("match-lambda"),
  ...lambdaForms("match-λ", true),
  form({
    name: "define/match",
    in: "racket/match",
    doc: "Defines a function that matches its arguments as match* does.",
    example: ["(define/match (fact n) [(0) 1] [(n) (* n (fact (sub1 n)))]) (fact 4)", "24"],
    rewrite: rewriteDefineMatch,
  }),
  form({
    name: "==",
    in: "racket/match",
    doc: "In a pattern, matches what is equal to an expression's value.",
    example: ["(define k 3) (match 3 [(== k) 'same])", "'same"],
    ...auxiliary("this match expander must be used inside match"),
  }),
  form({
    name: "struct*",
    in: "racket/match",
    doc: "In a pattern, matches a structure by each listed [field pattern].",
    example: ["(struct point (x y)) (match (point 1 2) [(struct* point ([y b])) b])", "2"],
    ...auxiliary("this match expander must be used inside match"),
  }),
  primitive({
    name: "exn:misc:match?",
    in: "racket/match",
    doc: "Whether the value is the exception of a match with no clause that fits.",
    example: ["(with-handlers ([exn:misc:match? (λ (e) 'none)]) (match 1))", "'none"],
    params: [anything],
    run: (value) => exnType("exn:misc:match").has(value),
  }),
];
