/** Tests are judged by the real checks, on the values that the steps arrived at. */

import type { Machine, Task } from "../runtime/machine.ts";
import { type TestFailure, TestLog } from "../runtime/test-log.ts";
import type { Test } from "../syntax/tree.ts";
import { RacketError, says } from "../values/problem.ts";
import { anonymous, type Procedure } from "../values/procedure.ts";
import type { Value } from "../values/value.ts";

/** Why `test` fails, if it does. `actual` is what came of the expression under test. */
export function* judge(
  machine: Machine,
  test: Test,
  operands: readonly Value[],
  actual: Value | RacketError,
): Task<TestFailure | undefined> {
  const log = machine.state(TestLog);
  machine.site = machine.sites.push({ span: test.span, within: undefined }) - 1;
  machine.callPrimitive(test.check, [actual, ...operands].map(thunkOf));
  // A step may be taken again after going back, so the verdict is kept out of the run's log.
  const check = log.waiting.pop() as () => Task<TestFailure | undefined>;
  return yield* check();
}

/** Throws if the other operands of `test` make no sense, as an inexact expected number does. */
export function* validate(machine: Machine, test: Test, operands: readonly Value[]): Task<void> {
  yield* judge(machine, test, operands, new RacketError(says`it has not been evaluated yet`));
}

function thunkOf(outcome: Value | RacketError): Procedure {
  const code = (): Value => {
    if (outcome instanceof RacketError) throw outcome;
    return outcome;
  };
  return anonymous(0, code);
}
