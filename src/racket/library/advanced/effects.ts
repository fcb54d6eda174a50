/** Advanced Student's forms for assignment and for doing things in order. */

import type { Variable } from "../../syntax/binding.ts";
import type { Datum, Identifier, ListDatum } from "../../syntax/datum.ts";
import { parseAll, parseExpression, unbound } from "../../syntax/expression.ts";
import { type Form, formError, keywordOf } from "../../syntax/form.ts";
import { parseBegin } from "../../syntax/forms/racket/basics.ts";
import {
  expected,
  expectOneExpression,
  keyword,
} from "../../syntax/forms/teaching/expectations.ts";
import type { Scope } from "../../syntax/scope.ts";
import type { Expression } from "../../syntax/tree.ts";
import { writer } from "../../syntax/writer.ts";
import { SET_RESULT, VOID } from "../../values/value.ts";
import type { Export } from "../declare.ts";

function expectExpressions(datum: ListDatum): ListDatum {
  if (datum.items.length > 1) return datum;
  throw expected(datum, `at least one expression after ${keywordOf(datum)}`, undefined);
}

/** The variable that `name` stands for, which must be one that `set!` may change. */
function mutableVariable(datum: ListDatum, name: Identifier, scope: Scope): Variable {
  const { context } = scope;
  const binding = scope.use(name, "assignment") ?? unbound(name, scope, "variable");
  if (binding.kind === "variable" && binding.place !== "parameter") {
    if (binding.owner === context) return binding;
    // At the prompt, compiled code has taken the program's other variables to be constants.
    if (binding.owner === context.enclosing && binding.assigned) return binding;
  }
  if (binding.kind === "struct" || binding.kind === "form")
    throw formError(datum, `expected a variable after set!, but found a ${name.name}`, name);
  const found = `a variable that cannot be modified: ${name.name}`;
  const hint = "Only a variable that your own define, local or let names can be changed.";
  const message = `expected a mutable variable after set!, but found ${found}`;
  throw formError(datum, message, name).withHint(hint);
}

function parseAssignment(datum: ListDatum, scope: Scope): Expression {
  const { span } = datum;
  const [, name, ...rest] = datum.items;
  if (name?.kind !== "identifier") throw expected(datum, "a variable after set!", name);
  const variable = mutableVariable(datum, name, scope);
  const value = parseExpression(
    expectOneExpression(datum, "for the new value", rest, scope),
    scope,
    name.name,
  );
  variable.assigned = true;
  const effects: Expression[] = [{ kind: "set!", variable, value, span }];
  return { kind: "begin", effects, result: { kind: "quoted", value: SET_RESULT, span }, span };
}

function oneArmed(name: "when" | "unless"): NonNullable<Form["parse"]> {
  return (datum, scope) => {
    const { span } = datum;
    const parts = datum.items.slice(1);
    if (parts.length !== 2) {
      const found = ["nothing's there", "found only one part"][parts.length];
      const message = `expected a question and an answer, but ${found ?? `found ${parts.length} parts`}`;
      throw formError(datum, message, parts.length === 1 ? (parts[0] as Datum) : datum);
    }
    const [question, answer] = parseAll(parts, scope) as [Expression, Expression];
    const nothing: Expression = { kind: "quoted", value: VOID, span };
    const [consequent, alternative] = name === "when" ? [answer, nothing] : [nothing, answer];
    return { kind: "if", question, consequent, alternative, strict: name, span };
  };
}

export const effectForms = (): Export[] => [
  keyword({
    name: "begin",
    in: "asl",
    doc: "Evaluates expressions in order, and gives the value of the last.",
    example: ['(begin (display "sum: ") (+ 1 2))', "sum: 3"],
    isCheckedEarly: true,
    parse: (datum, scope) => parseBegin(expectExpressions(datum), scope),
  }),
  keyword({
    name: "begin0",
    in: "asl",
    doc: "Evaluates expressions in order, and gives the value of the first.",
    example: ["(define n 1) (begin0 n (set! n 2))", "1"],
    rewrite(datum, scope) {
      const [, first, ...rest] = expectExpressions(datum).items as Datum[];
      return writer(scope, datum)`(let ([result ${first as Datum}]) (void ${rest}) result)`;
    },
  }),
  keyword({
    name: "set!",
    in: "asl",
    doc: "Gives a new value to a variable that define, local or let has named.",
    example: ["(define n 1) (set! n (+ n 1)) n", "(void)\n2"],
    parse: parseAssignment,
  }),
  keyword({
    name: "when",
    in: "asl",
    doc: "The answer if the question is true, and otherwise nothing.",
    example: ['(when (even? 2) "even") (when (even? 3) "even")', '"even"'],
    parse: oneArmed("when"),
  }),
  keyword({
    name: "unless",
    in: "asl",
    doc: "The answer if the question is false, and otherwise nothing.",
    example: ['(unless (even? 2) "odd") (unless (even? 3) "odd")', '"odd"'],
    parse: oneArmed("unless"),
  }),
];
