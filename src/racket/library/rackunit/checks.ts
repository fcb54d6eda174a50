/** rackunit's own checks. */
import type { Machine, Task } from "../../runtime/machine.ts";
import type { Reason } from "../../runtime/test-log.ts";
import type { Datum } from "../../syntax/datum.ts";
import { form, operandsOf } from "../../syntax/form.ts";
import { writer } from "../../syntax/writer.ts";
import { argumentError } from "../../values/contract.ts";
import { isAlike, isEq, isEqual, isEqv } from "../../values/equality.ts";
import { isNumber, isReal } from "../../values/numbers/index.ts";
import { failure, type RacketError, says, type Wording } from "../../values/problem.ts";
import type { Procedure } from "../../values/procedure.ts";
import { Regexp } from "../../values/regexp.ts";
import { within } from "../../values/teaching-equality.ts";
import { type Value, VOID } from "../../values/value.ts";
import { anything, text, unary } from "../contracts.ts";
import { exnType, raisedValue } from "../control/exn.ts";
import { type Export, effect, task } from "../declare.ts";
import { thunk } from "../io/ports.ts";
import { isText, pattern } from "../text/regexps/contracts.ts";
import { Search } from "../text/regexps/search.ts";
import { callCheck, checkForm, judged } from "./check-form.ts";
import { CheckFailure, checkFailureIn, errorFrom, UNEXPLAINED } from "./session.ts";

type Verdict = Reason | undefined;
type Operands = readonly [Value, Value, Value];

/** `sample` is the operands of a check that passes. A `judge` that calls no code is no generator. */
function check(
  name: string,
  count: number,
  doc: string,
  sample: string,
  judge: (operands: Operands, machine: Machine) => Verdict | Task<Verdict>,
): Export {
  function* verdictOn(machine: Machine, operands: readonly Value[]): Task<Verdict> {
    const verdict = judge(operands as Operands, machine);
    return verdict === undefined || "kind" in verdict ? verdict : yield* verdict;
  }
  const work = task({
    name,
    params: Array.from({ length: count }, () => anything),
    optional: [anything],
    run: (machine, ...args) => judged(machine, name, count, verdictOn, args as Value[]),
  });
  return { ...checkForm(name, work), in: "rackunit", doc, example: [`(${name} ${sample})`, ""] };
}

function unless(holds: boolean, wording: Wording): Verdict {
  return holds ? undefined : { kind: "other", wording };
}

function sameness(predicate: string, areSame: (a: Value, b: Value) => boolean): Export[] {
  return [
    check(`check-${predicate}`, 2, `Tests that two values are ${predicate}.`, "'a 'a", ([a, b]) => {
      if (areSame(a, b)) return undefined;
      if (!isEqual(a, b)) return { kind: "unequal", actual: a, expected: b };
      return unless(false, says`Both values look like ${a}, but they are not ${predicate}.`);
    }),
    check(
      `check-not-${predicate}`,
      2,
      `Tests that two values are not ${predicate}.`,
      "1 2",
      ([a, b]) => unless(!areSame(a, b), says`Both values are ${a}.`),
    ),
  ];
}

function equalTo(expected: Value, actual: Value): Verdict {
  return actual === expected ? undefined : { kind: "unequal", actual, expected };
}

function judgeNear([actual, expected, tolerance]: Operands): Verdict {
  if (!isReal(tolerance)) throw argumentError("<=", "real?", tolerance);
  if (isAlike(actual, expected, within(tolerance))) return undefined;
  return { kind: "unequal", actual, expected, tolerance };
}

function matches(regexp: Regexp, input: Value): boolean {
  if (!isText(input)) throw argumentError("regexp-match", "(or/c bytes? string?)", input);
  return new Search("regexp-match", regexp, input).first() !== null;
}

function thunkIn(who: string, given: Value): Procedure {
  if (thunk.accepts(given)) return given as Procedure;
  throw failure`${who}: thunk must be a procedure that accepts 0 arguments\n  thunk: ${given}`;
}

/** Blames a check for `error`, unless that is the failure of another check, or no exception. */
function unexpected(machine: Machine, error: RacketError, lead: string): Verdict {
  const isException = exnType("exn").has(raisedValue(error, machine.voice));
  if (checkFailureIn(error) || !isException) throw error;
  return unless(false, (voice) => `${lead}: ${error.wording(voice)}`);
}

