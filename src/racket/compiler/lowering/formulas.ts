/**
 * A formula is a nest of arithmetic on variables and literals. If its variables all turn out to be
 * inexact, it is computed in JavaScript's doubles, and only its final result is allocated.
 */
import type { Variable } from "../../syntax/binding.ts";
import type { Call, Expression } from "../../syntax/tree.ts";
import { fitsDouble } from "../../values/numbers/arithmetic.ts";
import { isExact, isReal } from "../../values/numbers/index.ts";
import type { Value } from "../../values/value.ts";
import { knownPrimitive } from "../analysis/known.ts";
import { constant, type Formula, type Operation } from "../ir.ts";
import type { Builder } from "./builder.ts";
import { placeOf } from "./variables.ts";

/** A formula's fallback code has a formula for each of its parts, so this bounds the code's size. */
const MOST_OPERATIONS = 12;
const OPERATORS = new Set(["+", "-", "*", "/"]);

/** `call` as a formula, if it has more than one operation, and the test of whether that applies. */
export function formulaOf(
  call: Call,
  builder: Builder,
): { guard: Operation; value: Operation } | undefined {
  // Coverage marks each operand as reached, and a formula has no steps for its operands.
  if (builder.unit.points) return undefined;
  const variables = new Set<Variable>();
  let operations = 0;

  function termOf(expression: Expression): Operation | undefined {
    if (expression.kind === "call") return operationOf(expression);
    if (expression.kind === "quoted") return literal(expression.value);
    if (expression.kind !== "reference") return undefined;
    const { target } = expression;
    if (target.kind === "constant") return literal(target.value);
    if (target.kind !== "variable" || knownPrimitive(expression, builder.unit)) return undefined;
    variables.add(target);
    return placeOf(target, builder);
  }

  function operationOf({ callee, args: operands, keywords }: Call): Formula | undefined {
    const isBuiltIn = callee.kind === "reference" && callee.target.kind === "primitive";
    const name = isBuiltIn && !keywords ? callee.target.name : "";
    const isUnary = operands.length === 1 && (name === "sqr" || name === "-");
    if (!(isUnary || (operands.length > 1 && OPERATORS.has(name)))) return undefined;
    operations += isUnary ? 1 : operands.length - 1;
    if (operations > MOST_OPERATIONS) return undefined;

    const args = operands.map(termOf);
    if (!args.every((term) => term !== undefined)) return undefined;
    // An operation on exact numbers alone must be done exactly.
    if (args.slice(0, 2).every(isExactLiteral)) return undefined;
    return { kind: "formula", operator: name as Formula["operator"], args };
  }

  const value = operationOf(call);
  if (!value || operations < 2 || variables.size === 0) return undefined;
  const places = Array.from(variables, (variable) => placeOf(variable, builder));
  return { guard: { kind: "are-flonums", args: places }, value };
}

/** An exact 0 is left out, since it keeps a product exact. */
function literal(value: Value): Operation | undefined {
  return isReal(value) && value !== 0 && fitsDouble(value) ? constant(value) : undefined;
}

function isExactLiteral(term: Operation): boolean {
  return term.kind === "constant" && isExact(term.value as never);
}
