import type { Attempt, Clause, Cond, Expression, If, Logic } from "../syntax/tree.ts";
import { atom, checkedAsOne, knownPrimitive } from "./atoms.ts";
import { callOf } from "./calls.ts";
import type { Destination, Routine } from "./routine.ts";

export function compileIf(expression: If, to: Destination, routine: Routine): void {
  const { question, consequent, alternative, strict } = expression;
  routine.choose(to, (when) => {
    when(`${test(question, strict, routine)}!==false`, () => routine.compile(consequent, to));
    routine.compile(alternative, to);
  });
}

export function compileCond(
  { clauses, strict, span }: Cond,
  to: Destination,
  routine: Routine,
): void {
  routine.choose(to, (when) => {
    const compileClause = ({ question, answer }: Clause): void => {
      const branch = (): void => routine.compile(answer, to);
      if (question) when(`${test(question, strict, routine)}!==false`, branch);
      else branch();
    };
    for (const clause of clauses) routine.withTemporaries(() => compileClause(clause));
    if (clauses.some(({ question }) => !question)) return;
    if (strict) routine.failIf("true", span, "noTrueQuestion()");
    routine.give(to, "VOID");
  });
}

export function compileLogic(
  { kind, operands, strict }: Logic,
  to: Destination,
  routine: Routine,
): void {
  // In `#lang racket` the last operand is a tail call; the teaching languages must check its value.
  const last = strict ? undefined : operands.at(-1);
  routine.choose(to, (when) => {
    for (const operand of last ? operands.slice(0, -1) : operands) {
      routine.withTemporaries(() => {
        const value =
          kind === "or" && !strict ? atom(operand, routine) : test(operand, strict, routine);
        if (kind === "and") when(`${value}===false`, () => routine.give(to, "false"));
        else when(`${value}!==false`, () => routine.give(to, strict ? "true" : value));
      });
    }
    if (last) routine.compile(last, to);
    else routine.give(to, `${kind === "and"}`);
  });
}

export function compileAttempt(
  { tries, otherwise }: Attempt,
  to: Destination,
  routine: Routine,
): void {
  routine.choose(to, (when) => {
    for (const each of tries) routine.attempt(() => when("true", () => routine.compile(each, to)));
    routine.compile(otherwise, to);
  });
}

/** Code for the value of `question`, to be used once and at once. If `strict`, it is a boolean. */
function test(question: Expression, strict: string | undefined, routine: Routine): string {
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
