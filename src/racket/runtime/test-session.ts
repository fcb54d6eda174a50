/** Where a run is among its suites and test cases, and who hears how each one ends. */
import type { RacketError, Wording } from "../values/problem.ts";
import type { Value } from "../values/value.ts";
import type { Task } from "./machine.ts";
import type { TestFailure } from "./test-log.ts";

/** How one test ended. */
export interface Outcome {
  /** That of its test case. */
  readonly name: string | undefined;
  readonly failure: TestFailure | undefined;
  /** What was raised in it. */
  readonly error: RacketError | undefined;
}

/** Where in a program's tests the run now is. */
export interface Setting {
  /** The names of the suites, outermost first. */
  readonly suites: readonly string[];
  readonly testCase?: string;
  /** The outermost check: those that it is made of are its own business. */
  readonly check?: { readonly name: string; readonly site: number };
  /** Checks' messages, and what `with-check-info` adds. */
  readonly notes: readonly Wording[];
  /** Within a test, a check is no test of its own, and its failure ends the one around it. */
  readonly isInTest: boolean;
  /** Takes each test's outcome, in place of the log. */
  readonly collect?: (outcome: Outcome) => void;
  /** Under `run-tests`: a failure is reported at once, even if it is lost count of. */
  readonly reportsFailures?: boolean;
  /** Under `delay-test`: makes a value of a test, instead of its being run. */
  readonly postpone?: (name: string | undefined, body: () => Task) => Value;
}

/** One run's use of rackunit. */
export class Session {
  setting: Setting = { suites: [], notes: [], isInTest: false };
  isLogging = true;
  /** The failures in the report that Racket shows but leaves out of `test-log`. */
  readonly uncounted = new WeakSet<TestFailure>();
}
