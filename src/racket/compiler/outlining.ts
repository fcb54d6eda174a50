/**
 * The compiler recurses on the tree, and so does JavaScript's own parser on the code. An expression
 * that lies too deep is outlined: it becomes a function of its own, which is compiled afterwards.
 */
import type { Expression, Lambda } from "../syntax/tree.ts";
import { isBrief } from "./brief.ts";
import { compileLifted } from "./lambdas.ts";
import { freeIn } from "./lifting.ts";
import type { Destination, Routine } from "./routine.ts";
import { tailsOf } from "./several.ts";
import type { Unit } from "./unit.ts";

/** Ordinary code never lies this deep, and a browser's worker has room for it. */
const DEEPEST = 100;

export function isTooDeep({ depth }: Unit): boolean {
  return depth > DEEPEST;
}

/** Sends the value of `body` to `to` by a call, if it is too deep to compile. Gives whether it was. */
export function outline(body: Expression, to: Destination, routine: Routine): boolean {
  const { unit } = routine;
  if (!isTooDeep(unit) || body.kind === "quoted" || body.kind === "reference" || mayRetreat(body))
    return false;
  const lambda: Lambda = { kind: "lambda", name: undefined, params: [], body, span: body.span };
  const passed = [...new Set(freeIn(lambda, unit))];
  unit.outlined.push(() => compileLifted(lambda, routine, passed));
  const code = `${unit.nameOf(lambda)}(${passed.map((variable) => routine.use(variable))})`;
  if (routine.origin.isBrief) unit.callCounts.set(lambda, 1);
  if (isBrief(lambda, unit)) routine.give(to, code);
  else routine.call(to, code);
  return true;
}

export function compileOutlined({ outlined }: Unit): void {
  for (let compile = outlined.pop(); compile; compile = outlined.pop()) compile();
}

/** A retreat is a jump, which must stay in the function of its attempt. */
function mayRetreat(expression: Expression): boolean {
  const pending = [expression];
  for (let next = pending.pop(); next; next = pending.pop()) {
    if (next.kind === "retreat") return true;
    for (const tail of next.kind === "attempt" ? [next.otherwise] : tailsOf(next))
      pending.push(tail);
  }
  return false;
}
