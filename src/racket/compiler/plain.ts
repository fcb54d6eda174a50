/** Interactions such as `(press 'red)`, which take far longer to compile than to carry out. */
import type { Machine } from "../runtime/machine.ts";
import type { Module } from "../syntax/module.ts";
import { type Expression, expanded } from "../syntax/tree.ts";
import { isSuspended, type Result } from "../values/procedure.ts";
import { type Value, VOID } from "../values/value.ts";

type Operand = (machine: Machine) => Value;
type Plain = (machine: Machine, show: (value: Value) => void) => Result;

/** What runs `module`, if it is an interaction of one literal or built-in, or of one call of such. */
export function plainInteraction({ statements, scope }: Module): Plain | undefined {
  const [only, other] = statements;
  if (!scope.context.isInteractive || only?.kind !== "evaluate" || other) return undefined;
  const expression = expanded(only.expression);
  const isCall = expression.kind === "call" && !expression.keywords;
  const operands = (isCall ? [expression.callee, ...expression.args] : [expression]).map(operandOf);
  if (!operands.every((operand) => operand !== undefined)) return undefined;
  return (machine, show) => {
    const [first, ...args] = operands.map((operand) => operand(machine)) as [Value, ...Value[]];
    const site = machine.sites.push({ span: expression.span, within: undefined }) - 1;
    const finish = (value: Value): Value => {
      machine.site = site;
      show(value);
      return VOID;
    };
    machine.site = site;
    const result = isCall ? machine.apply(first, args) : first;
    return isSuspended(result) ? machine.later(finish) : finish(result);
  };
}

function operandOf(written: Expression): Operand | undefined {
  const expression = expanded(written);
  if (expression.kind === "quoted") return () => expression.value;
  if (expression.kind !== "reference") return undefined;
  const { target } = expression;
  if (target.kind === "constant") return () => target.value;
  return target.kind === "primitive" ? (machine) => machine.procedureOf(target) : undefined;
}
