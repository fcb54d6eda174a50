/** What the teaching levels allow of a call, and of a function's name. */
import type { Primitive } from "../values/primitive.ts";
import { SourceError } from "../values/problem.ts";
import { expectsArguments } from "../values/procedure.ts";
import type { Binding } from "./binding.ts";
import { type Datum, describe, type ListDatum } from "./datum.ts";
import type { Entry } from "./entry.ts";
import { formError } from "./form.ts";
import { isBelow, isLevel } from "./level.ts";
import type { Dialect, Scope } from "./scope.ts";

export const EXPECTED_FUNCTION = "expected a function after the open parenthesis";

/** The other teachpacks provide plain functions, which even a beginner can pass around. */
const GUARDED_TEACHPACKS = ["2htdp/image", "2htdp/universe"];

/** Can `binding` only be called, and not passed around? */
export function isFirstOrder(binding: Binding | undefined, { language }: Dialect): boolean {
  if (!isBelow(language, "isl")) return false;
  if (binding?.kind === "variable") return binding.firstOrderArity !== undefined;
  if (binding?.kind !== "primitive") return false;
  const homes = [(binding as Primitive & Partial<Entry>).in ?? []].flat();
  if (homes.some((home) => isLevel(home) || GUARDED_TEACHPACKS.includes(home))) return true;
  return binding.params.some(({ takesFunction }) => takesFunction);
}

/** Throws if the module's level does not allow the call `datum`, whose first item means `binding`. */
export function checkCall(datum: ListDatum, binding: Binding | undefined, scope: Scope): void {
  const head = datum.items[0];
  const found = wrongCallee(datum, binding, scope);
  if (found)
    throw new SourceError(
      `function call: ${EXPECTED_FUNCTION}, but ${found}`,
      (head ?? datum).span,
    );
  if (binding?.kind !== "variable" || !isFirstOrder(binding, scope.dialectOf(head as Datum)))
    return;
  const arity = binding.firstOrderArity as number;
  const count = datum.items.length - 1;
  if (arity !== count) throw formError(datum, expectsArguments(arity, count));
}

/** What stands after the open parenthesis, if the level will not take it for a function. */
function wrongCallee(
  datum: ListDatum,
  binding: Binding | undefined,
  scope: Scope,
): string | undefined {
  const head = datum.items[0];
  const { level } = scope.dialectOf(datum);
  if (!level) return undefined;
  if (!head) return "nothing's there";
  if (head.kind !== "identifier")
    return isBelow(level, "isl+") ? `found ${describe(head)}` : undefined;
  if (binding?.kind === "constant" && typeof binding.value === "boolean")
    return `found ${binding.name}`;
  const isVariable =
    binding?.kind === "variable"
      ? binding.firstOrderArity === undefined &&
        binding.owner === scope.context &&
        !binding.isDoubtful
      : binding?.kind === "form" && binding.isVariable;
  return isVariable && isBelow(level, "isl") ? "found a variable" : undefined;
}
