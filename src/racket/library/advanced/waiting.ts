/** The teaching languages' `time` and `delay`, which take just one expression. */
import type { Datum, ListDatum } from "../../syntax/datum.ts";
import { derived } from "../../syntax/expression.ts";
import { keywordOf } from "../../syntax/form.ts";
import { expectOneExpression, keyword } from "../../syntax/forms/teaching/expectations.ts";
import type { Scope } from "../../syntax/scope.ts";
import { writer } from "../../syntax/writer.ts";
import type { Export } from "../declare.ts";

function onlyOperand(datum: ListDatum, scope: Scope): Datum {
  return expectOneExpression(datum, `after ${keywordOf(datum)}`, datum.items.slice(1), scope);
}

export const waitingForms = (): Export[] => [
  keyword({
    name: "time",
    in: "isl",
    doc: "The value of an expression, after printing how many milliseconds it took.",
    example: ['(define (timed-sum n) (time (+ n n))) "accepted"', '"accepted"'],
    parse: derived((datum, scope) => writer(scope, datum)`(time ${onlyOperand(datum, scope)})`),
  }),
  keyword({
    name: "delay",
    in: "asl",
    doc: "A promise to evaluate an expression when it is first forced.",
    example: ["(force (delay (+ 1 2)))", "3"],
    parse: derived((datum, scope) => writer(scope, datum)`(delay ${onlyOperand(datum, scope)})`),
  }),
];
