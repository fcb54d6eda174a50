/**
 * Recursion unrolling. V8 never inlines a function into itself, so a short recursive routine is given
 * a copy, and each of the two calls the other.
 */
import { forEachStep, type Routine, rewriteSteps, type Step, type Suspendable } from "../ir.ts";

/** V8 would not inline a routine with many more steps than this. */
const MOST_STEPS = 16;

export function unrolled(routine: Routine): Routine[] {
  const { name, body } = routine;
  let size = 0;
  let recurses = false;
  forEachStep(body, (step) => {
    size++;
    recurses ||= isCallOf(name, step);
  });
  if (!recurses || size > MOST_STEPS) return [routine];

  const copy: Routine = { ...routine, name: `${name}u`, original: name };
  const callCopy = (step: Step): Step =>
    isCallOf(name, step) ? { ...step, value: { ...step.value, routine: copy.name } } : step;
  return [{ ...routine, body: rewriteSteps(body, (steps) => steps.map(callCopy)) }, copy];
}

function isCallOf(
  name: string,
  step: Step,
): step is Suspendable & { value: { kind: "known-call" } } {
  return step.kind === "call" && step.value.kind === "known-call" && step.value.routine === name;
}
