/** Operands. Each is evaluated into an atom: a variable or a constant. */
import type { Expression } from "../../syntax/tree.ts";
import type { Span } from "../../values/span.ts";
import { knownPrimitive } from "../analysis/known.ts";
import { mayGiveMultipleValues } from "../analysis/multiple-values.ts";
import { isInCell } from "../analysis/storage.ts";
import { type Atom, constant } from "../ir.ts";
import type { Builder } from "./builder.ts";

/** Evaluates `expression` now, and gives an atom for its one value. */
export function atom(expression: Expression, builder: Builder): Atom {
  const value = resultsAtom(expression, builder);
  expectOne(value, expression, builder);
  return value;
}

/** Refuses multiple values in `value`, if `expression` could have given them. */
export function expectOne(
  value: Atom,
  expression: Expression,
  builder: Builder,
  blamed: Span = expression.span,
): void {
  if (mayGiveMultipleValues(expression, builder.unit))
    builder.add({ kind: "expect-one", value, site: builder.siteAt(blamed) });
}

/** Like `atom`, where any number of values will do. */
export function resultsAtom(expression: Expression, builder: Builder): Atom {
  const ready = readyAtom(expression, builder);
  if (ready) {
    builder.mark(expression.span);
    return ready;
  }
  const temporary = builder.temporary();
  builder.lower(expression, temporary);
  return temporary;
}

/** The atom for `expression`, if it takes no steps to evaluate. */
export function readyAtom(expression: Expression, builder: Builder): Atom | undefined {
  const { unit } = builder;
  if (expression.kind === "quoted") return constant(expression.value);
  if (expression.kind !== "reference") return undefined;
  const primitive = knownPrimitive(expression, unit);
  if (primitive) return { kind: "primitive", primitive };
  const { target } = expression;
  if (target.kind === "constant") return constant(target.value);
  return target.kind === "variable" && !isInCell(target, unit) ? builder.use(target) : undefined;
}
