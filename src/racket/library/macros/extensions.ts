/** The other kinds of macro: syntax parameters, match expanders, and macros over plain data. */
import type { Datum } from "../../syntax/datum.ts";
import { form, formError, identifierIn, operandsOf, pairsIn } from "../../syntax/form.ts";
import { parseBody } from "../../syntax/forms/racket/body.ts";
import { definedBy } from "../../syntax/forms/racket/definitions.ts";
import { bindingOf, NO_SCOPES } from "../../syntax/scope-set.ts";
import { writer } from "../../syntax/writer.ts";
import { failure } from "../../values/problem.ts";
import { anything } from "../contracts.ts";
import { type Export, effect, primitive } from "../declare.ts";
import { macrosOf } from "./definitions.ts";
import { stepOf } from "./expansion.ts";
import { inMacro } from "./local.ts";
import { identifier } from "./syntax-object.ts";
import {
  MatchExpander,
  macroOf,
  Parameterizations,
  SyntaxParameter,
  type UserMacro,
} from "./transformers.ts";

const makeParameter = primitive({
  name: "make-syntax-parameter",
  params: [anything],
  run: (initial) => new SyntaxParameter(initial),
});

const makeExpander = primitive({
  name: "make-match-expander",
  params: [anything],
  optional: [anything],
  run: (inPattern, inExpression = false) => new MatchExpander(inPattern, inExpression),
});

export const extensionEntries = (): Export[] => [
  ...["define-syntax-parameter", "define-rename-transformer-parameter"].map((name) =>
    form({
      name,
      in: "racket/stxparam",
      doc: "Defines a macro that syntax-parameterize can give another meaning.",
      example: [`(${name} it (make-rename-transformer #'null)) it`, "'()"],
      rewrite(datum, scope) {
        const [target, value] = operandsOf(datum, 2, 2) as [Datum, Datum];
        const write = writer(scope, datum);
        return write`(define-syntax ${identifierIn(datum, target)} (${makeParameter} ${value}))`;
      },
    }),
  ),
  form({
    name: "syntax-parameterize",
    in: "racket/stxparam",
    doc: "Gives each [parameter transformer] for all that is expanded within a body.",
    example: ["(define-syntax-parameter it #f) (syntax-parameterize ([it (λ (stx) #'1)]) it)", "1"],
    parse(datum, scope, given) {
      const [list, ...body] = operandsOf(datum, 2);
      const changes = new Map<UserMacro, UserMacro>();
      for (const [target, value] of pairsIn(datum, list)) {
        const name = identifierIn(datum, target, "not an identifier");
        const parameter = macroOf(scope.use(name));
        if (!(parameter?.valueIn(scope) instanceof SyntaxParameter))
          throw formError(datum, "not bound as a syntax parameter", name);
        const macro = macroOf(macrosOf([name], value, scope)[0]);
        if (macro) changes.set(parameter, macro);
      }
      const inner = scope.child();
      scope.context.compileTime.state(Parameterizations).byScope.set(inner, changes);
      return parseBody(datum, body, inner, given);
    },
  }),
  effect({
    name: "syntax-parameter-value",
    in: "racket/stxparam-exptime",
    doc: "The value that a syntax parameter has where the macro is used.",
    example: [
      inMacro(
        "(syntax-parameter-value #'size)",
        "(require racket/stxparam) (define-syntax-parameter size 2) ",
      ),
      "2",
    ],
    params: [identifier],
    run(machine, { name, scopes = NO_SCOPES }) {
      const { scope } = stepOf(machine, "syntax-parameter-value");
      const macro = macroOf(bindingOf(name, scopes, scope.phase));
      if (macro?.valueIn(scope) instanceof SyntaxParameter) return macro.transformerIn(scope);
      throw failure`syntax-parameter-value: not bound as a syntax parameter`;
    },
  }),
  form({
    name: "define-match-expander",
    in: "racket/match",
    doc: "Defines a new kind of pattern by a transformer. A second one gives its meaning in expressions.",
    example: [
      "(define-match-expander one (syntax-rules () [(_ p) (list p)])) (match '(5) [(one n) n])",
      "5",
    ],
    rewrite(datum, scope) {
      const [name, ...transformers] = operandsOf(datum, 2, 3);
      const write = writer(scope, datum);
      return write`(define-syntax ${identifierIn(datum, name)} (${makeExpander} ${transformers}))`;
    },
  }),
  ...["for/fold", "for*/fold"].map((loop) =>
    form({
      name: `${loop}/derived`,
      in: "racket/base",
      doc: `Like ${loop}, for a macro that makes a new kind of loop. The macro's use comes first.`,
      example: [`(${loop}/derived (for/total) ([sum 0]) ([n 4]) (+ sum n))`, "6"],
      rewrite(datum, scope) {
        const write = writer(scope, datum);
        const keyword = loop === "for/fold" ? write`for/fold` : write`for*/fold`;
        return write`(${keyword} ${operandsOf(datum, 3).slice(1)})`;
      },
    }),
  ),
  ...["define-macro", "defmacro"].map((keyword) =>
    form({
      name: keyword,
      in: "compatibility/defmacro",
      doc: "Defines a macro by a function of its operands as plain data. It is not hygienic.",
      example: [
        `(${keyword} ${keyword === "defmacro" ? "twice (e)" : "(twice e)"} \`(+ ,e ,e)) (twice 2)`,
        "4",
      ],
      rewrite(datum, scope) {
        const write = writer(scope, datum);
        const [target, ...rest] = operandsOf(datum, 2);
        const body = keyword === "defmacro" ? [write`(lambda ${rest})`] : rest;
        const [name, value] = definedBy(datum, target, body, scope);
        return write`(define-syntax ${name}
          (let ([${name} ${value}])
            (lambda (use) (datum->syntax use (apply ${name} (cdr (syntax->datum use))) use))))`;
      },
    }),
  ),
];
