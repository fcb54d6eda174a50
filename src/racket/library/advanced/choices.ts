/** Advanced Student's `case` and `match`: Racket's own, with fewer liberties. */
import type { Datum, ListDatum } from "../../syntax/datum.ts";
import { derived } from "../../syntax/expression.ts";
import { formError, keywordOf } from "../../syntax/form.ts";
import { rewriteCase } from "../../syntax/forms/racket/conditionals.ts";
import {
  expected,
  expectOneExpression,
  keyword,
} from "../../syntax/forms/teaching/expectations.ts";
import type { Scope } from "../../syntax/scope.ts";
import { writer } from "../../syntax/writer.ts";
import { isNumber } from "../../values/numbers/index.ts";
import { Char, Str } from "../../values/text.ts";
import type { Export } from "../declare.ts";
import { writeMatch } from "../match/clauses.ts";

const CASE_CLAUSE = "a clause with at least one choice (in parentheses) and an answer";
const CHOICE = "a symbol (without its quote) or a number as a choice";

function checkChoices(datum: ListDatum, choices: Datum): void {
  if (choices.kind !== "list")
    throw expected(datum, "at least one choice (in parentheses)", choices);
  if (choices.items.length === 0)
    throw formError(datum, `expected ${CHOICE}, but nothing's there`, choices);
  for (const choice of choices.items) {
    const isChoice =
      choice.kind === "literal" ? isNumber(choice.value) : choice.kind === "identifier";
    if (!isChoice) throw expected(datum, CHOICE, choice);
  }
}

function writeCase(datum: ListDatum, scope: Scope): Datum {
  const [, subject, ...clauses] = datum.items;
  if (!subject) throw expected(datum, "an expression after case", undefined);
  if (clauses.length === 0) throw expected(datum, `${CASE_CLAUSE} after the expression`, undefined);
  for (const clause of clauses) {
    if (clause.kind !== "list") throw expected(datum, CASE_CLAUSE, clause);
    const [choices, ...answers] = clause.items;
    if (!choices)
      throw formError(datum, `expected ${CASE_CLAUSE}, but found an empty part`, clause);
    if (!scope.means(choices, "else")) checkChoices(datum, choices);
    else if (clause !== clauses.at(-1)) {
      const message = "found an else clause that isn't the last clause in its case expression";
      throw formError(datum, message, clause);
    }
    expectOneExpression(datum, "for the answer in the case clause", answers, scope, clause);
  }
  const write = writer(scope, datum);
  return rewriteCase(datum, scope, [
    write`(error 'cases "the expression matched none of the choices")`,
  ]);
}

/** `pattern` as `#lang racket` would write it. Throws if this level does not allow it. */
function translate(datum: ListDatum, pattern: Datum, scope: Scope): Datum {
  const write = writer(scope, pattern);
  const inner = (part: Datum): Datum => translate(datum, part, scope);
  const inQuasiquote = (part: Datum): Datum => {
    if (part.kind !== "list") return part;
    const [head, operand] = part.items;
    const isUnquoted = scope.means(head, "unquote") || scope.means(head, "unquote-splicing");
    if (head && operand && isUnquoted) return { ...part, items: [head, inner(operand)] };
    return { ...part, items: part.items.map(inQuasiquote) };
  };
  switch (pattern.kind) {
    case "identifier":
      if (scope.means(pattern, "true")) return write`#t`;
      if (scope.means(pattern, "false")) return write`#f`;
      return scope.means(pattern, "empty") ? write`(list)` : pattern;
    case "literal": {
      const { value } = pattern;
      if (isNumber(value) || value instanceof Str || value instanceof Char) return pattern;
      break;
    }
    case "list": {
      const [head, ...parts] = pattern.items;
      const [first, second] = parts;
      const name = head?.kind === "identifier" ? keywordOf(head) : "";
      const shape = `${name}/${parts.length}`;
      if (shape === "quote/1") return pattern;
      if (shape === "quasiquote/1") return write`(quasiquote ${parts.map(inQuasiquote)})`;
      if (shape === "struct/2" && first && second?.kind === "list")
        return write`(struct ${first} (${second.items.map(inner)}))`;
      if (["list", "list*", "vector"].includes(name) || ["cons/2", "box/1"].includes(shape))
        return write`(${head as Datum} ${parts.map(inner)})`;
    }
  }
  throw expected(datum, "a pattern", pattern);
}

function writeAdvancedMatch(datum: ListDatum, scope: Scope): Datum {
  const [, subject, ...written] = datum.items;
  const what = "a pattern--answer clause";
  if (!subject) throw expected(datum, "an expression after `match'", undefined);
  if (written.length === 0)
    throw expected(datum, `${what} after the expression following \`match'`, undefined);
  const checked = written.map((clause): [Datum, Datum] => {
    if (clause.kind !== "list") throw expected(datum, what, clause);
    const [pattern, ...answers] = clause.items;
    if (!pattern) throw formError(datum, `expected ${what}, but found an empty clause`, clause);
    return [
      pattern,
      expectOneExpression(datum, "for the answer in a `match' clause", answers, scope, clause),
    ];
  });
  const clauses = checked.map(([pattern, answer]) => ({
    patterns: [translate(datum, pattern, scope)],
    body: [answer],
  }));
  return writeMatch(datum, scope, [subject], clauses);
}

export const choiceForms = (): Export[] => [
  keyword({
    name: "case",
    in: "asl",
    doc: "The answer of the first clause that lists the value among its symbols and numbers.",
    example: ['(case (* 2 3) [(2 3 5) "prime"] [(4 6) "composite"])', '"composite"'],
    parse: derived(writeCase),
  }),
  keyword({
    name: "match",
    in: "asl",
    doc: "The answer of the first clause whose pattern fits the value, with its variables bound.",
    example: ["(match (make-posn 3 4) [(struct posn (x y)) (+ x y)])", "7"],
    parse: derived(writeAdvancedMatch),
  }),
];
