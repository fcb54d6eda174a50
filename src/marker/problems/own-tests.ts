/** The problem of whether a program's own tests pass. */
import type { Evidence } from "../marks.ts";
import type { Subject } from "../subject.ts";

const MOST_FAILURES_SHOWN = 5;

/** Marks for the share of the tests that pass, counting any short of `least` as failed. */
export async function tryOwnTests(subject: Subject, least: number): Promise<Evidence> {
  const report = await subject.newRun().start(["test"]);
  const ending = subject.ending(report);
  const { tests: count, failures } = report;
  const passed = count - failures.length;
  const share = ending ? 0 : passed / Math.max(count, least);
  const wanted = count < least ? `, and there should be at least ${least}` : "";
  const findings = [
    ending ?? { message: `${passed} of its ${count} tests pass${wanted}` },
    ...failures.slice(0, MOST_FAILURES_SHOWN).map((failure) => subject.finding(failure)),
  ];
  return {
    share,
    findings,
    tests: [{ name: "its own tests pass", secret: false, passed: share === 1 }],
  };
}
