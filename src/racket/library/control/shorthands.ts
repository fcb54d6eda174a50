/** The forms of racket/function and racket/bool. */
import type { Datum } from "../../syntax/datum.ts";
import { parseExpression } from "../../syntax/expression.ts";
import { form, operandsOf } from "../../syntax/form.ts";
import { writer } from "../../syntax/writer.ts";
import { ANY_ARITY, generalProcedure } from "../../values/procedure.ts";
import { procedure } from "../contracts.ts";
import { type Export, effect } from "../declare.ts";

const ignoringArguments = effect({
  name: "thunk*",
  params: [procedure],
  run(machine, body) {
    const keywords = { allowed: "any", required: [] } as const;
    return generalProcedure(
      { name: body.signature.name, arity: ANY_ARITY, keywords },
      () => machine.apply(body, []),
      body,
    );
  },
});

export const shorthandForms = (): Export[] => [
  form({
    name: "thunk",
    in: "racket/function",
    doc: "A function of no arguments.",
    example: ["((thunk 1))", "1"],
    rewrite: (datum, scope) => writer(scope, datum)`(lambda () ${operandsOf(datum, 1)})`,
  }),
  form({
    name: "thunk*",
    in: "racket/function",
    doc: "A function that takes any arguments, and ignores them.",
    example: ["((thunk* 1) 2 3)", "1"],
    parse(datum, scope, name) {
      const { span } = datum;
      const body = writer(scope, datum)`(lambda () ${operandsOf(datum, 1)})`;
      const callee = { kind: "reference", target: ignoringArguments, span } as const;
      return { kind: "call", callee, args: [parseExpression(body, scope, name)], span };
    },
  }),
  form({
    name: "nand",
    in: "racket/bool",
    doc: "Whether some expression gives #f.",
    example: ["(nand 1 #f (/ 1 0))", "#t"],
    rewrite: (datum, scope) => writer(scope, datum)`(not (and ${operandsOf(datum)}))`,
  }),
  form({
    name: "nor",
    in: "racket/bool",
    doc: "Whether every expression gives #f.",
    example: ["(nor #f 1 (/ 1 0))", "#f"],
    rewrite: (datum, scope) => writer(scope, datum)`(not (or ${operandsOf(datum)}))`,
  }),
  form({
    name: "implies",
    in: "racket/bool",
    doc: "True if the first expression gives #f, and otherwise the value of the second.",
    example: ["(implies #f (/ 1 0))", "#t"],
    rewrite(datum, scope) {
      const [premise, conclusion] = operandsOf(datum, 2, 2) as [Datum, Datum];
      return writer(scope, datum)`(if ${premise} ${conclusion} #t)`;
    },
  }),
];
