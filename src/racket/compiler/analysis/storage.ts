/** Where a variable is kept. */
import type { Variable } from "../../syntax/binding.ts";
import type { Unit } from "../unit.ts";

export function isTopLevel({ place }: Variable): boolean {
  return place === "module" || place === "interaction";
}

/**
 * Closures copy what they capture, so a variable that can change is shared through a cell. For a
 * field, its object serves as the cell.
 */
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
