/**
 * A nest of arithmetic on variables and literals. If its variables all turn out to be inexact, it
 * is computed in JavaScript's doubles, and only its final result is allocated.
 */
import type { Call, Expression } from "../syntax/tree.ts";
import { fitsDouble } from "../values/numbers/arithmetic.ts";
import { isExact, isReal, toDouble } from "../values/numbers/index.ts";
import type { Value } from "../values/value.ts";
import { knownPrimitive } from "./known.ts";
import type { Routine } from "./routine.ts";
import { placeOf } from "./variables.ts";

/** Each nest inside a formula is tried again if the whole fails, so this bounds the code's size. */
const MOST_OPERATIONS = 12;
const OPERATORS = new Set(["+", "-", "*", "/"]);

/** Code for a double, and whether the number that it stands for is exact. */
interface Term {
  readonly code: string;
  readonly isExact: boolean;
}

/** The shortcut for `call`, if it is a formula with more than one operation. */
export function formulaShortcut(
  call: Call,
  routine: Routine,
): { guard: string; value: string } | undefined {
  // Coverage must hear of each operand.
  if (routine.unit.points) return undefined;
  const formula = new Formula(routine);
  const term = formula.termOf(call);
  if (!term || formula.operations < 2 || formula.variables.size === 0) return undefined;
  // Unlike an atom, the place of a variable that is not yet defined holds `undefined`.
  const guards = Array.from(formula.variables, (place) => `${place}?.constructor===Flonum`);
  return { guard: guards.join("&&"), value: `new Flonum(${term.code})` };
}

class Formula {
  readonly variables = new Set<string>();
  operations = 0;

  constructor(private readonly routine: Routine) {}

  termOf(expression: Expression): Term | undefined {
    if (expression.kind === "call") return this.operation(expression);
    if (expression.kind === "quoted") return literal(expression.value);
    if (expression.kind !== "reference") return undefined;
    const { target } = expression;
    if (target.kind === "constant") return literal(target.value);
    if (target.kind !== "variable" || knownPrimitive(expression, this.routine.unit))
      return undefined;
    const place = placeOf(target, this.routine);
    this.variables.add(place);
    return { code: `${place}.value`, isExact: false };
  }

  private operation({ callee, args, keywords }: Call): Term | undefined {
    const isBuiltIn = callee.kind === "reference" && callee.target.kind === "primitive";
    const name = isBuiltIn && !keywords ? callee.target.name : "";
    const isUnary = args.length === 1 && (name === "sqr" || name === "-");
    if (!(isUnary || (args.length > 1 && OPERATORS.has(name)))) return undefined;
    this.operations += isUnary ? 1 : args.length - 1;
    if (this.operations > MOST_OPERATIONS) return undefined;

    const terms = args.map((arg) => this.termOf(arg));
    if (!terms.every((term) => term !== undefined)) return undefined;
    // An operation on exact numbers alone must be done exactly.
    if (terms.slice(0, 2).every((term) => term.isExact)) return undefined;
    const codes = terms.map(({ code }) => code);
    if (!isUnary) return { code: `(${codes.join(name)})`, isExact: false };
    return { code: name === "-" ? `(-${codes})` : `((x=${codes})*x)`, isExact: false };
  }
}

/** An exact 0 is left out, since it keeps a product exact. */
function literal(value: Value): Term | undefined {
  if (!isReal(value) || value === 0 || !fitsDouble(value)) return undefined;
  const double = toDouble(value);
  return { code: `(${Object.is(double, -0) ? "-0" : double})`, isExact: isExact(value) };
}