function* judgeRaises([wanted, body]: Operands, machine: Machine): Task<Verdict> {
  if (!(wanted instanceof Regexp) && !unary.accepts(wanted)) {
    throw argumentError("check-exn", "(or/c (-> any/c any/c) regexp?)", wanted);
  }
  const error = yield* errorFrom(machine, thunkIn("check-exn", body));
  if (!error) return unless(false, says`An exception was expected, but none was raised.`);
  const raised = raisedValue(error, machine.voice);
  const fits =
    wanted instanceof Regexp
      ? exnType("exn:fail").has(raised) && matches(wanted, raised.field(0))
      : yield machine.apply(wanted, [raised]);
  return fits === false ? unexpected(machine, error, "The wrong exception was raised") : undefined;
}

const judgeMatch = effect({
  name: "check-match",
  params: [anything, anything, anything],
  run(machine, answer, actual, written) {
    if (answer === true) return VOID;
    const wording: Wording = (voice) =>
      `The value ${voice.brief(actual)} does not match ${voice.write(written)}.`;
    throw new CheckFailure(machine, { kind: "other", wording });
  },
});

export const checkEntries = (): Export[] => [
  ...sameness("equal?", isEqual),
  ...sameness("eqv?", isEqv),
  ...sameness("eq?", isEq),
  check("check-true", 1, "Tests that a value is #t itself.", "(< 1 2)", ([v]) => equalTo(true, v)),
  check("check-false", 1, "Tests that a value is #f.", "(> 1 2)", ([v]) => equalTo(false, v)),
  check("check-not-false", 1, "Tests that a value is anything but #f.", "0", ([value]) =>
    unless(value !== false, says`The value is ${value}.`),
  ),
  check(
    "check-=",
    3,
    "Tests that two numbers are at most a distance apart.",
    "1 1.1 0.2",
    (all) => {
      const other = all.slice(0, 2).find((operand) => !isNumber(operand));
      if (other !== undefined) throw argumentError("-", "number?", other);
      return judgeNear(all);
    },
  ),
  check(
    "check-within",
    3,
    "Like check-equal?, but numbers may be a distance apart.",
    "'(1) '(1.1) 0.2",
    judgeNear,
  ),
  check(
    "check-pred",
    2,
    "Tests that a predicate holds of a value.",
    "even? 2",
    function* ([predicate, value], machine) {
      const answer = machine.single(yield machine.apply(predicate, [value]));
      return unless(answer !== false, says`The value ${value} does not satisfy ${predicate}.`);
    },
  ),
  check(
    "check",
    3,
    "Tests that a relation holds between two values.",
    "< 1 2",
    function* ([relation, a, b], machine) {
      const answer = machine.single(yield machine.apply(relation, [a, b]));
      return unless(answer !== false, says`${relation} does not hold of ${a} and ${b}.`);
    },
  ),
  check(
    "check-regexp-match",
    2,
    "Tests that a regexp matches some part of a string.",
    '"a+" "baa"',
    ([regexp, input]) => {
      if (!pattern.accepts(regexp)) throw argumentError("regexp-match", pattern.name, regexp);
      const isMatch = matches(pattern.convert?.(regexp) as Regexp, input);
      return unless(isMatch, says`The text ${input} does not match ${regexp}.`);
    },
  ),
  check(
    "check-exn",
    2,
    "Tests that a function raises what a predicate accepts, or a message that a regexp matches.",
    '#rx"zero" (λ () (/ 1 0))',
    judgeRaises,
  ),
  check(
    "check-not-exn",
    1,
    "Tests that a function raises nothing.",
    "(λ () 1)",
    function* ([body], machine) {
      const error = yield* errorFrom(machine, thunkIn("check-not-exn", body));
      return error && unexpected(machine, error, "An exception was raised");
    },
  ),
  check("fail", 0, "A check that always fails.", '"not written yet"', () => UNEXPLAINED),
  form({
    name: "check-match",
    in: "rackunit",
    doc: "Tests that a value matches a pattern, and perhaps that a question about its parts is #t.",
    example: ["(check-match '(1 2) (list a b) (< a b))", ""],
    rewrite(datum, scope) {
      const write = writer(scope, datum);
      const [subject, shape, question] = operandsOf(datum, 2, 3) as [Datum, Datum, Datum?];
      const answer = write`(match actual [${shape} ${question ?? write`#t`}] [_ #f])`;
      return write`(let ([actual ${subject}])
        (${callCheck} 'check-match (lambda () (${judgeMatch} ${answer} actual (quote ${shape})))))`;
    },
  }),
  effect({
    name: "fail-check",
    in: "rackunit",
    doc: "Within define-check: makes the check fail, perhaps with a message.",
    example: ['(check-exn #rx"no" (λ () (fail-check "no")))', ""],
    params: [],
    optional: [text],
    run(machine, message = ""): never {
      throw new CheckFailure(machine, { kind: "other", wording: says`${message}` }, message);
    },
  }),
];
