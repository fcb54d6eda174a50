/** The Test Explorer, the gutter and coverage. */
import assert from "node:assert/strict";
import { eventually, type Scene, type Window } from "./window.ts";

/** A Greek alpha looks just like an A, in the font that `posn test` has. */
const SHAPES = `#lang htdp/bsl
(require 2htdp/image)
(define (sign n)
  (cond [(< n 0) "minus"]
        [(= n 0) "zero"]
        [else "plus"]))
(check-expect (sign -1) "minus")
(check-expect (sign 1) "positive")
(check-expect (circle 20 "solid" "red")
              (circle 20 "solid" "orange"))
(check-expect (text "Ab" 20 "red") (beside (text "\u0391" 20 "red") (text "b" 20 "red")))
(check-expect (text "db" 20 "red") (text "bd" 20 "red"))
`;

const SUITE = `#lang racket
(require rackunit)
(define (check-twice n) (check-equal? (+ n n) 4))
(module+ test
  (test-case "two" (check-twice 2))
  (test-case "three" (check-twice 3)))
`;

function seesTest(window: Window, label: string, state: string): Promise<void> {
  return window.sees(`.test-explorer [aria-label*="${label}"][aria-label*="(${state})"]`);
}

async function expandAll(window: Window): Promise<void> {
  const closed = window.page.locator('.test-explorer [aria-expanded="false"] .monaco-tl-twistie');
  while ((await closed.count()) > 0) await closed.first().click();
}

export const testingScenes: readonly Scene[] = [
  {
    name: "tests",
    files: { "shapes.rkt": SHAPES, "more/suite.rkt": SUITE },
    async play(window) {
      await window.trust();
      await window.open("shapes.rkt");
      await window.editor.locator(".testing-run-glyph").first().click();
      await window.sees(".testing-run-glyph.codicon-testing-failed-icon");
      await window.photograph("tests-gutter");
      await window.command("Testing: Focus on Test Explorer View");
      await window.sees(".test-explorer .monaco-list-row", "suite.rkt");
      await window.command("Test: Run All Tests");
      await window.sees(".test-explorer", "3/7");
      await expandAll(window);
      await seesTest(window, "(sign -1)", "Passed");
      await seesTest(window, "beside", "Passed");
      await seesTest(window, "bd", "Failed");
      await seesTest(window, "two", "Passed");
      await seesTest(window, "three", "Failed");

      await window.page.locator(".test-explorer .monaco-list-row", { hasText: "(sign 1)" }).click();
      await window.sees(".monaco-diff-editor .original", '"positive"');
      await window.sees(".monaco-diff-editor .modified", '"plus"');
      await window.photograph("tests-values");
      await window.page.locator(".test-explorer .monaco-list-row", { hasText: "circle" }).click();
      const picture = window.page.getByAltText("where they differ").first();
      await eventually(async () =>
        assert.ok(await picture.evaluate((image: HTMLImageElement) => image.naturalWidth > 400)),
      );
      await window.photograph("tests-pictures");
      await window.press("Escape");

      await window.editor.getByText("positive").first().dblclick();
      await window.type("plus");
      await window.command("Test: Run All Tests with Coverage");
      await window.sees(".test-coverage-list-item", "shapes.rkt");
      await window.sees(".coverage-deco-gutter.coverage-deco-miss");
      await window.open("shapes.rkt");
      await window.press("Control+;", "Control+Shift+I");
      await window.sees(".coverage-deco-inline.coverage-deco-miss");
      await window.photograph("tests-coverage");
      await window.sees(".test-explorer", "4/7");

      await window.press("Control+End");
      await window.type("(check-expect 1 (/ 1 0))");
      await window.page.locator(".coverage-deco-gutter").first().waitFor({ state: "detached" });
      await window.command("Test: Run Tests in Current File");
      await seesTest(window, "(/ 1 0)", "Errored");
    },
  },
  {
    name: "endless-tests",
    files: {
      "loop.rkt":
        "#lang htdp/bsl\n(define (f x) (f x))\n(check-expect 1 1)\n(check-expect (f 1) 1)\n",
      "typo.rkt": "#lang htdp/bsl\n(define (g x) y)\n(check-expect (g 1) 1)\n",
    },
    async play(window) {
      await window.trust();
      await window.open("loop.rkt");
      await window.command("Testing: Focus on Test Explorer View");
      await window.sees(".test-explorer .monaco-list-row", "typo.rkt");
      await window.command("Test: Run Tests in Current File");
      await window.seesInPanel("button:enabled", "Stop");
      await window.command("Test: Cancel Test Run");
      await window.seesInPanel("button:disabled", "Stop");

      await window.command("Test: Run All Tests");
      await window.seesInPanel("button:enabled", "Stop");
      await window.page.locator(".tab", { hasText: /^posn$/ }).click({ button: "middle" });
      await window.sees(".monaco-list-row", "which was closed");

      await window.command("Test: Run All Tests");
      await window.seesInPanel("button:enabled", "Stop");
      await window.editor.click();
      await window.type("; edited while the tests ran");
      await window.sees(".monaco-list-row", "10 seconds");
      await window.sees('.test-explorer [aria-label*="typo.rkt"][aria-label*="outdated"]');
      await window.sees(".monaco-list-row", "y: this variable is not defined");
      await window.photograph("tests-endless");

      await window.open("typo.rkt");
      await window.editor.getByText("y", { exact: true }).click();
      await window.press("End", "ArrowLeft", "Backspace", "x");
      await window.editor.locator(".testing-run-glyph").click();
      await seesTest(window, "typo.rkt", "Passed");
    },
  },
];
