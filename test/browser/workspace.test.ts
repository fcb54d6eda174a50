import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { rectangle, toPng } from "../../src/image/index.ts";
import { siteFolder } from "../../src/node/server.ts";
import { runRacket } from "../racket/racket.ts";
import { expectAccessible } from "./arcade.ts";
import { describeInBrowser } from "./chromium.ts";
import { textOfSite } from "./site-text.ts";
import { studentAt } from "./workspace.ts";

const LISTS = `#lang htdp/bsl+
(require 2htdp/image)
(require 2htdp/universe)
;; A LoN is one of:
;; - '()
;; - (cons Number LoN)

;; sum : LoN -> Number
;; Adds the numbers.
(define (sum l)
  (cond [(empty? l) 0]
        [else (+ (first l) (sum (rest l)))]))
(define (grow l) (cons 1 l))
(define (draw l) (circle (+ 20 (sum l)) "solid" "teal"))
(define (press l key) (list 100))
(define (done? l) (>= (sum l) 100))
(define (main l) (big-bang l [to-draw draw] [on-tick grow 1] [on-key press] [stop-when done?]))
(check-expect (sum (list 1 2)) 3)
`;

describeInBrowser("the workspace", ({ open }) => {
  const arrive = async (options = {}) => studentAt(await open("workspace.html", options));

  test("a student's day: a starter, a mistake, its fix, steps, tests, a world, a reload, a download", async () => {
    const student = await arrive();
    const { page, click, sees } = student;
    await click("Handouts");
    await click("Start Lists, trees and bullets");
    await click("Run");
    await sees("1 of 1 test failed");

    await click("trees.rkt:20");
    await page.keyboard.type(
      "(cond [(empty? llos) 0)\n[else (+ (lenght (first llos)) (llos-count (rest llos)))))",
    );
    await student.reads("(cond [(empty? llos) 0]\n        [else");
    await page.locator(".cm-lintRange-error", { hasText: "lenght" }).waitFor();
    await page.keyboard.press("Control+r");
    await sees("lenght: this function is not defined");
    await expectAccessible(page);
    await click("trees.rkt:21");
    await page.keyboard.type("length");
    await page.keyboard.press("F5");
    await sees("The test passed");
    expect(await page.locator(".spoken").innerText()).toContain("The test passed");

    await click("Steps");
    await sees("a call becomes the function's body");
    await click("Jump over");
    await page.locator("mark.result", { hasText: /^3$/ }).waitFor();
    await click("Public tests");
    await sees("Public tests passed for 0 of 8 problems");
    const passed = page.locator(".public-test", { has: page.getByRole("img", { name: "Passed" }) });
    expect(await passed.allInnerTexts()).toEqual([
      "✓ llos-count counts the symbols of all the lists",
    ]);

    await click("Interactions");
    await student.enter("(require 2htdp/universe) (define (at n) (empty-scene 90 90))");
    await student.enter("(+ 1000 (big-bang 0 [to-draw at] [on-tick add1 1/100 7]))");
    await sees("1007");

    await page.reload();
    await student.reads("(length (first llos))");
    const { name, bytes } = await student.download();
    expect(name).toBe("trees.rkt");
    expect(await runRacket(bytes)).toMatchObject({ status: "passed", tests: 1 });
  });

  test("on a tablet, a world is paused, made into a test, steered to its end and rewound", async () => {
    const student = await arrive({ viewport: { width: 768, height: 1024 }, hasTouch: true });
    const { page, click, sees } = student;
    await student.run(LISTS);
    await sees("The test passed");
    await student.enter("(main (list 5))");
    await page.getByRole("img", { name: /An image.*circle/ }).waitFor();
    await click("Make a test");
    await click("Inspect");
    await page
      .getByRole("region", { name: "The world's value" })
      .getByText(/\(list (1 )*5\)/)
      .waitFor();
    await expectAccessible(page);
    expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(768);
    await click("Play");
    await student.button("Left").tap();
    await sees("(list 100)");
    await page.getByRole("slider").press("Home");
    await page.getByRole("region", { name: "The world's value" }).getByText("(list 5)").waitFor();
    await click("Run");
    await sees("All 2 tests passed");
  });

  test("the tools' tabs fit their pane, and the menu closes on Escape or a click elsewhere", async () => {
    const { page, button, click, editor } = await arrive();
    expect(
      await page.locator(".tabs").evaluate((tabs) => tabs.scrollWidth - tabs.clientWidth),
    ).toBe(0);
    for (const leave of [() => page.keyboard.press("Escape"), () => editor.click()]) {
      await click("More");
      await button("Shortcuts").waitFor();
      await leave();
      await button("Shortcuts").waitFor({ state: "hidden" });
    }
  });

  test("turning a tablet upright leaves the editor uncovered", async () => {
    const { page } = await arrive({ viewport: { width: 1280, height: 800 } });
    await page.locator(".files").waitFor();
    await page.setViewportSize({ width: 800, height: 1280 });
    await expect.poll(() => page.locator(".files").count(), { timeout: 10_000 }).toBe(0);
  });

  test("failures show both images, and code that no test reached is marked", async () => {
    const student = await arrive();
    await student.run(`${LISTS}(check-expect (draw '()) (circle 21 "solid" "teal"))\n(draw '())`);
    await student.sees("1 of 2 tests failed");
    await student.tool.getByRole("img", { name: /Actual.*Expected/ }).waitFor();
    await student.tool.getByRole("img", { name: /40 by 40.*circle/ }).waitFor();
    expect(
      (await student.page.locator(".editor .code-unreached").allInnerTexts()).join(""),
    ).toContain("(cons 1 l)");
    await student.editor.press("Control+Home");
    await student.page.keyboard.type("; moved\n");
    await student.click("welcome.rkt:19");
    expect(await student.page.evaluate("getSelection().toString()")).toMatch(
      /^\(check-expect \(draw.*\)\)$/,
    );
  });

  test("rackunit's failures show both images too, in place of their text", async () => {
    const student = await arrive();
    await student.run(
      "#lang racket\n(require 2htdp/image rackunit)\n(check-equal? (square 4 'solid 'red) (circle 2 'solid 'red))",
    );
    await student.tool.getByRole("img", { name: /Actual.*Expected/ }).waitFor();
    expect(await student.tool.innerText()).not.toContain("object:image");
  });

  test("a printed image shows as a picture among the text, unless it went through a string", async () => {
    const student = await arrive();
    await student.run(`#lang racket
(require 2htdp/image racket/trace)
(struct ship (look) #:transparent)
(define dot (circle 4 "solid" "red"))
(define (same x) x)
(trace same)
(display dot) (write (list 1 dot)) (println (ship dot)) (pretty-print (vector dot))
(printf "~a, ~s and ~v~n" dot dot dot) (display-lines (list dot)) (void (same dot))
(display (format "~a" dot)) (eprintf "oh ~a" dot)`);
    await student.sees("oh");
    const shown = await student.tool
      .locator(".log > pre")
      .evaluateAll((all) =>
        all.map(({ childNodes }) =>
          [...childNodes].map((node) => (node.role === "img" ? "@" : node.textContent)).join(""),
        ),
      );
    expect(shown).toEqual([
      "@(1 @)(ship @)\n(vector @)\n@, @ and @\n@\n>(same @)\n<@\n#(struct:object:image% ... ...)",
      "oh @",
    ]);
    await student.enter("(let flood () (display dot) (flood))");
    await student.sees("printed more than");
    expect(await student.tool.locator("canvas").count()).toBeLessThanOrEqual(400);
  });

  test("the quiz, templates, review and cons cells are each a click away", async () => {
    const student = await arrive();
    const { page, click, sees } = student;
    await student.write("#lang htdp/bsl\n(+ 1 (* 2 3))");
    await click("Steps");
    await sees("Step 1");
    await page.getByLabel("Quiz").check();
    await page.getByLabel("Change it into the next step").fill("(+ 1   6)");
    await expectAccessible(page);
    await click("Check");
    await sees("Quiz: 1 of 1");

    await student.write(LISTS);
    await click("Templates");
    await click("Insert the template for LoN");
    await student.reads("(define (lon-template");
    await click("Review");
    await sees(/grow has no signature/);
    await click("Run");
    await student.enter("(grow (list 2))");
    await click("Cells");
    await student.tool.getByRole("img", { name: /list.*1.*2/ }).waitFor();
  });

  test("the editor completes, explains, jumps, indents and lets the keyboard out", async () => {
    const student = await arrive();
    const { page } = student;
    await student.write(`${LISTS}(define (f a-number)\n(sum 1))\n`);
    await student.editor.getByText("big-bang", { exact: true }).hover();
    await page.locator(".doc-card", { hasText: "big-bang" }).waitFor();
    await page.keyboard.press("Control+i");
    await student.reads("\n  (sum 1))");
    await page.keyboard.type("(image-wi");
    await page.locator(".doc-card", { hasText: "(image-width image)" }).waitFor();
    await expect
      .poll(async () => {
        await page.keyboard.press("Tab");
        return student.editor.innerText();
      })
      .toContain("(image-width");
    await page.keyboard.type(" (sum");
    await page.keyboard.press("F1");
    await page.locator(".doc-card", { hasText: "Adds the numbers." }).waitFor();
    await page.keyboard.type("))");
    await page.keyboard.press("ArrowLeft");
    await page.keyboard.press("ArrowLeft");
    await page.keyboard.press("F12");
    await page.locator(".cm-activeLineGutter", { hasText: /^10$/ }).waitFor();

    await page.getByLabel("Language").selectOption("isl");
    await student.reads("#lang htdp/isl\n");
    await student.editor.focus();
    for (const key of ["ArrowRight", "Escape", "Tab"]) await page.keyboard.press(key);
    expect(await page.evaluate("document.activeElement.closest('.cm-editor')")).toBeNull();
  });

  test("runaway programs end with a message, what they print stays text, and the page lives on", async () => {
    const student = await arrive();
    const { page, sees } = student;
    await student.run("#lang racket\n(define (f n) (+ 1 (f n)))\n(f 0)");
    await sees("the program ran out of memory");
    await student.enter("(let grow ([l '()]) (grow (cons (make-vector 99999) l)))");
    await student.tool.getByText("It was in the function grow").waitFor();
    await student.enter('(let flood () (displayln "<img src=x>") (flood))');
    await sees("printed more than 1000000 characters");
    expect(await student.tool.locator("img[src]").count()).toBe(0);
    await student.enter("(let spin () (spin))");
    await student.click("Stop");
    await sees("was stopped");

    // One match of a pattern cannot be interrupted, so its worker is replaced.
    await student.run(
      '#lang racket\n(display "working")\n(regexp-match? #px"^(a+)+$" (string-append (make-string 60 #\\a) "b"))',
    );
    await sees("working");
    await student.click("Stop");
    await sees("stopped by force");
    await student.run("#lang racket\n(list (read-line) (length (range 1000000)))");
    await student.button("End input").waitFor();
    expect(await page.getByText("Type an expression").isVisible()).toBe(false);
    await page.keyboard.type("Ada (\n");
    await sees(`'("Ada (" 1000000)`);
  });

  test("symbols count against the memory limit, and the next run is rid of them", async () => {
    const student = await arrive();
    const { page, sees } = student;
    await student.run(`#lang racket
(define long (make-string 1000 #\\a))
(for ([i (in-naturals)]) (string->symbol (format "~a~a" i long)))`);
    await sees("the program ran out of memory");
    const ended = Promise.race(page.workers().map((worker) => worker.waitForEvent("close")));
    await student.run('#lang racket\n(string->symbol (string-append "af" "resh"))');
    await sees("'afresh");
    await ended;
  });

  test("past worlds count against the memory limit", async () => {
    const student = await arrive();
    await student.run(`#lang racket
(require 2htdp/image 2htdp/universe)
(big-bang 0 [to-draw (const (empty-scene 9 9))] [on-tick (lambda (_) (make-vector 4000000))])`);
    await student.sees("the program ran out of memory");
  });

  test("deeply nested code runs", async () => {
    const student = await arrive();
    const nested = (opening, core) => `${opening.repeat(2000)}${core}${")".repeat(2000)}`;
    await student.run(`#lang htdp/bsl
(check-expect ${nested("(cons 1 ", "'()")} (make-list 2000 1))
(check-expect ${nested("(and #true ", "#true")} #true)
(check-expect ${nested("(if #true ", "2").replaceAll(")", " 1)")} 2)`);
    await student.sees("All 3 tests passed");
    await student.run(
      `#lang racket\n${"(for/sum ([i 1]) ".repeat(100)}(+ 700 77)${")".repeat(100)}`,
    );
    await student.sees("777");
  });

  test("files require each other, and pictures are opened, pasted and downloaded", async () => {
    const student = await arrive();
    const { page, sees } = student;
    const saved = readFileSync(
      new URL("../racket/syntax/saved/fixtures/boxes.rkt", import.meta.url),
    );
    await student.upload(["boxes.rkt", saved]);
    await student.editor
      .getByRole("img", { name: /20 by 12/ })
      .first()
      .waitFor();

    await student.upload(
      [
        "main.rkt",
        '#lang htdp/bsl\r\n(require 2htdp/image)\r\n(require "size.rkt")\r\n(check-expect SIZE (image-width ',
      ],
      ["size.rkt", "#lang racket\n(provide SIZE)\n(define SIZE 31)"],
    );
    await student.reads("check-expect SIZE");
    await student.editor.press("Control+End");
    await student.editor.evaluate(
      (editor, bytes) => {
        const clipboardData = new DataTransfer();
        clipboardData.items.add(new File([Uint8Array.from(bytes)], "a.png", { type: "image/png" }));
        editor.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
      },
      [...toPng(rectangle(31, 9, "solid", "red"))],
    );
    await student.editor.getByRole("img", { name: /31 by 9/ }).waitFor();
    await page.keyboard.type("))");
    await student.click("Run");
    await sees("The test passed");
    const { bytes } = await student.download();
    const files = { "size.rkt": "#lang racket\n(provide SIZE)\n(define SIZE 31)" };
    expect(await runRacket(bytes, { files })).toMatchObject({ status: "passed", tests: 1 });
  });

  test("typing goes on after a picture is inserted from the menu", async () => {
    const student = await arrive();
    const { page } = student;
    await student.write("#lang htdp/bsl\n(require 2htdp/image)\n(check-expect 31 (image-width ");
    await student.click("More");
    const buffer = Buffer.from(toPng(rectangle(31, 9, "solid", "red")));
    await page
      .locator(".menu input[type=file]")
      .setInputFiles({ name: "a.png", mimeType: "image/png", buffer });
    await student.editor.getByRole("img", { name: /31 by 9/ }).waitFor();
    await page.keyboard.type("))");
    await student.click("Run");
    await student.sees("The test passed");
  });

  test("the libraries for picture files are there as soon as a program or the prompt needs them", async () => {
    const student = await arrive();
    await student.run("#lang racket\n(require 2htdp/image)\n(define red (square 9 'solid 'red))");
    await student.enter('(save-image red "a.png") (list (equal? (bitmap/file "a.png") red))');
    await student.sees("'(#t)");
  });

  test("finding and replacing opens by its key and from the menu", async () => {
    const student = await arrive();
    const { page } = student;
    await student.write("#lang htdp/bsl\n(define old 1)\nold");
    await page.keyboard.press("Control+f");
    await page.getByRole("textbox", { name: "Find" }).pressSequentially("old");
    await page.keyboard.press("Escape");
    await student.click("More");
    await student.click("Find and replace");
    await page.getByRole("textbox", { name: "Replace" }).pressSequentially("new");
    await student.click("replace all");
    await student.reads("(define new 1)\nnew");
  });

  test("after one visit it works offline, tools and all", async () => {
    const student = await arrive({ serviceWorkers: "allow" });
    const { page } = student;
    await page.waitForFunction("navigator.serviceWorker.controller !== null");
    await page.context().setOffline(true);
    await page.reload();
    await student.click("Run");
    await student.sees("All 3 tests passed");
    await student.click("Steps");
    await student.sees("Step 1");
    await student.editor.getByText("check-expect", { exact: true }).first().hover();
    await page.locator(".doc-card p").waitFor();
  });
});

test("the site holds the public tests, and none of the secret ones", () => {
  const site = textOfSite(siteFolder());
  const namesIn = (kind) =>
    ["simon", "trees"].flatMap((assignment) => {
      const folder = new URL(`../../assignments/${assignment}/${kind}/`, import.meta.url);
      const text = readdirSync(folder).map((file) => readFileSync(new URL(file, folder), "utf8"));
      return text.join().match(/(?<=test-case ")[^"]+/g);
    });
  expect(namesIn("public").filter((name) => !site.includes(name))).toEqual([]);
  const secrets = namesIn("secret").filter((name) => !namesIn("public").includes(name));
  expect(secrets.filter((name) => site.includes(`test-case "${name}"`))).toEqual([]);
});
