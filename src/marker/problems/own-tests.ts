/** The problem of whether a program's own tests pass. */
import type { Diagnostic } from "../../racket/engine/index.ts";
import type { Span } from "../../racket/engine/text.ts";
import { counted } from "../../racket/engine/wording.ts";
import { findingOf } from "../finding.ts";
import type { Evidence, Finding } from "../marks.ts";
import type { Subject } from "../subject.ts";
import { passingTests, type Written } from "./distinct-tests.ts";

const MOST_FAILURES_SHOWN = 5;

const PADDING = {
  idle: "tries none of the program's functions",
  copy: "repeats an earlier one",
} as const;

/**
 * Marks for the share of the tests that pass, counting any short of `least` as failed. Only
 * different tests that use the program's functions earn anything.
 */
export async function tryOwnTests(subject: Subject, least: number): Promise<Evidence> {
  const report = await subject.newRun().start(["test"]);
  const ending = subject.ending(report);
  const { failures } = report;
  const passing = passingTests(subject, (span) => failures.some((failure) => isIn(failure, span)));
  const real = passing.filter(({ padding }) => padding === undefined);
  const unpadded = report.tests - failures.length - (passing.length - real.length);
  const hasOpen = real.some(({ isOpen }) => isOpen);
  const passed = Math.max(0, hasOpen ? unpadded : Math.min(unpadded, real.length));
  const count = passed + failures.length;
  const share = ending ? 0 : passed / Math.max(count, least);
  const wanted = count < least ? `, and there should be at least ${least}` : "";
  const findings = [
    ending ?? { message: `${passed} of its ${count} tests pass${wanted}` },
    ...failures.slice(0, MOST_FAILURES_SHOWN).map((failure) => subject.finding(failure)),
    ...(ending ? [] : paddingIn(passing)),
  ];
  return {
    share,
    findings,
    tests: [{ name: "its own tests pass", secret: false, passed: share === 1 }],
  };
}

function isIn({ span }: Diagnostic, whole: Span): boolean {
  return span?.source === whole.source && whole.start <= span.start && span.end <= whole.end;
}

function paddingIn(tests: readonly Written[]): Finding[] {
  return Object.entries(PADDING).flatMap(([padding, reason]) => {
    const [first, ...others] = tests.filter((test) => test.padding === padding);
    const more = others.length > 0 ? `; so it is with ${counted(others.length, "other")}` : "";
    const message = `this test is not counted, since it ${reason}${more}`;
    return first ? findingOf({ message, span: first.span }) : [];
  });
}
