import { VOID } from "../../../values/value.ts";
import type { Datum, ListDatum } from "../../datum.ts";
import type { Entry } from "../../entry.ts";
import { parseAll, parseExpression } from "../../expression.ts";
import { type Form, form, formError, itemsIn, operandsOf } from "../../form.ts";
import type { Scope } from "../../scope.ts";
import type { Clause, Cond, Expression, If } from "../../tree.ts";
import { writer } from "../../writer.ts";
import { parseBody } from "./body.ts";

function parseIf(datum: ListDatum, scope: Scope, name: string | undefined): If {
  if (datum.items.length === 3) throw formError(datum, 'missing an "else" expression');
  const [first, second, third] = operandsOf(datum, 3, 3) as [Datum, Datum, Datum];
  const question = parseExpression(first, scope);
  const consequent = parseExpression(second, scope, name);
  const alternative = parseExpression(third, scope, name);
  return { kind: "if", question, consequent, alternative, strict: undefined, span: datum.span };
}

function parseCond(datum: ListDatum, scope: Scope, name: string | undefined): Cond {
  const written = operandsOf(datum);
  const clauses: Clause[] = [];
  for (const [index, clause] of written.entries()) {
    const misshapen = "bad syntax (clause is not a test-value pair)";
    const [question, ...body] = itemsIn(datum, clause, misshapen);
    if (!question) throw formError(datum, misshapen, clause);
    const later = written.slice(index + 1);
    if (scope.means(question, "else")) {
      if (later.length > 0)
        throw formError(datum, "bad syntax (`else' clause must be last)", clause);
      if (body.length === 0) throw formError(datum, "missing expressions in `else' clause", clause);
      clauses.push({ question: undefined, answer: parseBody(clause, body, scope, name) });
    } else if (body.length === 0 || scope.means(body[0], "=>")) {
      if (body.length !== 0 && body.length !== 2)
        throw formError(datum, "bad syntax (bad clause form with =>)", clause);
      const write = writer(scope, clause);
      const answer = body[1] ? write`(${body[1]} found)` : write`found`;
      const rest = write`(let ([found ${question}]) (if found ${answer} (cond ${later})))`;
      clauses.push({ question: undefined, answer: parseExpression(rest, scope) });
      break;
    } else {
      clauses.push({
        question: parseExpression(question, scope),
        answer: parseBody(clause, body, scope, name),
      });
    }
  }
  return { kind: "cond", clauses, strict: undefined, span: datum.span };
}

/** `case` as a `cond`. `otherwise` is what it does when nothing matches. */
export function rewriteCase(
  datum: ListDatum,
  scope: Scope,
  otherwise: readonly Datum[] = [],
): Datum {
  const write = writer(scope, datum);
  const [value, ...written] = operandsOf(datum, 1);
  const clauses = written.map((clause) => {
    const [choices, ...body] = itemsIn(datum, clause, "bad syntax (ill-formed clause)");
    if (!choices) throw formError(datum, "bad syntax (ill-formed clause)", clause);
    const isElse = scope.means(choices, "else") && clause === written.at(-1) && body.length > 0;
    if (isElse) return write`[#t ${body}]`;
    const tests = itemsIn(datum, choices, "bad syntax (not a datum sequence)").map(
      (choice) => write`(equal? key (quote ${choice}))`,
    );
    if (body.length === 0)
      throw formError(datum, "bad syntax (missing expression after datum sequence)", clause);
    return write`[(or ${tests}) (let () ${body})]`;
  });
  return write`(let ([key ${value as Datum}]) (cond ${clauses} [else (void) ${otherwise}]))`;
}

function oneArmed(isWhen: boolean): NonNullable<Form["parse"]> {
  return (datum, scope) => {
    const [first, ...body] = operandsOf(datum);
    if (!first) throw formError(datum, "missing test expression and body");
    if (body.length === 0) throw formError(datum, "missing body");
    const { span } = datum;
    const question = parseExpression(first, scope);
    const arms: Expression[] = [
      parseBody(datum, body, scope),
      { kind: "quoted", value: VOID, span },
    ];
    const [consequent, alternative] = (isWhen ? arms : arms.reverse()) as [Expression, Expression];
    return { kind: "if", question, consequent, alternative, strict: undefined, span };
  };
}

function logic(kind: "and" | "or"): NonNullable<Form["parse"]> {
  return (datum, scope) => ({
    kind,
    operands: parseAll(operandsOf(datum), scope),
    strict: undefined,
    span: datum.span,
  });
}

/** The behavior of a name that only means something inside another form. */
export function auxiliary(message: string): Pick<Form, "parse" | "bare"> {
  const refuse = (datum: Datum): never => {
    throw formError(datum, message);
  };
  return { parse: refuse, bare: refuse };
}

export const conditionalForms: readonly (Entry & Form)[] = [
  form({
    name: "if",
    in: "racket/base",
    doc: "The first answer unless the question is #f, and otherwise the second.",
    example: ["(if '() 'yes 'no)", "'yes"],
    parse: parseIf,
  }),
  form({
    name: "cond",
    in: "racket/base",
    doc: "The body of the first clause whose question is not #f.",
    example: ["(cond [(< 2 1) 'less] [else 'more])", "'more"],
    parse: parseCond,
  }),
  form({
    name: "else",
    in: "racket/base",
    doc: "Starts the last clause of a cond or a case, which always applies.",
    example: ["(cond [#f 1] [else 2])", "2"],
    ...auxiliary("not allowed as an expression"),
  }),
  form({
    name: "=>",
    in: "racket/base",
    doc: "In a cond clause, passes the question's value to a function.",
    example: ["(cond [(assq 'b '((b 2))) => cadr])", "2"],
    ...auxiliary("arrow not allowed as an expression"),
  }),
  form({
    name: "case",
    in: "racket/base",
    doc: "The body of the first clause that lists the value.",
    example: ["(case (* 2 3) [(2 3 5) 'prime] [(4 6) 'composite])", "'composite"],
    rewrite: rewriteCase,
  }),
  form({
    name: "when",
    in: "racket/base",
    doc: "Runs a body unless the question is #f.",
    example: ["(when (even? 2) 'even)", "'even"],
    parse: oneArmed(true),
  }),
  form({
    name: "unless",
    in: "racket/base",
    doc: "Runs a body if the question is #f.",
    example: ["(unless (even? 3) 'odd)", "'odd"],
    parse: oneArmed(false),
  }),
  form({
    name: "and",
    in: "racket/base",
    doc: "#f as soon as an expression gives that, and otherwise the last value.",
    example: ["(and 1 2)", "2"],
    parse: logic("and"),
  }),
  form({
    name: "or",
    in: "racket/base",
    doc: "The first value that is not #f, if there is one.",
    example: ["(or #f 2 3)", "2"],
    parse: logic("or"),
  }),
];
