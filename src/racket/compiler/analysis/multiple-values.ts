/** Most expressions are sure to give exactly one value, and need no check of that when they run. */

import type { Call, Expression, Lambda } from "../../syntax/tree.ts";
import { maySuspend } from "../../values/primitive.ts";
import type { Unit } from "../unit.ts";
import { foresee, knownLambda, knownPrimitive } from "./known.ts";

/** May `expression` give more values than one, or none? It follows tail calls into known functions. */
export function mayGiveMultipleValues(expression: Expression, unit: Unit): boolean {
  const entered = new Set<Lambda>();
  const pending = [expression];
  for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
    if (next.kind === "local") for (const each of next.statements) foresee(each, unit);
    if (next.kind !== "call") {
      for (const tail of tailsOf(next)) pending.push(tail);
      continue;
    }
    const lambda = knownLambda(next, unit);
    if (!lambda && !callsSingleValuedPrimitive(next, unit)) return true;
    if (lambda && !entered.has(lambda) && !unit.singleValued.has(lambda)) {
      entered.add(lambda);
      pending.push(lambda.body);
    }
  }
  for (const lambda of entered) unit.singleValued.add(lambda);
  return false;
}

/** A primitive that calls a student's code may pass on whatever that gives. */
function callsSingleValuedPrimitive({ callee }: Call, unit: Unit): boolean {
  const primitive = knownPrimitive(callee, unit);
  return primitive !== undefined && !primitive.givesMultipleValues && !maySuspend(primitive);
}

/** The parts of `expression` whose values may be its own. */
export function tailsOf(expression: Expression): readonly Expression[] {
  switch (expression.kind) {
    case "if":
      return [expression.consequent, expression.alternative];
    case "cond":
      return expression.clauses.map(({ answer }) => answer);
    case "and":
    case "or":
      return expression.operands.slice(-1);
    case "local":
      return [expression.body];
    case "begin":
      return [expression.result];
    case "attempt":
      return [...expression.tries, expression.otherwise];
    case "derived":
      return [expression.expansion];
    default:
      return [];
  }
}
