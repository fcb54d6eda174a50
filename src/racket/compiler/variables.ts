/** How variables are held, read and written. */
import type { Variable } from "../syntax/binding.ts";
import type { Span } from "../values/span.ts";
import type { Routine } from "./routine.ts";
import type { Unit } from "./unit.ts";

export function isTopLevel({ place }: Variable): boolean {
  return place === "module" || place === "interaction";
}

/** Closures copy what they capture, so a variable that can change is shared through a cell. For a field, its object serves as one. */
export function isInCell(variable: Variable, unit: Unit): boolean {
  return isTopLevel(variable) || variable.assigned || !!variable.slot || unit.early.has(variable);
}

export function mayBeUndefined(variable: Variable, unit: Unit): boolean {
  return (
    variable.place === "interaction" ||
    !!variable.slot ||
    unit.pending.has(variable) ||
    unit.early.has(variable)
  );
}

/** Code that stands for `variable`, and can be assigned to. */
export function placeOf(variable: Variable, routine: Routine): string {
  if (isTopLevel(variable)) return `${routine.unit.cell(variable)}.value`;
  if (variable.slot)
    return `${routine.use(variable.slot.object)}[${routine.use(variable.slot.key)}]`;
  return routine.use(variable) + (isInCell(variable, routine.unit) ? ".value" : "");
}

export function checkDefined(
  variable: Variable,
  span: Span,
  routine: Routine,
  error: "usedTooEarly" | "assignedTooEarly" = "usedTooEarly",
): void {
  if (!mayBeUndefined(variable, routine.unit)) return;
  const isEmpty = `${placeOf(variable, routine)}===undefined`;
  routine.failIf(isEmpty, span, `${error}(${routine.unit.constant(variable)})`);
}

export function store(variable: Variable, code: string, routine: Routine): void {
  const place = placeOf(variable, routine);
  if (isInCell(variable, routine.unit)) routine.do(`${place}=${code}`);
  else routine.give(place, code);
}
