/** `define`, `set!` and their relatives. */
import { adviseUnbound } from "../../advice.ts";
import type { Body } from "../../body.ts";
import type { Datum, Identifier, ListDatum } from "../../datum.ts";
import type { Entry } from "../../entry.ts";
import { checkInContext, parseExpression, unbound } from "../../expression.ts";
import { type Form, form, formError, identifierIn, itemsIn, operandsOf } from "../../form.ts";
import { duplicateIn, type Scope } from "../../scope.ts";
import type { Expression } from "../../tree.ts";
import { writer } from "../../writer.ts";
import { readFormals } from "./formals.ts";

/** The name and the value of `(define target body ...)`, where `target` may be a nest of headers. */
export function definedBy(
  datum: ListDatum,
  target: Datum | undefined,
  body: readonly Datum[],
  scope: Scope,
): [Identifier, Datum] {
  if (target?.kind === "list" && target.items[0]) {
    if (body.length === 0) throw formError(datum, "bad syntax (no expressions for procedure body)");
    const [name, ...items] = target.items;
    const formals: Datum = items.length === 0 && target.tail ? target.tail : { ...target, items };
    if (name.kind === "literal") {
      const reason = "not an identifier for procedure name, and not a nested procedure form";
      throw formError(datum, `bad syntax (${reason})`, name);
    }
    readFormals("define", formals);
    return definedBy(datum, name, [writer(scope, datum)`(lambda ${formals} ${body})`], scope);
  }
  const name = identifierIn(datum, target);
  const [value, extra] = body;
  if (!value) throw formError(datum, "bad syntax (missing expression after identifier)");
  if (extra) throw formError(datum, "bad syntax (multiple expressions after identifier)");
  return [name, value];
}

function declareDefinition(datum: ListDatum, body: Body): void {
  const [target, ...rest] = operandsOf(datum);
  const [name, value] = definedBy(datum, target, rest, body.scope);
  body.addDefinition(name, value, datum.span, target?.kind === "list");
}

function namesAndValue(datum: ListDatum): [Identifier[], Datum] {
  const [names, value] = operandsOf(datum, 2, 2);
  return [
    itemsIn(datum, names).map((name) => identifierIn(datum, name, "not an identifier")),
    value as Datum,
  ];
}

function parseAssignment(datum: ListDatum, scope: Scope): Expression {
  const [first, value] = operandsOf(datum, 2, 2);
  const name = identifierIn(datum, first, "not an identifier");
  const { context } = scope;
  const binding = scope.use(name, "assignment");
  const expansion = binding?.kind === "form" && binding.assign?.(datum, scope);
  if (expansion) return parseExpression(expansion, scope);
  if (!binding && !context.isInteractive && context.doubted.length === 0)
    throw formError(datum, "unbound identifier", name).withAdvice(adviseUnbound(name.name, scope));
  const variable = binding ?? unbound(name, scope, "variable");
  checkInContext(name, variable, scope);
  if (variable.kind === "form" || variable.kind === "struct")
    throw formError(datum, "cannot mutate syntax identifier", name);
  if (variable.kind === "missing" && !binding) return parseExpression(value as Datum, scope);
  const isOwn = variable.kind === "variable" && variable.owner === context;
  if (
    variable.kind === "variable" &&
    context.isInteractive &&
    variable.owner === context.enclosing
  ) {
    // Code that is already compiled has taken any other variable of the module to be a constant.
    if (!variable.assigned)
      throw formError(
        datum,
        `assignment disallowed;\n cannot modify a constant\n  constant: ${name.name}`,
        name,
      );
  } else if (!isOwn) {
    throw formError(datum, "cannot mutate module-required identifier", name);
  }
  variable.assigned = true;
  return {
    kind: "set!",
    variable,
    value: parseExpression(value as Datum, scope, name.name),
    span: datum.span,
  };
}

export const definitionForms: readonly (Entry & Form)[] = [
  form({
    name: "define",
    in: "racket/base",
    doc: "Names a value or a function. A header within a header defines a function that gives a function.",
    example: ["(define ((add a) b) (+ a b)) ((add 1) 2)", "3"],
    declare: declareDefinition,
  }),
  form({
    name: "define-values",
    in: "racket/base",
    doc: "Names each of the several values of an expression.",
    example: ["(define-values (q r) (quotient/remainder 7 2)) (list q r)", "'(3 1)"],
    declare(datum, body) {
      const [names, value] = namesAndValue(datum);
      const repeated = duplicateIn(names);
      if (repeated) throw formError(datum, "duplicate binding name", repeated);
      if (body.mayDefineMethods && names.length === 1)
        return body.addDefinition(names[0] as Identifier, value, datum.span, false);
      const variables = names.map((name) => body.define(name));
      body.add(() => ({
        kind: "define-values",
        variables,
        value: parseExpression(value, body.scope, names.length === 1 ? names[0]?.name : undefined),
        span: datum.span,
      }));
    },
  }),
  form({
    name: "set!",
    in: "racket/base",
    doc: "Gives a variable a new value.",
    example: ["(define n 1) (set! n 2) n", "2"],
    parse: parseAssignment,
  }),
  form({
    name: "set!-values",
    in: "racket/base",
    doc: "Gives several variables new values at once.",
    example: ["(define a 1) (define b 2) (set!-values (a b) (values b a)) (list a b)", "'(2 1)"],
    parse(datum, scope) {
      const write = writer(scope, datum);
      const [names, value] = namesAndValue(datum);
      const results = names.map(() => write.fresh());
      const assignments = names.map(
        (name, index) => write`(set! ${name} ${results[index] as Datum})`,
      );
      return parseExpression(
        write`(let-values ([(${results}) ${value}]) ${assignments} (void))`,
        scope,
      );
    },
  }),
];
