/** Test suites: tests as values, which run only when they are asked to. */
import type { Machine, Task } from "../../runtime/machine.ts";
import { type Outcome, Session } from "../../runtime/test-session.ts";
import type { Datum, ListDatum } from "../../syntax/datum.ts";
import { keywordIn } from "../../syntax/expression.ts";
import { form, formError, identifierIn, itemsIn, operandsOf } from "../../syntax/form.ts";
import { type Writer, writer } from "../../syntax/writer.ts";
import { type Contract, contract, refusing } from "../../values/contract.ts";
import { isList, itemsOf } from "../../values/list.ts";
import { failure } from "../../values/problem.ts";
import { Str } from "../../values/text.ts";
import { Opaque, type Value, VOID } from "../../values/value.ts";
import { anything, listOf, procedure, text } from "../contracts.ts";
import { type Export, effect, primitive, task } from "../declare.ts";
import { writeCase } from "./cases.ts";
import { calling, runTest, within } from "./session.ts";

class TestCase extends Opaque {
  constructor(
    readonly name: string | undefined,
    readonly body: () => Task,
  ) {
    super("test-case");
  }
}

class Suite extends Opaque {
  constructor(
    readonly name: string,
    readonly around: { readonly before?: Value; readonly after?: Value },
    /** Each runs tests, or gives a test or a list of them. */
    readonly parts: readonly ((machine: Machine) => Task)[],
  ) {
    super("test-suite");
  }
}

export const test: Contract<TestCase | Suite> = contract(
  "(or/c test-case? test-suite?)",
  (value) => value instanceof TestCase || value instanceof Suite,
);

/** Runs the tests that `given` holds. It logs no success, and a failure only if asked to. */
export function* outcomesOf(
  machine: Machine,
  given: Value,
  reportsFailures = false,
): Task<Outcome[]> {
  const outcomes: Outcome[] = [];
  const collect = (outcome: Outcome): void => void outcomes.push(outcome);
  const afresh = { suites: [], testCase: undefined, check: undefined, isInTest: false };
  yield* within(
    machine,
    { ...afresh, collect, reportsFailures, postpone: undefined },
    runAll(machine, given),
  );
  return outcomes;
}

function* runAll(machine: Machine, given: Value): Task {
  if (given instanceof TestCase) yield* runTest(machine, given.name, given.body);
  if (isList(given))
    for (const item of itemsOf(given)) yield machine.perform(runAll(machine, item));
  if (given instanceof Suite) {
    const suites = [...machine.state(Session).setting.suites, given.name];
    yield machine.perform(within(machine, { suites }, runSuite(machine, given)));
  }
  return VOID;
}

function* runSuite(machine: Machine, { around, parts }: Suite): Task {
  if (around.before) yield machine.apply(around.before, []);
  for (const part of parts) yield* runAll(machine, yield* part(machine));
  if (around.after) yield machine.apply(around.after, []);
  return VOID;
}

const suiteName = refusing(
  text,
  ({ who, given }) =>
    failure`${who}: expected argument of type <test-suite name as string>; given: ${given}`,
);

const suiteOfThunks = primitive({
  name: "test-suite",
  params: [suiteName, anything, anything],
  rest: procedure,
  run: (name, before, after, thunks) =>
    new Suite(
      name,
      { before, after },
      thunks.map((thunk) => (machine) => calling(machine, thunk)),
    ),
});

function writeSuite(write: Writer, name: Datum, operands: Datum[]): Datum {
  const [before, after] = ["before", "after"].map((keyword) =>
    keywordIn(operands[0]) === keyword ? operands.splice(0, 2).slice(1) : write`#f`,
  );
  const thunks = operands.map((part) => write`(lambda () (#%expression ${part}))`);
  return write`(${suiteOfThunks} ${name} ${before ?? []} ${after ?? []} ${thunks})`;
}

function writeDefinition(write: Writer, datum: ListDatum): Datum {
  const [first, ...parts] = operandsOf(datum, 1);
  const name = identifierIn(datum, first);
  return write`(define ${name} ${writeSuite(write, write.quote(new Str(name.name, false)), parts)})`;
}

