/**
 * Turns a routine's tail calls of itself into jumps. `(cons item (self ...))` becomes a jump too, and
 * its list then grows at the end (tail recursion modulo cons).
 */
import { isBuiltIn } from "../../values/primitive.ts";
import {
  type Again,
  type Operation,
  type PrimitiveCall,
  type Routine,
  rewriteSteps,
  type Step,
} from "../ir.ts";

export function withLoops(routine: Routine): Routine {
  if (routine.isBounded) return routine;
  return { ...routine, body: rewriteSteps(routine.body, (steps) => endInLoop(steps, routine)) };
}

function endInLoop(steps: readonly Step[], routine: Routine): readonly Step[] {
  const last = steps.at(-1);
  if (last?.kind !== "return") return steps;
  const { value } = last;
  if (isCallOf(routine, value)) return steps.with(-1, { kind: "again", value });
  return (value.kind === "primitive-call" && consInLoop(steps, value, routine)) || steps;
}

function isCallOf({ name }: Routine, value: Operation): value is Again["value"] {
  return (value.kind === "known-call" || value.kind === "closure-call") && value.routine === name;
}

/** `steps` end by returning `cons`. It can be a loop if the step before that computes its rest. */
function consInLoop(
  steps: readonly Step[],
  cons: PrimitiveCall,
  routine: Routine,
): Step[] | undefined {
  const { primitive, args } = cons;
  const [item, rest] = args;
  if (primitive.name !== "cons" || !isBuiltIn(primitive) || args.length !== 2) return undefined;
  // The list's end is checked for multiple values when the loop ends.
  const check = steps.at(-2);
  const at = check?.kind === "expect-one" && check.value === rest ? -3 : -2;
  const call = steps.at(at);
  if (call?.kind !== "call" || call.target !== rest || item === rest) return undefined;
  if (!isCallOf(routine, call.value)) return undefined;
  return [...steps.slice(0, at), { kind: "again", value: call.value, cons }];
}
