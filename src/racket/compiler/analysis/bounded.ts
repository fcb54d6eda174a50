/**
 * A function is bounded if it is sure to return after a few calls: it has no loop, no recursion and no
 * call of an unknown procedure. It spends no fuel and never suspends, so its callers need not be
 * ready for that. Most of a student's helpers are bounded.
 */
import { type Expression, type Lambda, partsOf, type Statement } from "../../syntax/tree.ts";
import { maySuspend } from "../../values/primitive.ts";
import type { Unit } from "../unit.ts";
import { knownLambda, knownPrimitive } from "./known.ts";

/** This bounds the time and the native stack that a bounded function takes. */
const MOST_CALLS = 32;

export function isBounded(lambda: Lambda, unit: Unit): boolean {
  return callsIn(lambda, unit, 0) <= MOST_CALLS;
}

/** The most calls of a student's functions that calling `lambda` can lead to, itself included. */
function callsIn(lambda: Lambda, unit: Unit, depth: number): number {
  let calls = unit.callCounts.get(lambda);
  if (calls !== undefined) return calls;
  // This is what a recursive call finds.
  unit.callCounts.set(lambda, Infinity);
  const callees = depth < MOST_CALLS ? calleesOf(lambda, unit) : undefined;
  calls = callees?.reduce((sum, callee) => sum + callsIn(callee, unit, depth + 1), 1) ?? Infinity;
  unit.callCounts.set(lambda, calls);
  return calls;
}

/** The functions that the body of `lambda` calls, unless one of its calls might do anything. */
function calleesOf(lambda: Lambda, unit: Unit): Lambda[] | undefined {
  const callees: Lambda[] = [];
  const pending: (Expression | Statement)[] = [lambda.body];
  for (let node = pending.pop(); node !== undefined; node = pending.pop()) {
    if (node.kind === "lambda") continue;
    if (node.kind === "call") {
      const callee = knownLambda(node, unit);
      const primitive = callee || node.keywords ? undefined : knownPrimitive(node.callee, unit);
      if (callee) callees.push(callee);
      else if (!primitive || maySuspend(primitive)) return undefined;
    }
    for (const part of partsOf(node)) pending.push(part);
  }
  return callees;
}
