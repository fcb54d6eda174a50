import type { Attempt, Clause, Cond, If, Logic } from "../../syntax/tree.ts";
import { VOID } from "../../values/value.ts";
import { constant } from "../ir.ts";
import { atom } from "./atoms.ts";
import type { Builder, Destination } from "./builder.ts";
import { answerTo } from "./questions.ts";

export function lowerIf(expression: If, to: Destination, builder: Builder): void {
  const { question, consequent, alternative, strict } = expression;
  builder.choose(to, (branch) => {
    const lowerConsequent = (): void => builder.lower(consequent, to);
    builder.when(answerTo(question, strict, builder), true, branch(lowerConsequent));
    builder.lower(alternative, to);
  });
}

export function lowerCond(
  { clauses, strict, span }: Cond,
  to: Destination,
  builder: Builder,
): void {
  builder.choose(to, (branch) => {
    const lowerClause = ({ question, answer }: Clause): void => {
      const lowerAnswer = (): void => builder.lower(answer, to);
      if (question) builder.when(answerTo(question, strict, builder), true, branch(lowerAnswer));
      else lowerAnswer();
    };
    for (const clause of clauses) builder.withTemporaries(() => lowerClause(clause));
    if (clauses.some(({ question }) => !question)) return;
    if (strict) builder.fail(span, "noTrueQuestion");
    builder.give(to, constant(VOID));
  });
}

export function lowerLogic(
  { kind, operands, strict }: Logic,
  to: Destination,
  builder: Builder,
): void {
  // In `#lang racket` the last operand is a tail call; the teaching languages must check its value.
  const last = strict ? undefined : operands.at(-1);
  builder.choose(to, (branch) => {
    const deciding = kind === "or";
    for (const operand of last ? operands.slice(0, -1) : operands) {
      builder.withTemporaries(() => {
        const givesOperand = deciding && !strict;
        const value = givesOperand ? atom(operand, builder) : answerTo(operand, strict, builder);
        const decide = (): void => builder.give(to, givesOperand ? value : constant(deciding));
        builder.when(value, deciding, branch(decide));
      });
    }
    if (last) builder.lower(last, to);
    else builder.give(to, constant(!deciding));
  });
}

export function lowerAttempt(
  { tries, otherwise }: Attempt,
  to: Destination,
  builder: Builder,
): void {
  builder.choose(to, (branch) => {
    for (const each of tries) builder.attempt(branch(() => builder.lower(each, to)));
    builder.lower(otherwise, to);
  });
}
