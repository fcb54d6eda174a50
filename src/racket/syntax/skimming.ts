/**
 * Racket's expander looks at the outside of some forms before it goes into earlier ones. Doing
 * the same makes posn report the same one of a file's mistakes.
 */
import type { Binding } from "./binding.ts";
import type { Datum } from "./datum.ts";
import { parseExpression, parseForm, resolve } from "./expression.ts";
import { isBelow } from "./level.ts";
import { checkCall } from "./restrictions.ts";
import type { Scope } from "./scope.ts";

function leadingBinding(datum: Datum, scope: Scope): Binding | undefined {
  return scope.lookup(datum.kind === "list" ? datum.items[0] : datum);
}

/** Checks an expression that stands among definitions, as far as Racket does in its first pass. */
export function checkEarly(datum: Datum, scope: Scope): void {
  const binding = leadingBinding(datum, scope);
  const isEarly =
    binding?.kind === "form"
      ? binding.isCheckedEarly || (binding.declare ?? binding.splice) !== undefined
      : binding?.kind === "struct" ||
        binding?.kind === "constant" ||
        isBelow(scope.context.language, "asl");
  // A constant is not known to be one until all definitions have been read.
  const isConstant = binding?.kind === "variable" && binding.firstOrderArity === undefined;
  if (isEarly && !isConstant) checkOutermost(datum, scope);
}

/** Throws if the outermost form of `datum` is wrong. A name that is not bound yet is let pass. */
export function checkOutermost(datum: Datum, scope: Scope): void {
  const binding = leadingBinding(datum, scope);
  if (datum.kind !== "list") {
    if (binding && !(binding.kind === "form" && binding.macro)) parseExpression(datum, scope);
  } else if (binding?.kind === "form") {
    if (binding.reserved || binding.declare || binding.splice || binding.isCheckedEarly)
      parseForm(binding, datum, scope.skimming(), undefined);
  } else {
    const [head] = datum.items;
    checkCall(datum, binding, scope);
    if (binding?.kind === "struct" && head?.kind === "identifier") resolve(head, scope, "function");
  }
}
