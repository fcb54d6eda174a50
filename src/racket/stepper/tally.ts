/** The tests that a program's steps have made so far. */
import { type TestFailure, TestLog, type Violation } from "../runtime/test-log.ts";
import type { Step } from "./state.ts";

interface Results {
  readonly count: number;
  readonly failures: readonly TestFailure[];
  readonly violations: readonly Violation[];
}

/** Results are kept by the number of their step, so that one taken again does not count twice. */
export class Tally {
  private readonly results = new Map<number, Results>();

  /** `log` is the run's own. It starts with the tests of the files that the program requires. */
  constructor(private readonly log: TestLog) {
    this.moveFromLog(0);
  }

  /** Notes the tests of `step`: its verdict, or any that it made by calling rackunit. */
  note({ outcome }: Step, number: number): readonly TestFailure[] {
    if (outcome.kind === "tested") this.log.record(outcome.failure);
    return this.moveFromLog(number);
  }

  total(): TestLog {
    const total = new TestLog();
    for (const { count, failures, violations } of this.results.values()) {
      total.count += count;
      for (const failure of failures) total.failures.push(failure);
      for (const violation of violations) total.violations.push(violation);
    }
    return total;
  }

  private moveFromLog(number: number): readonly TestFailure[] {
    const { count, failures, violations } = this.log;
    if (count + violations.length === 0) return [];
    const results = { count, failures: [...failures], violations: [...violations] };
    this.results.set(number, results);
    this.log.clear();
    return results.failures;
  }
}
