/** Running suites, and asking how the tests have gone. */
import type { Machine } from "../../runtime/machine.ts";
import { TestLog } from "../../runtime/test-log.ts";
import { type Outcome, Session } from "../../runtime/test-session.ts";
import { contract } from "../../values/contract.ts";
import { cons, listFrom } from "../../values/list.ts";
import { Halt } from "../../values/problem.ts";
import { StructType } from "../../values/struct.ts";
import { Str, symbolNamed } from "../../values/text.ts";
import { type Value, VOID } from "../../values/value.ts";
import { anything } from "../contracts.ts";
import { raisedValue } from "../control/exn.ts";
import { type Export, effect, task } from "../declare.ts";
import { builtInParameter } from "../io/parameters.ts";
import { CurrentPorts } from "../io/ports.ts";
import { BuiltInStructure } from "../structure.ts";
import { log, UNEXPLAINED } from "./session.ts";
import { outcomesOf, test } from "./suites.ts";

const ENDINGS = ["success", "failure", "error"] as const;
type Ending = (typeof ENDINGS)[number];

function endingOf({ failure }: Outcome): Ending {
  if (!failure) return "success";
  return failure.reason.kind === "error" ? "error" : "failure";
}

/** As in Racket, good news goes to the output and bad news to the error port. */
function announce(machine: Machine, isGood: boolean, line: string): void {
  (isGood ? machine.output : machine.state(CurrentPorts).error).write(`${line}\n`);
}

function summaryOf(outcomes: readonly Outcome[]): string {
  const [successes, failures, errors] = ENDINGS.map(
    (ending) => outcomes.filter((outcome) => endingOf(outcome) === ending).length,
  );
  return `${successes} success(es) ${failures} failure(s) ${errors} error(s) ${outcomes.length} test(s) run`;
}

const verbosity = contract("(or/c 'quiet 'normal 'verbose)", (value): value is symbol =>
  ["quiet", "normal", "verbose"].some((name) => value === symbolNamed(name)),
);

function resultType(name: string, field: string, parent?: StructType): StructType {
  return new StructType({ name: `test-${name}`, fields: [field], transparent: false }, parent);
}

const RESULT = resultType("result", "test-case-name");
const RESULTS: Readonly<Record<Ending, StructType>> = {
  success: resultType("success", "result", RESULT),
  failure: resultType("failure", "result", RESULT),
  error: resultType("error", "result", RESULT),
};

function resultOf(machine: Machine, outcome: Outcome): Value {
  const { name, error } = outcome;
  const result = error ? raisedValue(error, machine.voice) : VOID;
  return RESULTS[endingOf(outcome)].make(name !== undefined && new Str(name), result);
}

function resultEntries(): Export[] {
  const structure = (type: StructType, operands: string, field: string): BuiltInStructure =>
    new BuiltInStructure("rackunit", type, {
      expression: `(${type.shape.name} ${operands})`,
      fields: [field],
    });
  const general = structure(RESULT, "#f", "#f").whole();
  const particular = Object.values(RESULTS).flatMap((type) =>
    structure(type, "#f 1", "1").whole(general[0]),
  );
  return [...general, ...particular];
}

export const runningEntries = (): Export[] => [
  task({
    name: "run-tests",
    in: "rackunit/text-ui",
    doc: "Runs a suite, prints a summary unless told to be 'quiet, and gives how many tests failed.",
    example: [
      '(require rackunit) (run-tests (test-suite "all" (check-true #t)))',
      "1 success(es) 0 failure(s) 0 error(s) 1 test(s) run\n0",
    ],
    params: [test],
    optional: [verbosity],
    *run(machine, suite, mode) {
      const outcomes = yield* outcomesOf(machine, suite, true);
      for (const { failure } of outcomes) if (!failure) log(machine, undefined);
      const failed = outcomes.filter(({ failure }) => failure).length;
      if (mode !== symbolNamed("quiet")) announce(machine, failed === 0, summaryOf(outcomes));
      return failed;
    },
  }),
  task({
    name: "run-test",
    in: "rackunit",
    doc: "Runs a suite without counting its tests, and gives the list of their results.",
    example: ['(run-test (test-suite "all" (fail)))', "'(#<test-failure>)"],
    params: [test],
    *run(machine, suite) {
      const outcomes = yield* outcomesOf(machine, suite);
      return listFrom(outcomes.map((outcome) => resultOf(machine, outcome)));
    },
  }),
  ...resultEntries(),
  effect({
    name: "test-log",
    in: "rackunit/log",
    doc: "How many tests have failed, paired with how many have run. It can #:display? that and #:exit?.",
    example: ["(test-log! #t) (test-log)", "'(0 . 1)"],
    params: [],
    keywords: { "display?": anything, "exit?": anything },
    run(machine, { "display?": displays = false, "exit?": exits = false }) {
      const all = machine.state(TestLog);
      const session = machine.state(Session);
      const uncounted = all.failures.filter((failure) => session.uncounted.has(failure)).length;
      const [count, failed] = [all.count - uncounted, all.failures.length - uncounted];
      if (displays !== false && count > 0) {
        const passed = `${count} ${count === 1 ? "test" : "tests"} passed`;
        announce(machine, failed === 0, failed === 0 ? passed : `${failed}/${count} test failures`);
      }
      if (exits !== false && failed > 0) throw new Halt("exit", "the program called exit");
      return cons(failed, count);
    },
  }),
  effect({
    name: "test-log!",
    in: "rackunit/log",
    doc: "Counts a test, which failed if the value is #f.",
    example: ["(test-log! #t) (test-log #:display? #t)", "1 test passed\n'(0 . 1)"],
    params: [anything],
    run(machine, passed) {
      const failure = { title: "a test", span: machine.span, reason: UNEXPLAINED };
      if (machine.state(Session).isLogging) log(machine, passed === false ? failure : undefined);
      return VOID;
    },
  }),
  builtInParameter({
    name: "test-log-enabled?",
    in: "rackunit/log",
    doc: "A parameter: whether `test-log` counts tests. A check that fails is reported either way.",
    example: ["(parameterize ([test-log-enabled? #f]) (test-log! #t)) (test-log)", "'(0 . 0)"],
    holds: anything,
    get: (machine) => machine.state(Session).isLogging,
    set(machine, value) {
      machine.state(Session).isLogging = value !== false;
    },
  }),
];
