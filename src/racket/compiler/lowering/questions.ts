/** Expressions whose only use is to choose what happens next. */

import type { Expression } from "../../syntax/tree.ts";
import { givesBoolean, knownPrimitive } from "../analysis/known.ts";
import { constant, type Operation } from "../ir.ts";
import { atom } from "./atoms.ts";
import type { Builder } from "./builder.ts";
import { primitiveCall } from "./calls.ts";

/**
 * The value of `question`, as an operation that must be used once and at once. If `strict` names a
 * form, that form insists on a boolean.
 */
export function answerTo(
  question: Expression,
  strict: string | undefined,
  builder: Builder,
): Operation {
  if (question.kind === "call" && !question.keywords) {
    const primitive = knownPrimitive(question.callee, builder.unit);
    if (primitive && givesBoolean(primitive)) {
      builder.mark(question.span);
      return primitiveCall(primitive, question, builder);
    }
  }
  const value = atom(question, builder);
  const isChecked = (question.kind === "and" || question.kind === "or") && question.strict;
  if (strict && !isChecked) {
    builder.when({ kind: "is-boolean", args: [value] }, false, () =>
      builder.fail(question.span, "notABoolean", constant(strict), value),
    );
  }
  return value;
}
