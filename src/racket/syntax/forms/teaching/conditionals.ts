import { expectsArguments } from "../../../values/procedure.ts";
import type { Datum, ListDatum } from "../../datum.ts";
import type { Entry } from "../../entry.ts";
import { parseAll, parseExpression } from "../../expression.ts";
import { type Form, formError } from "../../form.ts";
import type { Scope } from "../../scope.ts";
import type { Clause, Cond, Expression, If } from "../../tree.ts";
import { expected, keyword } from "./expectations.ts";

const CLAUSE = "a clause with a question and an answer";

function parseCond(datum: ListDatum, scope: Scope): Cond {
  const clauses = datum.items.slice(1);
  if (clauses.length === 0) throw expected(datum, "a clause after cond", undefined);
  const parseClause = ([question, answer]: readonly Datum[]): Clause => ({
    question: scope.means(question, "else") ? undefined : parseExpression(question as Datum, scope),
    answer: parseExpression(answer as Datum, scope),
  });
  const checked: (readonly Datum[])[] = [];
  for (const clause of clauses) {
    if (clause.kind !== "list") throw expected(datum, CLAUSE, clause);
    const parts = clause.items;
    if (parts.length !== 2) {
      // A mistake before the misshapen part is often its cause, so that is reported first.
      for (const earlier of parts.length > 2 ? [...checked, parts] : checked) parseClause(earlier);
      const found =
        ["an empty part", "a clause with only one part"][parts.length] ??
        `a clause with ${parts.length} parts`;
      throw formError(datum, `expected ${CLAUSE}, but found ${found}`, clause);
    }
    if (scope.means(parts[0], "else") && clause !== clauses.at(-1)) {
      throw formError(
        datum,
        "found an else clause that isn't the last clause in its cond expression",
        clause,
      );
    }
    checked.push(parts);
  }
  return { kind: "cond", clauses: checked.map(parseClause), strict: "cond", span: datum.span };
}

function parseIf(datum: ListDatum, scope: Scope): If {
  const parts = datum.items.slice(1);
  if (parts.length !== 3) {
    const found = ["nothing's there", "found only 1 part", "found only 2 parts"][parts.length];
    throw formError(
      datum,
      `expected a question and two answers, but ${found ?? `found ${parts.length} parts`}`,
    );
  }
  const [question, consequent, alternative] = parseAll(parts, scope) as [
    Expression,
    Expression,
    Expression,
  ];
  return { kind: "if", question, consequent, alternative, strict: "if", span: datum.span };
}

function logic(kind: "and" | "or"): NonNullable<Form["parse"]> {
  return (datum, scope) => {
    const parts = datum.items.slice(1);
    if (parts.length < 2) throw formError(datum, expectsArguments(2, parts.length, true));
    return { kind, operands: parseAll(parts, scope), strict: kind, span: datum.span };
  };
}

function misplacedElse(datum: Datum): never {
  const name = datum.kind === "list" ? datum.items[0] : datum;
  throw formError(datum, "not allowed here, because this is not a question in a clause", name);
}

export const conditionalForms: readonly (Entry & Form)[] = [
  keyword({
    name: "cond",
    in: "bsl",
    doc: "The answer of the first [question answer] clause whose question is true.",
    example: ['(cond [(< 2 1) "less"] [(> 2 1) "more"])', '"more"'],
    parse: parseCond,
  }),
  keyword({
    name: "else",
    in: "bsl",
    doc: "The question of a last clause, which is always true.",
    example: ['(cond [(< 2 1) "less"] [else "not less"])', '"not less"'],
    isCheckedEarly: true,
    parse: misplacedElse,
    bare: misplacedElse,
  }),
  keyword({
    name: "if",
    in: "bsl",
    doc: "The first answer if the question is true, and the second if it is false.",
    example: ['(if (even? 3) "even" "odd")', '"odd"'],
    parse: parseIf,
  }),
  keyword({
    name: "and",
    in: "bsl",
    doc: "Whether all of the questions are true. It stops at the first false one.",
    example: ["(and (< 1 2) (< 3 2))", "#false"],
    parse: logic("and"),
  }),
  keyword({
    name: "or",
    in: "bsl",
    doc: "Whether any of the questions is true. It stops at the first true one.",
    example: ["(or (< 1 2) (< 3 2))", "#true"],
    parse: logic("or"),
  }),
];
