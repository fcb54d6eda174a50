import type { Expression } from "../syntax/tree.ts";
import { atom, readyAtom, resultsAtom } from "./atoms.ts";
import { compileCall } from "./calls.ts";
import { compileAttempt, compileCond, compileIf, compileLogic } from "./conditionals.ts";
import { compileLambda } from "./lambdas.ts";
import { outline } from "./outlining.ts";
import type { Destination, Routine } from "./routine.ts";
import { compileLocal } from "./statements.ts";
import { checkDefined, placeOf, store } from "./variables.ts";

/** Adds to `routine` the steps that send the value of `expression` to `to`. */
export function compileExpression(expression: Expression, to: Destination, routine: Routine): void {
  if (outline(expression, to, routine)) return;
  routine.mark(expression.span);
  switch (expression.kind) {
    case "quoted":
    case "reference": {
      const ready = readyAtom(expression, routine);
      if (
        ready === undefined &&
        expression.kind === "reference" &&
        expression.target.kind === "variable"
      ) {
        checkDefined(expression.target, expression.span, routine);
        routine.give(to, placeOf(expression.target, routine));
      } else {
        routine.give(to, ready as string);
      }
      break;
    }
    case "lambda": {
      const { make, captures } = compileLambda(expression, routine);
      // One that captures nothing is the same every time, in Racket too.
      routine.give(to, captures === "null" ? routine.unit.linked(make(captures)) : make(captures));
      break;
    }
    case "call":
      compileCall(expression, to, routine);
      break;
    case "if":
      compileIf(expression, to, routine);
      break;
    case "cond":
      compileCond(expression, to, routine);
      break;
    case "and":
    case "or":
      compileLogic(expression, to, routine);
      break;
    case "local":
      compileLocal(expression, to, routine);
      break;
    case "begin":
      for (const effect of expression.effects)
        routine.withTemporaries(() => resultsAtom(effect, routine));
      routine.compile(expression.result, to);
      break;
    case "set!": {
      const value = atom(expression.value, routine);
      checkDefined(expression.variable, expression.span, routine, "assignedTooEarly");
      store(expression.variable, value, routine);
      routine.give(to, "VOID");
      break;
    }
    case "attempt":
      compileAttempt(expression, to, routine);
      break;
    case "retreat":
      routine.retreat();
      break;
    case "derived":
      routine.compile(expression.expansion, to);
      break;
    case "failure":
      routine.failIf(
        "true",
        expression.span,
        `reached(${routine.unit.constant(expression.problem)})`,
      );
      routine.give(to, "VOID");
      break;
  }
}
