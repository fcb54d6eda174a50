/**
 * The compiler recurses on the tree, and so does JavaScript's own parser on the code. An expression
 * that lies too deep is outlined: it becomes a function of its own, which is lowered afterwards.
 */
import type { Expression, Lambda } from "../../syntax/tree.ts";
import { isBounded } from "../analysis/bounded.ts";
import { freeIn } from "../analysis/lifting.ts";
import { tailsOf } from "../analysis/multiple-values.ts";
import type { KnownCall } from "../ir.ts";
import type { Unit } from "../unit.ts";
import type { Builder, Destination } from "./builder.ts";
import { lowerLifted } from "./lambdas.ts";

/** Ordinary code never lies this deep, and a browser's worker has room for it. */
const DEEPEST = 100;

/** Sends the value of `body` to `to` by a call, if it is too deep to lower. Gives whether it did. */
export function outline(body: Expression, to: Destination, builder: Builder): boolean {
  const { unit } = builder;
  const isAtom = body.kind === "quoted" || body.kind === "reference";
  if (unit.depth <= DEEPEST || isAtom || mayBacktrack(body)) return false;
  const lambda: Lambda = { kind: "lambda", name: undefined, params: [], body, span: body.span };
  const passed = [...new Set(freeIn(lambda, unit))];
  unit.outlined.push(() => lowerLifted(lambda, builder, passed));
  const args = passed.map((variable) => builder.use(variable));
  const call: KnownCall = { kind: "known-call", routine: unit.nameOf(lambda), args };
  if (builder.origin.isBounded) unit.callCounts.set(lambda, 1);
  if (isBounded(lambda, unit)) builder.give(to, call);
  else builder.call(to, call);
  return true;
}

export function lowerOutlined({ outlined }: Unit): void {
  for (let lower = outlined.pop(); lower; lower = outlined.pop()) lower();
}

/** Backtracking is a jump, which must stay in the function of its attempt. */
function mayBacktrack(expression: Expression): boolean {
  const pending = [expression];
  for (let next = pending.pop(); next; next = pending.pop()) {
    if (next.kind === "backtrack") return true;
    for (const tail of next.kind === "attempt" ? [next.otherwise] : tailsOf(next))
      pending.push(tail);
  }
  return false;
}
