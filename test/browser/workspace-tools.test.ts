import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { expectAccessible } from "./arcade.ts";
import { describeInBrowser } from "./chromium.ts";
import { studentAt } from "./workspace.ts";

const DOUBLE = `#lang htdp/bsl
(require "two.rkt")
;; double : Number -> Number
;; Doubles n.
(check-expect (double 2) 4)
(check-expect (double 3) 6)
(define (double n) (* TWO n))
`;

const GAME = `#lang htdp/bsl
(require 2htdp/image)
(require 2htdp/universe)
(define (tock w) (make-posn (+ (posn-x w) (sqrt 2)) (random 100)))
(define (draw w) (empty-scene 90 90))
(define (main w) (big-bang w [to-draw draw] [on-tick tock]))
(main (make-posn 0 0))
(check-expect (image-width (draw 0)) 90)
`;

describeInBrowser("the workspace's tools", ({ open }) => {
  const arrive = async () => studentAt(await open("workspace.html"));

  test("a file that uses a course's macros is run and stepped, and an endless one is stopped", async () => {
    const student = await arrive();
    const { click, sees } = student;
    const helper = "#lang racket\n(provide twice)\n(define-syntax-rule (twice e) (+ e e))";
    const text = '#lang htdp/bsl\n(require "helper.rkt")\n(define (f n) (twice n))\n(f 21)';
    await student.upload(["main.rkt", text], ["helper.rkt", helper]);
    await student.reads("(f 21)");
    await click("Run");
    await sees("42");
    await student.enter("(twice 1 2)");
    await sees("twice: use does not match pattern");
    await click("Steps");
    await sees("Step 1");
    expect(await student.tool.innerText()).toContain("(twice 21)");
    await student.run("#lang racket\n(define-syntax-rule (again) (again))\n(again)");
    await sees("did not come to an end");
  });

  test("a result is out of date after an edit of what it read, and beside another file", async () => {
    const student = await arrive();
    const { page, click, sees } = student;
    const isCurrent = () => page.locator(".stale").waitFor({ state: "detached" });
    async function edit(name, text) {
      await click(name);
      await student.write(text);
    }
    await student.upload(
      ["double.rkt", DOUBLE],
      ["two.rkt", "#lang racket\n(provide TWO)\n(define TWO 2)"],
    );
    await student.reads("Doubles n.");
    await click("Review");
    await sees("asks for nothing more");
    await student.editor.press("x");
    await sees("The program has changed.");
    await expectAccessible(page);
    await page.keyboard.press("ControlOrMeta+z");
    await isCurrent();

    await edit("welcome.rkt", "#lang racket");
    await sees("This is of double.rkt, which is not open.");
    await click("double.rkt");
    await isCurrent();
    await edit("two.rkt", "#lang racket\n(provide TWO)\n(define TWO 1+)");
    await click("double.rkt");
    await sees("The program has changed.");
    await click("Review again");
    await sees("two.rkt:3");
    await isCurrent();

    await click("Handouts");
    await click("Start Simon");
    await click("Public tests");
    await sees("Public tests passed for");
    await edit("full-simon.rkt", "#lang racket");
    await sees("The program has changed.");
    await click("welcome.rkt");
    await sees("which is not open");
    expect(await student.button("Test again").count()).toBe(0);
  });

  test("the public tests play a game, and show the frame in which it breaks a rule", async () => {
    const student = await arrive();
    const { page, click, sees } = student;
    await click("Handouts");
    await click("Start Space Invaders");
    await student.reads("Part 1");
    const answer = readFileSync("examples/racket/invaders.rkt", "utf8");
    await student.write(
      answer
        .replace(/^(.*\n){3}/, "#lang htdp/isl+\n")
        .replace("(< (length (world-shots w)) MAX", "(<= (length (world-shots w)) MAX"),
    );
    await click("Public tests");
    await sees("Public tests passed for 11 of 13 problems");
    await sees(/four shots in flight at tick \d+/);
    const frame = page.getByRole("img", { name: "The game at that moment" });
    await expect.poll(() => frame.evaluate((image) => image.naturalWidth)).toBe(800);
    await expectAccessible(page);
  });

  test("a game says that tests are waiting, outlives a review, and makes tests that pass", async () => {
    const student = await arrive();
    const { page, click, sees } = student;
    await student.run(GAME);
    await sees("The tests are waiting");
    await click("Review");
    await sees("on the design recipe");
    await click("Steps");
    await sees("Stepping ends it.");
    await click("Interactions");
    await page.locator("[data-status=paused]").waitFor();
    await click("Make a test");
    await student.reads("(check-within");
    // The same moment again adds nothing.
    await click("Make a test");
    await student.isTold("The program has this test already.");
    await click("Run");
    await click("End it now");
    await sees("All 3 tests passed");
  });

  test("at the prompt, a name works after its require, and after a definition that failed", async () => {
    const student = await arrive();
    const { sees } = student;
    await student.run("#lang racket");
    await student.enter('(image-width (square 77 "solid" "red"))');
    await sees(/require 2htdp\/image/);
    await student.enter("(require 2htdp/image)");
    await student.enter('(+ 1 (image-width (square 77 "solid" "red")))');
    await sees(/^78$/);

    await student.run("#lang htdp/bsl");
    await student.enter("(define n (/ 1 0))");
    await sees("division by zero");
    await student.enter("(define (f x) (g x))");
    await sees("g: this function is not defined");
    await student.enter("(define n 20) (define (f x) (+ x n)) (f 3)");
    await sees(/^23$/);
    await student.enter("(define n 1)");
    await sees("n: this name was defined previously");
    await student.enter("(f n)");
    await sees(/^40$/);
  });

  test("the quiz takes (list) for '(), and scores each step once", async () => {
    const student = await arrive();
    const { page, click, sees } = student;
    async function answer(text) {
      await page.getByLabel("Change it into the next step").fill(text);
      await click("Check");
    }
    await student.write("#lang htdp/bsl+\n(empty? (rest (list 1)))");
    await click("Steps");
    await sees("Step 1");
    await page.getByLabel("Quiz").check();
    await answer("(empty? (list))");
    await sees("Quiz: 1 of 1");
    await click("Next");
    await sees("Step 2");
    await answer("#false");
    await sees("Quiz: 1 of 2");
    await click("Back");
    await sees("Step 1");
    await answer("(empty? '())");
    await sees("Right.");
    await sees("Quiz: 1 of 2");
  });
});
