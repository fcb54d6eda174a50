/**
 * Redundant check elimination. In the branch where a structure's predicate has held of a variable,
 * that structure's selectors need not check the variable again.
 */
import type { StructType } from "../../values/struct.ts";
import type { Atom, Operation, PrimitiveCall, Routine, Step } from "../ir.ts";

/** That `variable` holds an instance of `type`, and the facts that were known before it. */
interface Fact {
  readonly variable: Atom;
  readonly type: StructType;
  readonly earlier: Fact | undefined;
}

export function withoutRepeatedChecks(routine: Routine): Routine {
  return { ...routine, body: simplify(routine.body, undefined) };
}

function simplify(steps: readonly Step[], atStart: Fact | undefined): Step[] {
  let known = atStart;
  return steps.map((step): Step => {
    switch (step.kind) {
      case "block":
        return { ...step, steps: simplify(step.steps, known) };
      case "when": {
        const ifTrue = learn(step.value, known);
        const inside = simplify(step.steps, step.truth ? ifTrue : known);
        if (!step.truth) known = ifTrue;
        return { ...step, steps: inside };
      }
      case "compute":
      case "return": {
        const { value } = step;
        if (value.kind !== "primitive-call" || !isProven(value, known)) return step;
        return { ...step, value: { ...value, isUnchecked: true } };
      }
      default:
        return step;
    }
  });
}

/** What is known once `test` has come out true. */
function learn(test: Operation, earlier: Fact | undefined): Fact | undefined {
  if (test.kind !== "primitive-call" || test.primitive.struct?.operation.role !== "test")
    return earlier;
  const [variable] = test.args;
  if (variable?.kind !== "local" || variable.isTemporary) return earlier;
  return { variable, type: test.primitive.struct.type, earlier };
}

function isProven(call: PrimitiveCall, known: Fact | undefined): boolean {
  const { struct } = call.primitive;
  if (struct?.operation.role !== "get" && struct?.operation.role !== "set") return false;
  for (let fact = known; fact; fact = fact.earlier) {
    if (fact.variable === call.args[0] && fact.type === struct.type) return true;
  }
  return false;
}
