/** Going further than one step. */
import type { Task } from "../runtime/machine.ts";
import type { Statement } from "../syntax/tree.ts";
import type { Source } from "../values/span.ts";
import { fill, type Place } from "./context.ts";
import type { Step } from "./state.ts";
import { isStep, type Move, type Stepper } from "./stepper.ts";

/**
 * One step that takes the redex of `step` straight to its value. `pass` is called with each step
 * that is skipped. There is no such jump if the redex raises an error or ends a test.
 */
export function* jumpOver(
  step: Step,
  stepper: Stepper,
  pass: (step: Step) => void,
): Task<Step | undefined> {
  const redex = callAround(step);
  let move: Move = step.next;
  while (move) {
    if (isStep(move)) {
      pass(move);
      move = move.outcome.kind === "reduced" ? move.next : undefined;
    } else if (move.place.term.kind === "quoted" && move.place.context === redex.context) {
      const outcome = { kind: "reduced", forms: [move.place] } as const;
      return { rule: "jump", redex, outcome, statement: step.statement, next: move };
    } else {
      move = yield* stepper.move(move);
    }
  }
  return undefined;
}

/** Is there more to do before the redex of `step` has its value? */
export function isUnfinished(step: Step): boolean {
  if (step.outcome.kind !== "reduced" || step.rule === "jump") return false;
  return step.outcome.forms[0]?.term.kind !== "quoted" || callAround(step) !== step.redex;
}

/** The redex of `step`, or the whole call if the redex is only the name of its function. */
function callAround({ redex, rule }: Step): Place {
  const { term, context } = redex;
  if (rule !== "name" || context?.holder.kind !== "call" || context.count > 0) return redex;
  return { term: fill(context, term), context: context.outer };
}

/** The steps that a student means by a line of the program. */
export interface Destination {
  isReachedBy(step: Step): boolean;
  /** Could a step after `step` be the first to get there? */
  isAheadOf(step: Step): boolean;
}

/**
 * The steps that count as having reached `line` are those of the first top-level form that ends on
 * or after it. If that form defines a function, they are those that enter its body.
 */
export function destinationAt(
  line: number,
  source: Source,
  statements: readonly Statement[],
): Destination | undefined {
  const lineStart = source.text
    .split("\n", line - 1)
    .reduce((offset, text) => offset + text.length + 1, 0);
  const target = statements
    .filter(({ span }) => span.source === source && span.end > lineStart)
    .sort((a, b) => a.span.start - b.span.start)[0];
  if (!target) return undefined;
  const from = Math.max(lineStart, target.span.start);
  const isThere = ({ term: { span } }: Place): boolean =>
    from <= span.start && span.start < target.span.end;
  const isFunction = target.kind === "define" && target.value.kind === "lambda";
  const lastStatement = isFunction ? statements.length : statements.indexOf(target);
  return {
    isAheadOf: ({ statement }) => statement < lastStatement,
    // A form that takes no steps, such as (define x 1), is reached by the first step after it.
    isReachedBy: ({ redex, outcome, statement }) =>
      isThere(redex) ||
      (outcome.kind === "reduced" && outcome.forms.some(isThere)) ||
      statement > lastStatement,
  };
}
