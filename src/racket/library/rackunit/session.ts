/** How rackunit runs and counts tests. */

import { rethrow } from "../../runtime/extents.ts";
import type { Machine, Task } from "../../runtime/machine.ts";
import { placeIn } from "../../runtime/settings.ts";
import { type Reason, type TestFailure, TestLog } from "../../runtime/test-log.ts";
import { Session, type Setting } from "../../runtime/test-session.ts";
import { RacketError, says, type Wording } from "../../values/problem.ts";
import type { Procedure, Result } from "../../values/procedure.ts";
import { type Value, VOID } from "../../values/value.ts";
import { Raised } from "../control/exn.ts";

/** What a check throws when it fails. */
export class CheckFailure extends RacketError {
  /** The check that threw it, and what was noted around that. */
  readonly setting: Setting;

  constructor(
    machine: Machine,
    readonly reason: Reason,
    message = "",
  ) {
    super(() => message, "exn:test:check");
    this.setting = machine.state(Session).setting;
  }
}

/** Runs `body` with `changes` to the setting. */
export function* within<T>(machine: Machine, changes: Partial<Setting>, body: Task<T>): Task<T> {
  const session = machine.state(Session);
  const setting = Object.assign({}, session.setting, changes);
  const run = (): Result => machine.perform(body as Task);
  // A test catches every error itself, so handlers outside it must not be called.
  const shield = changes.isInTest ? { recover: rethrow } : undefined;
  return (yield machine.extents.setting(placeIn(session, "setting"), setting, run, shield)) as T;
}

/** Runs `body` with more to say about any check in it that fails. */
export function noting(machine: Machine, notes: readonly Wording[], body: Task): Task {
  return within(machine, { notes: [...machine.state(Session).setting.notes, ...notes] }, body);
}

export function* calling(machine: Machine, f: Value, args: readonly Value[] = []): Task {
  return yield machine.apply(f, args);
}

/**
 * Records a test's result. A failure that Racket does not count is still reported, since Racket
 * prints it.
 */
export function log(machine: Machine, failure: TestFailure | undefined, counts = true): void {
  const session = machine.state(Session);
  const isCounted = counts && session.isLogging;
  if (isCounted || failure) machine.state(TestLog).record(failure);
  if (!isCounted && failure) session.uncounted.add(failure);
}

/** Racket loses count of a test case within another in a suite. */
function loseCount(): void {}

/** Runs `body` as one test, which fails if anything is raised in it. */
export function* runTest(machine: Machine, name: string | undefined, body: () => Task): Task {
  const { setting } = machine.state(Session);
  if (setting.postpone) return setting.postpone(name, body);
  const { span } = machine;
  const collect = setting.collect && loseCount;
  let result: Value = VOID;
  let error: RacketError | undefined;
  try {
    result = yield* within(machine, { testCase: name, isInTest: true, collect }, body());
  } catch (thrown) {
    if (!(thrown instanceof RacketError)) throw thrown;
    error = machine.locate(thrown);
  }
  const failure = error && failureOf(machine, error, { ...setting, testCase: name }, span);
  if (!failure) machine.state(TestLog).passes.add(span);
  if (!setting.collect) {
    log(machine, failure);
    return result;
  }
  if (failure && setting.reportsFailures) log(machine, failure, setting.collect !== loseCount);
  setting.collect({ name, failure, error });
  // Give void. Otherwise a test case that ends in a suite would have the enclosing suite run it.
  return VOID;
}

/** Runs `body`, the evaluation of a check and of its operands. */
export function* runCheck(machine: Machine, name: string, body: () => Task): Task {
  const { setting } = machine.state(Session);
  const check = setting.check ?? { name, site: machine.site };
  if (setting.isInTest) return yield* within(machine, { check }, body());
  const test = (): Task => within(machine, { check }, body());
  return yield* within(machine, { check }, runTest(machine, undefined, test));
}

/** The failed check that `error` is, even if a handler has caught it and raised it again. */
export function checkFailureIn(error: RacketError): CheckFailure | undefined {
  const origin = error instanceof Raised ? error.origin : error;
  return origin instanceof CheckFailure ? origin : undefined;
}

function failureOf(
  machine: Machine,
  error: RacketError,
  around: Setting,
  testSpan: TestFailure["span"],
): TestFailure {
  const failed = checkFailureIn(error);
  const { check, notes } = failed?.setting ?? around;
  const names = [...around.suites, around.testCase ?? []].flat();
  const place = names.length > 0 ? `"${names.join(" > ")}"` : "";
  return {
    title: check ? check.name + (place && ` in ${place}`) : `the test${place && ` ${place}`}`,
    span: (check && machine.sites[check.site]?.span) ?? testSpan,
    testSpan,
    reason: failed?.reason ?? { kind: "error", error },
    notes,
  };
}

/** What is raised while `thunk` runs, if anything. */
export function* errorFrom(machine: Machine, thunk: Procedure): Task<RacketError | undefined> {
  try {
    yield machine.extents.shielding(() => machine.apply(thunk, []));
    return undefined;
  } catch (error) {
    if (!(error instanceof RacketError)) throw error;
    return machine.locate(error);
  }
}

export const UNEXPLAINED: Reason = { kind: "other", wording: says`` };
