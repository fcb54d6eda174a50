import type { Attempt, Clause, Cond, If, Logic } from "../syntax/tree.ts";
import { atom } from "./atoms.ts";
import { answerTo, ask } from "./questions.ts";
import type { Destination, Routine } from "./routine.ts";

export function compileIf(expression: If, to: Destination, routine: Routine): void {
  const { question, consequent, alternative, strict } = expression;
  routine.choose(to, (branch) => {
    ask(
      question,
      strict,
      routine,
      branch(() => routine.compile(consequent, to)),
    );
    routine.compile(alternative, to);
  });
}

export function compileCond(
  { clauses, strict, span }: Cond,
  to: Destination,
  routine: Routine,
): void {
  routine.choose(to, (branch) => {
    const compileClause = ({ question, answer }: Clause): void => {
      const compileAnswer = (): void => routine.compile(answer, to);
      if (question) ask(question, strict, routine, branch(compileAnswer));
      else compileAnswer();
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
  routine.choose(to, (branch) => {
    const giveIf = (test: string, code: string): void =>
      routine.when(
        test,
        branch(() => routine.give(to, code)),
      );
    for (const operand of last ? operands.slice(0, -1) : operands) {
      routine.withTemporaries(() => {
        const value =
          kind === "or" && !strict ? atom(operand, routine) : answerTo(operand, strict, routine);
        if (kind === "and") giveIf(`${value}===false`, "false");
        else giveIf(`${value}!==false`, strict ? "true" : value);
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
  routine.choose(to, (branch) => {
    for (const each of tries) routine.attempt(branch(() => routine.compile(each, to)));
    routine.compile(otherwise, to);
  });
}
