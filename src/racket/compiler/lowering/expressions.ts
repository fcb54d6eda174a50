import type { Variable } from "../../syntax/binding.ts";
import type { Expression, Reference } from "../../syntax/tree.ts";
import { VOID } from "../../values/value.ts";
import { constant, type Operation } from "../ir.ts";
import { atom, readyAtom, resultsAtom } from "./atoms.ts";
import type { Builder, Destination } from "./builder.ts";
import { lowerCall } from "./calls.ts";
import { lowerAttempt, lowerCond, lowerIf, lowerLogic } from "./conditionals.ts";
import { lowerLambda } from "./lambdas.ts";
import { outline } from "./outlining.ts";
import { lowerLocal } from "./statements.ts";
import { checkDefined, placeOf, store } from "./variables.ts";

/** Adds to `builder` the steps that send the value of `expression` to `to`. */
export function lowerExpression(expression: Expression, to: Destination, builder: Builder): void {
  if (outline(expression, to, builder)) return;
  builder.mark(expression.span);
  switch (expression.kind) {
    case "quoted":
    case "reference":
      builder.give(to, readyAtom(expression, builder) ?? load(expression as Reference, builder));
      break;
    case "lambda":
      builder.give(to, lowerLambda(expression, builder));
      break;
    case "call":
      lowerCall(expression, to, builder);
      break;
    case "if":
      lowerIf(expression, to, builder);
      break;
    case "cond":
      lowerCond(expression, to, builder);
      break;
    case "and":
    case "or":
      lowerLogic(expression, to, builder);
      break;
    case "local":
      lowerLocal(expression, to, builder);
      break;
    case "begin":
      for (const effect of expression.effects)
        builder.withTemporaries(() => resultsAtom(effect, builder));
      builder.lower(expression.result, to);
      break;
    case "set!": {
      const value = atom(expression.value, builder);
      checkDefined(expression.variable, expression.span, builder, "assignedTooEarly");
      store(expression.variable, value, builder);
      builder.give(to, constant(VOID));
      break;
    }
    case "attempt":
      lowerAttempt(expression, to, builder);
      break;
    case "backtrack":
      builder.backtrack();
      break;
    case "derived":
      builder.lower(expression.expansion, to);
      break;
    case "failure":
      builder.fail(expression.span, "reached", constant(expression.problem));
      builder.give(to, constant(VOID));
      break;
  }
}

/** Reads a variable that is kept in a cell. */
function load({ target, span }: Reference, builder: Builder): Operation {
  checkDefined(target as Variable, span, builder);
  return placeOf(target as Variable, builder);
}
