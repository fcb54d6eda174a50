/** Everything that generated code can name, beside the machine and its own constants. */
import { assignedTooEarly, Cell, usedTooEarly } from "../../runtime/cells.ts";
import type { Machine } from "../../runtime/machine.ts";
import { structParts, structValues } from "../../runtime/structs.ts";
import type { StructDefinition } from "../../syntax/tree.ts";
import { copyThrough, DottedPair, isList, itemsOf, Pair } from "../../values/list.ts";
import { Complex, Flonum, Ratio } from "../../values/numbers/index.ts";
import type { Primitive } from "../../values/primitive.ts";
import { failure, Halt, RacketError, type SourceError, says } from "../../values/problem.ts";
import {
  type Code,
  isSuspended,
  Procedure,
  type Result,
  SUSPEND,
  unpack,
} from "../../values/procedure.ts";
import { Char, Keyword, Str } from "../../values/text.ts";
import { MultipleValues, type Value, Vector, VOID } from "../../values/value.ts";

/** Suspends a call that has not begun. */
function pause(machine: Machine, site: number, code: Code, self: Procedure, args: Value[]): Result {
  machine.site = site;
  return machine.later(() => code.apply(self, args), [self, args]);
}

/** Ends the list that a loop has built from `head` to `last`, as the `cons` calls would have. */
function finishList(
  machine: Machine,
  site: number,
  cons: Primitive,
  head: Pair,
  last: Pair,
  tail: Result,
): Result {
  if (isSuspended(tail)) return finishListLater(machine, site, cons, head, last);
  if (isList(tail)) {
    last.rest = tail;
    return head;
  }
  machine.site = site;
  unpack(tail, 1);
  const prepend = (rest: Value, first: Value): Value =>
    machine.callPrimitive(cons, [first, rest]) as Value;
  return itemsOf(head).reduceRight(prepend, tail);
}

function finishListLater(
  machine: Machine,
  site: number,
  cons: Primitive,
  head: Pair,
  last: Pair,
): Result {
  let isGiven = false;
  return machine.later((tail) => {
    // A continuation may come back here after the list has been handed on.
    const [first, end] = isGiven ? copyThrough(head, last) : [head, last];
    isGiven = true;
    return finishList(machine, site, cons, first, end, tail);
  }, head);
}

/** The values of the variables of `definition`. */
function defineStruct(
  machine: Machine,
  definition: StructDefinition,
  parent: Value | undefined,
  guard: Value | undefined,
  settings: Value | undefined,
): Value[] {
  return structValues(machine, structParts(definition, parent, guard, settings, machine));
}

export function notABoolean(who: string, given: Value): RacketError {
  return failure`${who}: question result is not true or false: ${given}`;
}

export function noTrueQuestion(): RacketError {
  return new RacketError(says`cond: all question results were false`, "exn:fail");
}

/** What to throw on reaching a `Failure`. */
export function reached(problem: SourceError | Halt): RacketError | Halt {
  if (problem instanceof Halt) return problem;
  const error = new RacketError(() => problem.message, "exn:fail:syntax").withHint(problem.hint);
  error.span = problem.span;
  return error;
}

export const SUPPORT = {
  SUSPEND,
  VOID,
  Cell,
  Char,
  Complex,
  DottedPair,
  Keyword,
  Flonum,
  MultipleValues,
  Pair,
  Procedure,
  Ratio,
  Str,
  Vector,
  isSafe: Number.isSafeInteger,
  assignedTooEarly,
  defineStruct,
  finishList,
  notABoolean,
  noTrueQuestion,
  pause,
  reached,
  unpack,
  usedTooEarly,
} as const;
