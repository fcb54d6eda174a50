/**
 * Most constants, tests and interactions are only nests of calls on literals and top-level names.
 * They run once, and would take far longer to compile than to run, so they are interpreted.
 */

import { Cells, usedTooEarly } from "../runtime/cells.ts";
import type { Machine } from "../runtime/machine.ts";
import {
  type Call,
  type Definition,
  type Expression,
  expanded,
  type Reference,
  type Test,
} from "../syntax/tree.ts";
import { anonymous, isSuspended, type Result, unpack } from "../values/procedure.ts";
import type { Span } from "../values/span.ts";
import { MultipleValues, type Value, VOID } from "../values/value.ts";
import { isTopLevel } from "./analysis/storage.ts";

/** Interpreting an expression recurses on its nesting. */
const DEEPEST = 100;

/** An expression that passes a primitive as a value is compiled, since that gives the primitive faster code. */
export function isInterpretable(written: Expression, depth = 0): boolean {
  const expression = expanded(written);
  switch (expression.kind) {
    case "quoted":
      return true;
    case "reference": {
      const { target } = expression;
      return target.kind === "constant" || (target.kind === "variable" && isTopLevel(target));
    }
    case "call": {
      const { callee, args, keywords } = expression;
      const isPrimitive = callee.kind === "reference" && callee.target.kind === "primitive";
      const isInterpretablePart = (part: Expression): boolean => isInterpretable(part, depth + 1);
      if (keywords || depth === DEEPEST) return false;
      return (isPrimitive || isInterpretablePart(callee)) && args.every(isInterpretablePart);
    }
    default:
      return false;
  }
}

/** Hands the value of `expression` to `show`. */
export function interpretExpression(
  machine: Machine,
  expression: Expression,
  show: (value: Value) => void,
): Result {
  return machine.after(evaluate(machine, expression), (value) => {
    blame(machine, expression.span);
    show(value);
    return VOID;
  });
}

export function interpretDefinition(
  machine: Machine,
  { variable, value, span }: Definition,
): Result {
  return machine.after(evaluate(machine, value), (result) => {
    if (!variable.owner.level) checkIsOne(machine, result, span);
    machine.state(Cells).of(variable).value = result;
    return VOID;
  });
}

export function interpretTest(machine: Machine, { check, operands, span }: Test): Result {
  const thunks = operands.map((each) => anonymous(0, () => evaluate(machine, each)));
  blame(machine, span);
  return machine.callPrimitive(check, thunks);
}

function evaluate(machine: Machine, written: Expression): Result {
  const expression = expanded(written);
  if (expression.kind === "quoted") return expression.value;
  if (expression.kind === "reference") return lookUp(machine, expression);
  return finishCall(machine, expression as Call, []);
}

/** `values` has those of the first parts of `call`. After a suspension, the next one's is `known`. */
function finishCall(machine: Machine, call: Call, values: Value[], known?: Value): Result {
  for (; values.length <= call.args.length; known = undefined) {
    const part = values.length === 0 ? call.callee : (call.args[values.length - 1] as Expression);
    const value = known === undefined ? evaluate(machine, part) : known;
    if (isSuspended(value))
      return machine.later((next) => finishCall(machine, call, [...values], next), values);
    checkIsOne(machine, value, part.span);
    values.push(value);
  }
  blame(machine, call.span);
  return machine.apply(values.shift() as Value, values);
}

function checkIsOne(machine: Machine, value: Value, span: Span): void {
  if (!(value instanceof MultipleValues)) return;
  blame(machine, span);
  unpack(value, 1);
}

function lookUp(machine: Machine, { target, span }: Reference): Value {
  if (target.kind === "constant") return target.value;
  if (target.kind === "primitive") return machine.procedureOf(target);
  const { value } = machine.state(Cells).of(target);
  if (value !== undefined) return value;
  blame(machine, span);
  throw usedTooEarly(target);
}

function blame(machine: Machine, span: Span): void {
  machine.site = machine.sites.push({ span, within: undefined }) - 1;
}
