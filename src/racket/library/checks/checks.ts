/** `check-expect` and its family. */
import type { Task } from "../../runtime/machine.ts";
import type { Reason } from "../../runtime/test-log.ts";
import { listFrom } from "../../values/list.ts";
import { compare, isExact, isNumber, isReal, type Real } from "../../values/numbers/index.ts";
import { failure, RacketError, says, type Wording } from "../../values/problem.ts";
import { arityIncludes, exactly, Procedure } from "../../values/procedure.ts";
import { isEqualWithin, isTeachingEqual } from "../../values/teaching-equality.ts";
import { Str } from "../../values/text.ts";
import type { Value } from "../../values/value.ts";
import type { Export } from "../declare.ts";
import { check } from "./declare-check.ts";
import { isSameMessage } from "./rewordings.ts";

function because(wording: Wording): Reason {
  return { kind: "other", wording };
}

/** An error that shows `value` as `display` does, between `before` and `after`. */
function refusal(before: string, value: Value | undefined, after = ""): RacketError {
  return new RacketError((voice) => before + voice.display(value as Value) + after);
}

function refuseInexact(who: string, expected: Value | undefined): void {
  if (expected === undefined || !isNumber(expected) || isExact(expected)) return;
  const start = `${who}: cannot compare inexact numbers, but the second argument is `;
  throw refusal(start, expected, ".").withHint(
    who === "check-expect"
      ? "Use check-within, which also takes how far apart they may be."
      : undefined,
  );
}

function validatePredicate([predicate]: readonly Value[]): void {
  if (predicate instanceof Procedure && arityIncludes(predicate.signature.arity, 1)) return;
  const name = predicate instanceof Procedure && predicate.signature.name;
  throw refusal(
    "check-satisfied: expects function of one argument in second position. Given ",
    name ? new Str(name) : predicate,
  );
}

function* judgeEqual(tested: Procedure, operands: readonly Value[]): Task<Reason | undefined> {
  const [expected] = operands as [Value];
  const actual = yield tested.code();
  return isTeachingEqual(actual, expected) ? undefined : { kind: "unequal", actual, expected };
}

export const checkForms = (): Export[] => [
  check({
    name: "check-expect",
    doc: "Tests that two expressions have the same value.",
    example: ["(check-expect (+ 1 1) 2)", ""],
    arity: exactly(2),
    validate([expected]) {
      refuseInexact("check-expect", expected);
      const start = "check-expect: cannot compare functions, but the second argument ";
      if (expected instanceof Procedure) throw refusal(start, expected, " is a function.");
    },
    judge: judgeEqual,
  }),
  check({
    name: "check-random",
    doc: "Like check-expect, but both expressions draw the same random numbers.",
    example: ["(check-random (random 100) (random 100))", ""],
    arity: exactly(2),
    isSeeded: true,
    isExpression: true,
    validate: ([expected]) => refuseInexact("check-random", expected),
    judge: judgeEqual,
  }),
  check({
    name: "check-within",
    doc: "Like check-expect, but numbers may be as far apart as the third expression says.",
    example: ["(check-within (sqrt 2) 1.41 0.01)", ""],
    arity: exactly(3),
    validate(operands) {
      const [expected, tolerance] = operands as [Value, Value];
      if (!isNumber(tolerance)) {
        const start = "check-within: expects an inexact number for the range.";
        throw new RacketError((voice) => `${start} ${voice.write(tolerance)} is not inexact.`);
      }
      const start = "check-within cannot compare functions, but the second argument is ";
      if (expected instanceof Procedure) throw refusal(start, expected, ".");
    },
    *judge(tested, operands) {
      const [expected, tolerance] = operands as [Value, Real];
      const actual = yield tested.code();
      return isEqualWithin(actual, expected, tolerance)
        ? undefined
        : { kind: "unequal", actual, expected, tolerance };
    },
  }),
  check({
    name: "check-error",
    doc: "Tests that an expression signals an error, with exactly the given message if there is one.",
    example: ['(check-error (/ 1 0) "/: division by zero")', ""],
    arity: { min: 1, max: 2 },
    validate([message]) {
      if (message === undefined || message instanceof Str) return;
      const what = "a string (the expected error message) for the second argument";
      throw new RacketError(
        (voice) => `check-error: expects ${what}. Given ${voice.write(message)}`,
      );
    },
    *judge(tested, [expected], machine) {
      try {
        const value = yield machine.extents.shielding(() => tested.code());
        return because(says`An error was expected, but the value is ${value}.`);
      } catch (error) {
        if (!(error instanceof RacketError)) throw error;
        // A syntax error in the test itself is not the error that was expected, unless any error
        // will do.
        if (expected !== undefined && error.type === "exn:fail:syntax") throw error;
        const actual = new Str(error.wording(machine.voice));
        if (!(expected instanceof Str) || isSameMessage(actual.text, expected.text))
          return undefined;
        return because(says`The error says ${actual},\nbut should say ${expected}.`);
      }
    },
  }),
  check({
    name: "check-member-of",
    doc: "Tests that the first expression has the same value as one of the others.",
    example: ["(check-member-of (random 2) 0 1)", ""],
    arity: { min: 2, max: Number.POSITIVE_INFINITY },
    validate(choices) {
      if (choices.some((choice) => choice instanceof Procedure))
        throw failure`check-member-of: cannot compare functions.`;
    },
    *judge(tested, choices) {
      const actual = yield tested.code();
      if (choices.some((choice) => isTeachingEqual(actual, choice))) return undefined;
      return because(says`The value ${actual} is none of ${listFrom(choices)}.`);
    },
  }),
  check({
    name: "check-range",
    doc: "Tests that a number lies between two others, or is one of them.",
    example: ["(check-range (random 6) 0 5)", ""],
    arity: exactly(3),
    validate(operands) {
      const wrong = operands.findIndex((operand) => !isNumber(operand));
      if (wrong === -1) return;
      const bound = wrong === 0 ? "minimum" : "maximum";
      throw refusal(
        `check-range: expects a number for the ${bound} value. Given `,
        operands[wrong],
      );
    },
    *judge(tested, operands) {
      const [low, high] = operands as [Value, Value];
      const actual = yield tested.code();
      const areReal = isReal(low) && isReal(actual) && isReal(high);
      if (areReal && compare(low, actual) <= 0 && compare(actual, high) <= 0) return undefined;
      return because(says`The value ${actual} is not between ${low} and ${high}.`);
    },
  }),
  check({
    name: "check-satisfied",
    doc: "Tests that a predicate is true of an expression's value.",
    example: ["(check-satisfied 4 even?)", ""],
    arity: exactly(2),
    takesFunction: true,
    isExpression: true,
    validate: validatePredicate,
    *judge(tested, operands, machine) {
      validatePredicate(operands);
      const [predicate] = operands as [Procedure];
      const name = predicate.signature.name ?? "the predicate";
      const actual = yield tested.code();
      const verdict = yield machine.call1(predicate, actual);
      if (verdict === true) return undefined;
      if (verdict === false) return because(says`The value ${actual} does not satisfy ${name}.`);
      return because(
        says`For the value ${actual}, ${name} gives ${verdict}, which is not a boolean.`,
      );
    },
  }),
];
