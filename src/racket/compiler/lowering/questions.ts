/** Expressions whose only use is to choose what happens next. */

import { type Expression, expanded, type If, type Logic } from "../../syntax/tree.ts";
import { anything } from "../../values/contract.ts";
import { isBuiltIn } from "../../values/primitive.ts";
import { givesBoolean, knownPrimitive } from "../analysis/known.ts";
import { constant, type Operation } from "../ir.ts";
import { atom } from "./atoms.ts";
import type { Builder } from "./builder.ts";
import { primitiveCall } from "./calls.ts";
import { isTooDeep } from "./outlining.ts";

/** If `strict` names a form, that form insists on a boolean. */
type Strictness = string | undefined;

/** Adds the steps of `branch`, which must not run off their end, for when `question` is true. */
export function ask(
  question: Expression,
  strict: Strictness,
  builder: Builder,
  branch: () => void,
): void {
  if (expanded(question).kind === "call" && !negated(question, builder)) {
    builder.when(answerTo(question, strict, builder), true, branch);
    return;
  }
  builder.block((skip) => {
    exitIf(false, question, strict, skip, builder);
    branch();
  });
}

/**
 * Leaves the block `label` if `question` comes out as `truth`. An `and`, `or`, `not` or `if` becomes
 * jumps, which lets V8 carry what each test showed into the branch.
 */
function exitIf(
  truth: boolean,
  written: Expression,
  strict: Strictness,
  label: string,
  builder: Builder,
): void {
  const question = expanded(written);
  const opposite = negated(question, builder);
  builder.unit.depth++;
  if (builder.unit.points || isTooDeep(builder.unit)) {
    // Coverage must hear of each part, as it does when they are lowered for their values.
    exitByValue(truth, written, strict, label, builder);
  } else if (question.kind === "quoted" && !strict) {
    if ((question.value !== false) === truth) builder.exit(label);
  } else if (opposite) {
    exitIf(!truth, opposite, undefined, label, builder);
  } else if (isLogic(question) && (question.strict || !strict)) {
    exitByLogic(truth, question, label, builder);
  } else if (question.kind === "if" && !strict) {
    exitByIf(truth, question, label, builder);
  } else {
    exitByValue(truth, written, strict, label, builder);
  }
  builder.unit.depth--;
}

function exitByValue(
  truth: boolean,
  question: Expression,
  strict: Strictness,
  label: string,
  builder: Builder,
): void {
  builder.withTemporaries(() => {
    builder.when(answerTo(question, strict, builder), truth, () => builder.exit(label));
  });
}

function exitByLogic(truth: boolean, logic: Logic, label: string, builder: Builder): void {
  const { kind, operands, strict } = logic;
  const deciding = kind === "or";
  const askEach = (ifDecided: string): void => {
    for (const operand of operands.slice(0, -1))
      exitIf(deciding, operand, strict, ifDecided, builder);
    exitIf(truth, operands.at(-1) as Expression, strict, label, builder);
  };
  if (truth === deciding) askEach(label);
  else builder.block(askEach);
}

function exitByIf(truth: boolean, choice: If, label: string, builder: Builder): void {
  builder.block((done) => {
    ask(choice.question, choice.strict, builder, () => {
      exitIf(truth, choice.consequent, undefined, label, builder);
      builder.exit(done);
    });
    exitIf(truth, choice.alternative, undefined, label, builder);
  });
}

function isLogic(question: Expression): question is Logic {
  return (question.kind === "and" || question.kind === "or") && question.operands.length > 0;
}

/** The operand of `question`, if that is a call of the `not` which takes any value. */
function negated(question: Expression, { unit }: Builder): Expression | undefined {
  if (question.kind !== "call" || question.keywords || question.args.length !== 1) return undefined;
  const primitive = knownPrimitive(question.callee, unit);
  const isNot =
    primitive?.name === "not" && isBuiltIn(primitive) && primitive.params[0] === anything;
  return isNot ? question.args[0] : undefined;
}

/** The value of `question`, as an operation that must be used once and at once. */
export function answerTo(question: Expression, strict: Strictness, builder: Builder): Operation {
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
