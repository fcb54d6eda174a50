/** Expressions whose only use is to choose what happens next. */

import { type Expression, expanded, type If, type Logic } from "../syntax/tree.ts";
import { anything } from "../values/contract.ts";
import { isBuiltIn } from "../values/primitive.ts";
import { atom, checkedAsOne } from "./atoms.ts";
import { callOf } from "./calls.ts";
import { knownPrimitive } from "./known.ts";
import { isTooDeep } from "./outlining.ts";
import type { Routine } from "./routine.ts";

/** If `strict` names a form, that form insists on a boolean. */
type Strictness = string | undefined;

/** Adds the steps of `branch`, which must not run off their end, for when `question` is true. */
export function ask(
  question: Expression,
  strict: Strictness,
  routine: Routine,
  branch: () => void,
): void {
  if (expanded(question).kind === "call" && !negated(question, routine)) {
    routine.when(`${answerTo(question, strict, routine)}!==false`, branch);
    return;
  }
  routine.block((skip) => {
    exitIf(false, question, strict, skip, routine);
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
  routine: Routine,
): void {
  const question = expanded(written);
  const opposite = negated(question, routine);
  routine.unit.depth++;
  if (routine.unit.points || isTooDeep(routine.unit)) {
    // Coverage must hear of each part, as it does when they are compiled for their values.
    exitByValue(truth, written, strict, label, routine);
  } else if (question.kind === "quoted" && !strict) {
    if ((question.value !== false) === truth) routine.exit(label);
  } else if (opposite) {
    exitIf(!truth, opposite, undefined, label, routine);
  } else if (isLogic(question) && (question.strict || !strict)) {
    exitByLogic(truth, question, label, routine);
  } else if (question.kind === "if" && !strict) {
    exitByIf(truth, question, label, routine);
  } else {
    exitByValue(truth, written, strict, label, routine);
  }
  routine.unit.depth--;
}

function exitByValue(
  truth: boolean,
  question: Expression,
  strict: Strictness,
  label: string,
  routine: Routine,
): void {
  routine.withTemporaries(() => {
    const test = `${answerTo(question, strict, routine)}${truth ? "!==" : "==="}false`;
    routine.when(test, () => routine.exit(label));
  });
}

function exitByLogic(truth: boolean, logic: Logic, label: string, routine: Routine): void {
  const { kind, operands, strict } = logic;
  const deciding = kind === "or";
  routine.block((decided) => {
    for (const operand of operands.slice(0, -1)) {
      exitIf(deciding, operand, strict, truth === deciding ? label : decided, routine);
    }
    exitIf(truth, operands.at(-1) as Expression, strict, label, routine);
  });
}

function exitByIf(truth: boolean, choice: If, label: string, routine: Routine): void {
  routine.block((done) => {
    ask(choice.question, choice.strict, routine, () => {
      exitIf(truth, choice.consequent, undefined, label, routine);
      routine.exit(done);
    });
    exitIf(truth, choice.alternative, undefined, label, routine);
  });
}

function isLogic(question: Expression): question is Logic {
  return (question.kind === "and" || question.kind === "or") && question.operands.length > 0;
}

/** The operand of `question`, if that is a call of the `not` which takes any value. */
function negated(question: Expression, { unit }: Routine): Expression | undefined {
  if (question.kind !== "call" || question.keywords || question.args.length !== 1) return undefined;
  const primitive = knownPrimitive(question.callee, unit);
  const isNot =
    primitive?.name === "not" && isBuiltIn(primitive) && primitive.params[0] === anything;
  return isNot ? question.args[0] : undefined;
}

/** Code for the value of `question`, to be used once and at once. */
export function answerTo(question: Expression, strict: Strictness, routine: Routine): string {
  const isPlainCall = question.kind === "call" && !question.keywords;
  const primitive = isPlainCall ? knownPrimitive(question.callee, routine.unit) : undefined;
  let value: string;
  if (isPlainCall && primitive) {
    routine.mark(question.span);
    const { code, maySuspend, isBoolean } = callOf(primitive, question, routine);
    if (isBoolean && !maySuspend) return code;
    value = routine.temporary();
    if (maySuspend) routine.call(value, code);
    else routine.give(value, code);
    checkedAsOne(value, question, routine);
  } else {
    value = atom(question, routine);
  }
  const isChecked = (question.kind === "and" || question.kind === "or") && question.strict;
  if (strict && !isChecked) {
    const error = `notABoolean(${routine.unit.constant(strict)},${value})`;
    routine.failIf(`typeof ${value}!=="boolean"`, question.span, error);
  }
  return value;
}