const callPostponing = task({
  name: "delay-test",
  params: [procedure],
  run: (machine, body) =>
    within(
      machine,
      { isInTest: false, postpone: (name, test) => new TestCase(name, test) },
      calling(machine, body),
    ),
});

const ONE_SUCCESS = "'(#<test-success>)";

export const suiteEntries = (): Export[] => [
  form({
    name: "test-suite",
    in: "rackunit",
    doc: "A named group of checks, cases and suites to be run later, perhaps with #:before and #:after.",
    example: ['(run-test (test-suite "all" (check-true #t)))', ONE_SUCCESS],
    rewrite(datum, scope) {
      const [name, ...parts] = operandsOf(datum, 1);
      return writeSuite(writer(scope, datum), name as Datum, parts);
    },
  }),
  form({
    name: "test-suite*",
    in: "rackunit",
    doc: "A suite of test cases, each written as a name and a body.",
    example: ['(run-test (test-suite* "all" ["one" (check-true #t)]))', ONE_SUCCESS],
    rewrite(datum, scope) {
      const write = writer(scope, datum);
      const [name, ...written] = operandsOf(datum, 1);
      const cases = written.map((each) => {
        const [caseName, ...body] = itemsIn(datum, each);
        if (!caseName) throw formError(datum, "bad syntax");
        return writeCase(write, caseName, body);
      });
      return writeSuite(write, name as Datum, cases);
    },
  }),
  form({
    name: "define-test-suite",
    in: "rackunit",
    doc: "Defines a suite that has the same name as its variable.",
    example: ["(define-test-suite all (check-true #t)) (run-test all)", ONE_SUCCESS],
    declare: (datum, body) => body.scan(writeDefinition(writer(body.scope, datum), datum)),
  }),
  form({
    name: "define/provide-test-suite",
    in: "rackunit",
    doc: "Like define-test-suite, and also provides the suite.",
    example: ["(define/provide-test-suite all (check-true #t)) (run-test all)", ONE_SUCCESS],
    declare(datum, body) {
      const write = writer(body.scope, datum);
      body.scan(writeDefinition(write, datum));
      body.scan(write`(provide ${datum.items.slice(1, 2)})`);
    },
  }),
  form({
    name: "delay-test",
    in: "rackunit",
    doc: "A check or a test case as a value, to be run later.",
    example: ["(run-test (delay-test (check-true #t)))", ONE_SUCCESS],
    rewrite: (datum, scope) =>
      writer(scope, datum)`(${callPostponing} (lambda () ${operandsOf(datum, 1)}))`,
  }),
  effect({
    name: "make-test-case",
    in: "rackunit",
    doc: "A test case with the given name, which calls a function when it is run.",
    example: ['(run-test (make-test-case "one" void))', ONE_SUCCESS],
    params: [anything, procedure],
    // In Racket, each check in such a case counts as a test of its own.
    run: (machine, name, body) =>
      new TestCase(name instanceof Str ? name.text : undefined, () =>
        within(machine, { isInTest: false, collect: undefined }, calling(machine, body)),
      ),
  }),
  primitive({
    name: "make-test-suite",
    in: "rackunit",
    doc: "A suite with the given name and list of tests.",
    example: ['(run-test (make-test-suite "all" (list (make-test-case "a" void))))', ONE_SUCCESS],
    params: [text, listOf(test)],
    keywords: { before: procedure, after: procedure },
    run: (name, tests, around) =>
      new Suite(
        name,
        around,
        tests.map((each) => (machine) => runAll(machine, each)),
      ),
  }),
  primitive({
    name: "test-case?",
    in: "rackunit",
    doc: "Whether the value is a test case that has been put off.",
    example: ["(test-case? (delay-test (check-true #t)))", "#t"],
    params: [anything],
    run: (value) => value instanceof TestCase,
  }),
  primitive({
    name: "test-suite?",
    in: "rackunit",
    doc: "Whether the value is a suite.",
    example: ['(test-suite? (test-suite "none"))', "#t"],
    params: [anything],
    run: (value) => value instanceof Suite,
  }),
];
