/** An atom is a name or a literal: code that can be repeated freely, since its value is settled. */
import type { Expression } from "../syntax/tree.ts";
import type { Value } from "../values/value.ts";
import { knownPrimitive } from "./known.ts";
import { primitiveValue } from "./primitives.ts";
import type { Routine } from "./routine.ts";
import { mayGiveSeveral } from "./several.ts";
import type { Unit } from "./unit.ts";
import { isInCell } from "./variables.ts";

/** Evaluates `expression` now, and gives an atom for its one value. */
export function atom(expression: Expression, routine: Routine): string {
  return checkedAsOne(resultsAtom(expression, routine), expression, routine);
}

/** Refuses several values in the atom `result`, if `expression` could have given them. */
export function checkedAsOne(result: string, expression: Expression, routine: Routine): string {
  if (routine.unit.meetsSeveralValues && mayGiveSeveral(expression, routine.unit)) {
    const refusal = routine.blaming(expression.span, `unpack(${result},1)`);
    routine.do(`if(${result} instanceof MultipleValues)${refusal}`);
  }
  return result;
}

/** Like `atom`, where any number of values will do. */
export function resultsAtom(expression: Expression, routine: Routine): string {
  const ready = readyAtom(expression, routine);
  if (ready !== undefined) {
    routine.mark(expression.span);
    return ready;
  }
  const temporary = routine.temporary();
  routine.compile(expression, temporary);
  return temporary;
}

/** The atom for `expression`, if it takes no steps to evaluate. */
export function readyAtom(expression: Expression, routine: Routine): string | undefined {
  const { unit } = routine;
  if (expression.kind === "quoted") return literal(expression.value, unit);
  if (expression.kind !== "reference") return undefined;
  const primitive = knownPrimitive(expression, unit);
  if (primitive) return primitiveValue(primitive, unit);
  const { target } = expression;
  if (target.kind === "constant") return literal(target.value, unit);
  return target.kind === "variable" && !isInCell(target, unit) ? routine.use(target) : undefined;
}

function literal(value: Value, unit: Unit): string {
  if (typeof value === "number") return `(${value})`;
  return value === null || typeof value === "boolean" ? `${value}` : unit.constant(value);
}
