/**
 * Most constants, tests and interactions are plain: nests of calls on literals and top-level names.
 * They run once, and take far longer to compile than to carry out, so they are carried out from the tree.
 */
import { Cells, usedTooEarly } from "../runtime/cells.ts";
import type { Machine, Task } from "../runtime/machine.ts";
import {
  type Call,
  type Definition,
  type Expression,
  expanded,
  type Reference,
  type Test,
} from "../syntax/tree.ts";
import { exactly, Procedure, type Result, type Signature, unpack } from "../values/procedure.ts";
import type { Span } from "../values/span.ts";
import { MultipleValues, type Value, VOID } from "../values/value.ts";
import { isTopLevel } from "./variables.ts";

const THUNK: Signature = { name: undefined, arity: exactly(0) };

/** A primitive may only be called. One that is passed on is worth compiling, for its direct code. */
export function isPlain(written: Expression): boolean {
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
      return !keywords && (isPrimitive || isPlain(callee)) && args.every(isPlain);
    }
    default:
      return false;
  }
}

/** Hands the value of the plain `expression` to `show`. */
export function* showPlain(
  machine: Machine,
  expression: Expression,
  show: (value: Value) => void,
): Task {
  const value = yield* evaluate(machine, expression);
  blame(machine, expression.span);
  show(value);
  return VOID;
}

/** Runs a definition whose value is plain. */
export function* definePlain(machine: Machine, { variable, value, span }: Definition): Task {
  const result = yield* evaluate(machine, value);
  if (result instanceof MultipleValues && !variable.owner.level) {
    blame(machine, span);
    unpack(result, 1);
  }
  machine.state(Cells).of(variable).value = result;
  return VOID;
}

/** Runs the statement `test`, whose operands are plain. */
export function declarePlainTest(machine: Machine, { check, operands, span }: Test): Result {
  const thunks = operands.map(
    (operand) => new Procedure(0, () => machine.perform(evaluate(machine, operand)), THUNK),
  );
  blame(machine, span);
  return machine.callPrimitive(check, thunks);
}

function* evaluate(machine: Machine, written: Expression): Task {
  const expression = expanded(written);
  if (expression.kind === "quoted") return expression.value;
  if (expression.kind === "reference") return lookUp(machine, expression);
  const { callee, args, span } = expression as Call;
  const values = yield* evaluateAll(machine, [callee, ...args]);
  blame(machine, span);
  return yield applyAndEmpty(machine, values);
}

function* evaluateAll(machine: Machine, operands: readonly Expression[]): Task<Value[]> {
  const values: Value[] = [];
  for (const operand of operands) {
    const value = yield* evaluate(machine, operand);
    if (value instanceof MultipleValues) {
      blame(machine, operand.span);
      unpack(value, 1);
    }
    values.push(value);
  }
  return values;
}

/** A waiting generator keeps alive whatever it has seen, such as the start of a long stream. */
function applyAndEmpty(machine: Machine, values: Value[]): Result {
  return machine.apply(values.shift() as Value, values.splice(0));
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
