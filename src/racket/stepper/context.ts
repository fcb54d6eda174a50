/**
 * Where in a top-level form the evaluation is. The form is held inside out, as a chain of frames
 * that successive steps share, so a step takes the same time and memory however deep it is.
 */
import type { Call, Cond, Definition, Evaluation, If, Logic, Test } from "../syntax/tree.ts";
import { itemsOf, type List, Pair } from "../values/list.ts";
import type { Value } from "../values/value.ts";
import { mapParts, quoted, type Term } from "./terms.ts";

/** A term that evaluates some of its parts before anything happens to it. */
export type Holder = Call | If | Cond | Logic | Definition | Evaluation | Test;

/** A term that is waiting for the value of one of its parts. */
export interface Frame {
  readonly holder: Holder;
  /** The values of the parts before that one, newest first. */
  readonly done: List;
  readonly count: number;
  readonly outer: Frame | undefined;
}

/** A top-level form, seen from one term inside it. */
export interface Place {
  readonly term: Term;
  readonly context: Frame | undefined;
}

/** The first part of `holder` to be evaluated. */
export function enter(holder: Holder, outer: Frame | undefined): Place {
  return awaited({ holder, done: null, count: 0, outer }) as Place;
}

/** The part to evaluate after the one that has given `value`, if there is one. */
export function proceed({ holder, done, count, outer }: Frame, value: Value): Place | undefined {
  return awaited({ holder, done: new Pair(value, done), count: count + 1, outer });
}

function awaited(context: Frame): Place | undefined {
  const term = partAt(context);
  return term && { term, context };
}

function partAt({ holder, count }: Frame): Term | undefined {
  switch (holder.kind) {
    case "call":
      return count === 0 ? holder.callee : holder.args[count - 1];
    case "and":
    case "or":
      return holder.operands[count];
    case "test":
      // A test evaluates its expected value first, and the expression under test last.
      return holder.operands[count === holder.operands.length - 1 ? 0 : count + 1];
    case "if":
      return count === 0 ? holder.question : undefined;
    case "cond":
      return count === 0 ? holder.clauses[0]?.question : undefined;
    case "define":
      return count === 0 ? holder.value : undefined;
    case "evaluate":
      return count === 0 ? holder.expression : undefined;
  }
}

/** The values that `frame` has so far, in the order that they came. */
export function valuesOf(frame: Frame): Value[] {
  return itemsOf(frame.done).reverse();
}

/** The term that `frame` stands for, with `filling` as the part that it is waiting for. */
export function fill(frame: Frame, filling: Term): Holder {
  const { holder, count } = frame;
  const values = valuesOf(frame);
  let position = 0;
  return mapParts(holder, (part) => {
    const turn = turnOf(holder, position++);
    if (turn > count) return part;
    return turn === count ? filling : quoted(values[turn] as Value, part.span);
  });
}

/** How many parts of `holder` are evaluated before the one written at `position`. */
function turnOf(holder: Holder, position: number): number {
  if (holder.kind !== "test") return position;
  return position === 0 ? holder.operands.length - 1 : position - 1;
}
