/** `(: name signature)`, which holds a definition to a signature. */
import type { Variable } from "../../syntax/binding.ts";
import type { Body } from "../../syntax/body.ts";
import type { Datum, Identifier, ListDatum } from "../../syntax/datum.ts";
import { parseExpression } from "../../syntax/expression.ts";
import { formError } from "../../syntax/form.ts";
import type { Scope } from "../../syntax/scope.ts";
import { type Expression, expanded, type Statement, variablesOf } from "../../syntax/tree.ts";
import { writer } from "../../syntax/writer.ts";
import type { Primitive } from "../../values/primitive.ts";
import type { ValueSignature } from "../../values/signature.ts";
import { type Span, textOf } from "../../values/span.ts";
import { anything } from "../contracts.ts";
import { task } from "../declare.ts";
import { enforce } from "./enforce.ts";
import { writeSignature } from "./notation.ts";

/** The calls whose value is that of `expression`. */
function tailCallsOf(expression: Expression): Span[] {
  const node = expanded(expression);
  switch (node.kind) {
    case "call":
      return [node.span];
    case "if":
      return [node.consequent, node.alternative].flatMap(tailCallsOf);
    case "cond":
      return node.clauses.flatMap(({ answer }) => tailCallsOf(answer));
    case "local":
      return tailCallsOf(node.body);
    case "begin":
      return tailCallsOf(node.result);
    case "attempt":
      return node.tries.flatMap(tailCallsOf);
    default:
      return [];
  }
}

/** Takes a signature and a value, and gives the value as the signature leaves it. */
function enforcer(subject: string, span: Span, definition?: Statement): Primitive {
  const value = definition?.kind === "define" ? expanded(definition.value) : undefined;
  const tailCalls = new Set(value?.kind === "lambda" ? tailCallsOf(value.body) : []);
  return task({
    name: ":",
    params: [anything, anything],
    run: (machine, signature, given) =>
      enforce(machine, signature as ValueSignature, given, subject, span, tailCalls),
  });
}

function evaluation(expansion: Expression, span: Span): Statement {
  return { kind: "evaluate", expression: { kind: "derived", keyword: ":", expansion, span }, span };
}

/** The statement that follows `definition`, and replaces the value of `variable` by a checked one. */
function checkOf(
  datum: ListDatum,
  variable: Variable,
  definition: Statement,
  scope: Scope,
): Statement {
  const { span } = datum;
  const signature = writeSignature(datum.items[2] as Datum, scope);
  const check = enforcer(variable.name, definition.span, definition);
  const value = parseExpression(writer(scope, datum)`(${check} ${signature} ${variable})`, scope);
  variable.assigned = true;
  return evaluation({ kind: "set!", variable, value, span }, span);
}

function isCheckOf(variable: Variable, statement: Statement): boolean {
  if (statement.kind !== "evaluate" || statement.expression.kind !== "derived") return false;
  const { keyword, expansion } = statement.expression;
  return keyword === ":" && expansion.kind === "set!" && expansion.variable === variable;
}

function wordsOf(span: Span): string {
  return textOf(span).replace(/\s+/g, " ");
}

/** The variable of this module that `name` stands for. */
function definedVariable(name: Identifier, scope: Scope): Variable {
  const binding = scope.own(name);
  scope.note(name, binding);
  if (binding?.kind === "variable") return binding;
  const message = scope.lookup(name)
    ? "Cannot declare a signature for a built-in form."
    : "There is no definition for this signature declaration.";
  throw formError(name, message);
}

function attach(datum: ListDatum, variable: Variable, scope: Scope, statements: Statement[]): void {
  const at = statements.findIndex((each) => variablesOf(each).includes(variable));
  if (at === -1) throw formError(datum, "There is no definition for this signature declaration.");
  const earlier = statements.find((each) => isCheckOf(variable, each));
  if (earlier && wordsOf(earlier.span) !== wordsOf(datum.span))
    throw formError(datum, "Second signature declaration for the same name.");
  if (earlier) return;
  statements.splice(at + 1, 0, checkOf(datum, variable, statements[at] as Statement, scope));
}

export function declareSignature(datum: ListDatum, body: Body): void {
  const { scope } = body;
  const [, subject, signature, extra] = datum.items;
  if (!subject) throw formError(datum, "bad syntax");
  if (!signature) throw formError(datum, "Signature declaration is missing a signature.");
  if (extra) throw formError(extra, "The : form expects a name and a signature; there is more.");
  // Racket accepts a declaration in a `local`, and never checks it.
  if (!body.isTopLevel) return;
  if (subject.kind !== "identifier") {
    const check = enforcer(textOf(subject.span), subject.span);
    body.add(() => {
      const checked = writer(
        scope,
        datum,
      )`(void (${check} ${writeSignature(signature, scope)} ${subject}))`;
      return evaluation(parseExpression(checked, scope), datum.span);
    });
    return;
  }
  body.defer(() => {
    const variable = definedVariable(subject, scope);
    // A misshapen signature is reported before any mistake within a definition.
    writeSignature(signature, scope);
    body.revise((statements) => attach(datum, variable, scope, statements));
  });
}
