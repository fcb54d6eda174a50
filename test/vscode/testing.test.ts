import { expect, test } from "vitest";
import { testFormsIn } from "../../editors/vscode/src/extension/testing/forms.ts";
import { Reach } from "../../editors/vscode/src/extension/testing/reach.ts";
import { Layout } from "../../editors/vscode/src/layout.ts";
import { testProject } from "../../src/web/workspace/worker/testing.ts";
import { libraries } from "../racket/racket.ts";

function tested(content, ...others) {
  const files = [{ path: "a.rkt", content }, ...others];
  return testProject({ path: "a.rkt", files }, libraries, () => {});
}

/** Each test's title, and how it went. */
async function verdicts(content) {
  const { passes, failures } = await tested(content);
  const layout = new Layout(content);
  return testFormsIn(content).map(({ title, start, end }) => {
    const isIn = (place) =>
      start <= layout.extentOf(place).start && layout.extentOf(place).start < end;
    if (failures.some(({ test }) => isIn(test))) return `${title}: failed`;
    return `${title}: ${passes.some(isIn) ? "passed" : "not run"}`;
  });
}

test("what is quoted, commented out, unfinished or only named like a check is no test", () => {
  const text = `#;(check-expect 1 1) '(check-expect 2 2) ; (check-expect 3 3)
    (check-guess 4) (define (f) (check-true 5)) (check-within 6 ; six
      6 0.1) (check-expect 7`;
  expect(testFormsIn(text).map(({ title }) => title)).toEqual(["(check-within 6 6 0.1)"]);
});

test("the tests after one that ends the run are neither passed nor failed", async () => {
  const program = `#lang htdp/bsl
    (check-expect 1 1) (check-expect 1 2) (check-expect 1 (/ 1 0)) (check-expect 2 2)`;
  expect(await verdicts(program)).toEqual([
    "(check-expect 1 1): passed",
    "(check-expect 1 2): failed",
    "(check-expect 1 (/ 1 0)): not run",
    "(check-expect 2 2): not run",
  ]);
});

test("a test of rackunit fails with a helper's check, or in any turn of a loop", async () => {
  const program = `#lang racket
    (require rackunit rackunit/text-ui)
    (define (is-even n) (check-true (even? n)))
    (test-case "helped" (is-even 2) (is-even 3))
    (for ([n 3]) (check-equal? n 2))
    (run-tests (test-suite "all" (test-case "good" (is-even 2)) (test-equal? "bad" 1 2) (check-false #f)))
    (define idle (test-suite "idle" (test-case "never" (is-even 2))))
    (module+ test (check-pred odd? 1))`;
  expect(await verdicts(program)).toEqual([
    "helped: failed",
    "(check-equal? n 2): failed",
    "good: passed",
    "bad: failed",
    "(check-false #f): passed",
    "never: not run",
    "(check-pred odd? 1): passed",
  ]);
});

test("a library's coverage is what the tests of any file reach", async () => {
  const content =
    '#lang racket\n(provide f)\n(define (f n) (cond [(= n 0) "a"] [(= n 1) "b"] [else (~a n)]))';
  const reach = new Reach();
  const gaps = () =>
    reach.pieces.flatMap(({ start, end, isReached }) =>
      isReached ? [] : content.slice(start, end),
    );
  const add = async (n) => {
    const program = `#lang htdp/bsl\n(require "lib.rkt")\n(check-expect (f ${n}) "a")`;
    reach.add(
      new Map((await tested(program, { path: "lib.rkt", content })).coverage).get("lib.rkt"),
    );
  };
  await add(1);
  expect(gaps()).toEqual(['"a"', "(~a n)"]);
  await add(0);
  expect(gaps()).toEqual(["(~a n)"]);
});
