import type { Real } from "../values/numbers/index.ts";
import { Halt, type RacketError, type Wording } from "../values/problem.ts";
import type { Span } from "../values/span.ts";
import type { Value } from "../values/value.ts";
import type { Task } from "./machine.ts";

/** Why a test failed. */
export type Reason =
  | {
      readonly kind: "unequal";
      readonly actual: Value;
      readonly expected: Value;
      readonly tolerance?: Real;
    }
  | { readonly kind: "error"; readonly error: RacketError }
  | { readonly kind: "other"; readonly wording: Wording };

export interface TestFailure {
  /** The check's name, or that of the test case around it. */
  readonly title: string;
  readonly span: Span | undefined;
  /** Where the test case around the check is. */
  readonly testSpan?: Span;
  readonly reason: Reason;
  /** What the test itself has to say, such as a check's message. */
  readonly notes?: readonly Wording[];
}

/** A value that broke a signature. It is reported, and fails no test. */
export interface Violation {
  readonly span: Span | undefined;
  readonly wording: Wording;
}

/** Each is kept for the report, so a loop that never stops making them would fill the memory. */
const MOST_FAILURES = 100_000;
const MOST_VIOLATIONS = 100_000;

/** The tests of one run, whichever library they were written with. */
export class TestLog {
  count = 0;
  readonly failures: TestFailure[] = [];
  readonly violations: Violation[] = [];
  /** Where tests have passed, for an editor to show. One in a loop may have failed too. */
  readonly passes = new Set<Span | undefined>();
  /** `check-expect` and its family wait here until the program's definitions have run. */
  readonly waiting: (() => Task<TestFailure | undefined>)[] = [];
  /** How each of those went when they were last run. */
  private readonly lastRun: (TestFailure | undefined)[] = [];

  /** Counts a test, which passed unless there is a `failure`. */
  record(failure: TestFailure | undefined): void {
    if (failure && this.failures.length === MOST_FAILURES) {
      throw new Halt("out-of-memory", `more than ${MOST_FAILURES} tests failed`);
    }
    this.count++;
    if (failure) this.failures.push(failure);
  }

  /** Violations never stop a program, so those past the limit are dropped. */
  addViolation(violation: Violation): void {
    if (this.violations.length < MOST_VIOLATIONS) this.violations.push(violation);
  }

  /** Forgets everything, so that each interaction reports only its own tests. */
  clear(): void {
    this.count = 0;
    this.passes.clear();
    for (const list of [this.failures, this.violations, this.waiting, this.lastRun])
      list.length = 0;
  }

  /** Runs all the waiting tests, afresh if they have run before. Gives how many failed. */
  *runWaiting(): Task<number> {
    const kept = this.failures.filter((failure) => !this.lastRun.includes(failure));
    this.failures.splice(0, this.failures.length, ...kept);
    this.count -= this.lastRun.splice(0).length;
    for (const test of [...this.waiting]) {
      const failure = yield* test();
      this.lastRun.push(failure);
      this.record(failure);
    }
    return this.lastRun.filter(Boolean).length;
  }
}
