/** Reading and writing variables. */
import type { Variable } from "../../syntax/binding.ts";
import type { Span } from "../../values/span.ts";
import { isInCell, isTopLevel, mayBeUndefined } from "../analysis/storage.ts";
import { constant, type Local, type Operation, type Place } from "../ir.ts";
import type { Builder } from "./builder.ts";

/** What holds the value of `variable`. */
export function placeOf(variable: Variable, builder: Builder): Place | Local {
  const { slot } = variable;
  if (isTopLevel(variable)) return { kind: "content", args: [{ kind: "global", variable }] };
  if (slot) return { kind: "slot", args: [builder.use(slot.object), builder.use(slot.key)] };
  const local = builder.use(variable);
  return isInCell(variable, builder.unit) ? { kind: "content", args: [local] } : local;
}

export function checkDefined(
  variable: Variable,
  span: Span,
  builder: Builder,
  error: "usedTooEarly" | "assignedTooEarly" = "usedTooEarly",
): void {
  if (!mayBeUndefined(variable, builder.unit)) return;
  builder.when({ kind: "is-undefined", args: [placeOf(variable, builder)] }, true, () =>
    builder.fail(span, error, constant(variable)),
  );
}

export function store(variable: Variable, value: Operation, builder: Builder): void {
  const place = placeOf(variable, builder);
  if (place.kind === "local") builder.give(place, value);
  else builder.add({ kind: "store", place, value });
}

/**
 * Gives `variable` its first value. A local one gets its cell only now, unless it is used early, so
 * that a continuation which enters its definition again makes a new variable.
 */
export function initialize(variable: Variable, value: Operation, builder: Builder): void {
  const hasPlace = isTopLevel(variable) || variable.slot || builder.unit.early.has(variable);
  if (hasPlace || !variable.assigned) store(variable, value, builder);
  else builder.give(builder.use(variable), { kind: "new-cell", args: [value] });
}
