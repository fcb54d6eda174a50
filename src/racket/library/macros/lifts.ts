/** How a macro adds code to the top level of the module, away from its use. */
import type { Machine } from "../../runtime/machine.ts";
import type { Body } from "../../syntax/body.ts";
import type { Datum } from "../../syntax/datum.ts";
import { parseExpression } from "../../syntax/expression.ts";
import { requireSpec } from "../../syntax/imports.ts";
import { ScopeToken } from "../../syntax/scope-set.ts";
import { writer } from "../../syntax/writer.ts";
import { listFrom } from "../../values/list.ts";
import { unsupported } from "../../values/problem.ts";
import { symbolNamed } from "../../values/text.ts";
import { VOID } from "../../values/value.ts";
import { anything } from "../contracts.ts";
import { type Export, effect } from "../declare.ts";
import { natural } from "../numbers/contracts.ts";
import { introduced, type Step, stepOf, unplaced, withScope } from "./expansion.ts";
import { temporary } from "./objects.ts";
import { Syntax, syntax, toDatum } from "./syntax-object.ts";

/** The present step, and the top level of its module. */
function liftingFrom(machine: Machine, who: string): [Step, Body] {
  const step = stepOf(machine, who);
  if (step.scope.phase > 0) throw unsupported(`${who} within the code of a macro`);
  return [step, step.scope.context.body as Body];
}

/** Defines `count` new names as the values of `datum`, and gives them. */
function liftValues(machine: Machine, who: string, count: number, datum: Datum): Syntax[] {
  const [step, body] = liftingFrom(machine, who);
  const names = Array.from({ length: count }, () => temporary(machine, symbolNamed("lifted/")));
  const expression = introduced(datum, step, false);
  const variables = names.map((name) => body.define({ ...name, isWritten: true }));
  body.add(() => {
    const value = parseExpression(expression, body.scope);
    return { kind: "define-values", variables, value, span: step.use.span };
  });
  return names.map((name) => new Syntax({ ...name, scopes: name.scopes?.flipped(step.token) }));
}

export const liftPrimitives = (): Export[] => [
  effect({
    name: "syntax-local-lift-expression",
    in: "racket/base",
    doc: "Has an expression evaluated once, ahead of the top-level form, and gives a name for its value.",
    example: ["(define-syntax (m stx) (syntax-local-lift-expression #'(+ 1 2))) (m)", "3"],
    params: [syntax],
    run: (machine, datum) =>
      liftValues(machine, "syntax-local-lift-expression", 1, datum)[0] as Syntax,
  }),
  effect({
    name: "syntax-local-lift-values-expression",
    in: "racket/base",
    doc: "Like syntax-local-lift-expression, with a list of names for this many values.",
    example: [
      "(define-syntax (m stx) (cadr (syntax-local-lift-values-expression 2 #'(values 1 2)))) (m)",
      "2",
    ],
    params: [natural, syntax],
    run: (machine, count, datum) =>
      listFrom(liftValues(machine, "syntax-local-lift-values-expression", count, datum)),
  }),
  effect({
    name: "syntax-local-lift-require",
    in: "racket/base",
    doc: "Requires a module, and gives syntax in which its names can be used.",
    example: [
      "(define-syntax (m stx) (syntax-local-lift-require 'racket/list (datum->syntax #f 'last))) ((m) '(1 2))",
      "2",
    ],
    params: [anything, syntax],
    run(machine, spec, datum) {
      const [step, { scope }] = liftingFrom(machine, "syntax-local-lift-require");
      const token = new ScopeToken();
      requireSpec(
        withScope(introduced(toDatum(spec, unplaced(machine)), step, false), scope, token),
        scope,
      );
      return new Syntax(withScope(datum, scope, token));
    },
  }),
  effect({
    name: "syntax-local-lift-module-end-declaration",
    in: "racket/base",
    doc: "Adds a form at the end of the module.",
    example: [
      "(define-syntax (m stx) (syntax-local-lift-module-end-declaration #'2) #'1) (m)",
      "1\n2",
    ],
    params: [syntax],
    run(machine, datum) {
      const [step, body] = liftingFrom(machine, "syntax-local-lift-module-end-declaration");
      body.addAtEnd(introduced(datum, step, false));
      return VOID;
    },
  }),
  effect({
    name: "syntax-local-lift-provide",
    in: "racket/base",
    doc: "Has the module provide a name.",
    example: [
      "(module a racket (define x 1) (define-syntax (m stx) (syntax-local-lift-provide #'x) #'(void)) (m)) (require 'a) x",
      "1",
    ],
    params: [syntax],
    run(machine, datum) {
      const [step, body] = liftingFrom(machine, "syntax-local-lift-provide");
      body.addAtEnd(writer(step.scope, step.use)`(provide ${introduced(datum, step, false)})`);
      return VOID;
    },
  }),
];
