/** What `if`, `cond`, `and` and `or` become, once a question has been answered. */
import { noTrueQuestion, notABoolean } from "../compiler/emit/support.ts";
import type { Clause, Cond, Expression, If, Logic } from "../syntax/tree.ts";
import { type Value, VOID } from "../values/value.ts";
import { quoted } from "./terms.ts";
import type { Asked } from "./unfolding.ts";

export type Choice = If | Cond | Logic;

/** Does `answer` leave an `and` or an `or` undecided? */
export function isPassed({ kind, strict }: Logic, answer: Value): boolean {
  if (strict !== undefined && typeof answer !== "boolean") return false;
  return (answer !== false) === (kind === "and");
}

/** What `choice` becomes, if `answer` is the last that it needs. It throws if that is an error. */
export function choose(choice: Choice & Partial<Asked>, answer: Value): Expression {
  if (choice.strict !== undefined && typeof answer !== "boolean") {
    throw choice.refuse?.(answer) ?? notABoolean(choice.strict, answer);
  }
  switch (choice.kind) {
    case "if":
      return answer === false ? choice.alternative : choice.consequent;
    case "cond":
      return answer === false ? withoutFirstClause(choice) : (choice.clauses[0] as Clause).answer;
    default:
      return quoted(answer, choice.span);
  }
}

function withoutFirstClause(cond: Cond): Expression {
  if (cond.clauses.length > 1) return { ...cond, clauses: cond.clauses.slice(1) };
  if (cond.strict === undefined) return quoted(VOID, cond.span);
  throw noTrueQuestion();
}
