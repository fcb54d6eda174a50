/** Run, the prompt, worlds and the stepper. */
import assert from "node:assert/strict";
import { square, toPng } from "../../../../src/image/index.ts";
import { eventually, type Scene } from "./window.ts";

const MAIN = `#lang htdp/bsl
(require 2htdp/image)
(require "../lib/sizes.rkt")

;; Number -> Image
(define (badge n)
  (overlay (text (number->string n) 24 "white")
           (circle SIZE "solid" (if (> n 9) "red" "navy"))))

(check-expect (image-width (badge 1)) 60)
(badge 7)
(list "size" SIZE)
(image-width (bitmap/file (string-append "art/" "ship" ".png")))
`;
const SIZES = "#lang racket\n(provide SIZE half)\n(define SIZE 30)\n(define (half x)\n  (/ x 0))\n";

const WORLD = `#lang htdp/bsl
(require 2htdp/image)
(require 2htdp/universe)
(define (draw x) (place-image (circle 15 "solid" "red") x 50 (empty-scene 300 100)))
(define (key x k) (if (key=? k "right") (+ x 10) x))
(define (mouse x mx my event) (if (mouse=? event "button-down") (+ x 100) x))
(big-bang 20 [to-draw draw] [on-key key] [on-mouse mouse])
`;

export const runningScenes: readonly Scene[] = [
  {
    name: "untitled",
    files: {},
    async play(window) {
      await window.trust();
      await window.command("Create: New File");
      await window.pick("Text File");
      await window.sees(".tab.active", "Untitled");
      await window.command("Change Language Mode");
      await window.sees(".quick-input-list", "Batch");
      await window.answer("", "Racket");
      await window.sees(".statusbar", "Racket");
      await window.type('#lang htdp/bsl\n(check-expect (+ 1 "one") 2)');
      await window.press("Escape", "F5");
      await window.clickInPanel("Untitled-1.rkt:2");
      await window.sees(".statusbar", "Ln 2, Col 29 (28 selected)");
      await window.editor.locator(".testing-run-glyph").click();
      await window.sees(".testing-run-glyph.codicon-testing-failed-icon");
    },
  },
  {
    name: "run",
    files: {
      "a1/main.rkt": MAIN,
      "lib/sizes.rkt": SIZES,
      "a1/art/ship.png": toPng(square(77, "solid", "red")),
    },
    async play(window) {
      await window.trust();
      await window.open("a1/main.rkt");
      await window.click(/^Run \(F5\)/);
      await window.seesInPanel(".summary", "The test passed");
      await window.seesInPanel(".value canvas");
      await window.seesInPanel(".value", /^77$/);
      await window.panel.getByLabel("Prompt").click();
      await window.type("(badge 12)\n");
      await window.seesInPanel(".value:nth-child(n+4) canvas");
      await window.type("(half 4)\n");
      await window.seesInPanel(".note", "/: division by zero");
      await window.photograph("run");

      await window.clickInPanel("sizes.rkt:5");
      await window.sees(".statusbar", "Ln 5, Col 10 (7 selected)");
      await window.press("Control+Home", "ArrowDown", "ArrowDown", "End", "ArrowLeft");
      await window.type("0");
      await window.press("Control+Home", "End", "Enter");
      await window.seesInPanel(".stale", "The program has changed");
      await window.photograph("run-stale");
      await window.clickInPanel("sizes.rkt:5");
      await window.sees(".statusbar", "Ln 6, Col 10 (7 selected)");

      await window.open("a1/main.rkt");
      await window.clickInPanel("Run");
      await window.seesInPanel(".value", '"size" (cons 300');
      await window.seesInPanel(".note", "actual:   600");
      assert.equal(String(window.read("lib/sizes.rkt")), SIZES);
      await window.photograph("run-failure");

      await window.page.locator(".tab", { hasText: /^posn$/ }).click({ button: "middle" });
      await window.open("a1/main.rkt");
      await window.press("F5");
      await window.seesInPanel(".summary", "1 of 1 test failed");
    },
  },
  {
    name: "stop",
    files: {
      "loop.rkt": '#lang racket\n(displayln "begun")\n(let loop () (loop))\n',
      "huge.rkt":
        '#lang racket\n(displayln "huge")\n(regexp-match? #px"^(a+)+$" (~a (make-string 60 #\\a) "b"))\n',
      "ask.rkt":
        '#lang racket\n(display-lines-to-file (list (read-line)) "names.txt" #:exists (quote append))\n',
    },
    async play(window) {
      await window.trust();
      await window.open("loop.rkt");
      await window.command("posn: Run");
      await window.seesInPanel(".printed", "begun");
      await window.photograph("stop");
      await window.click(/^Stop \(Shift/);
      await window.seesInPanel(".note", /break|stopped/);
      await window.open("huge.rkt");
      await window.press("F5");
      await window.seesInPanel(".printed", "huge");
      await window.clickInPanel("Stop");
      await window.seesInPanel(".note", "stopped by force");
      await window.open("ask.rkt");
      await window.press("F5");
      await window.seesInPanel('.prompt[data-reading="true"] .cm-focused');
      await window.type("Kim\n");
      await eventually(() => assert.equal(String(window.read("names.txt")), "Kim\n"));
      await window.press("F5");
      await window.seesInPanel('.prompt[data-reading="true"] .cm-focused');
      await window.type("Lee\n");
      await eventually(() => assert.equal(String(window.read("names.txt")), "Kim\nLee\n"));
      await window.page.waitForTimeout(1000);
      assert.equal(await window.panel.locator(".stale").count(), 0);
    },
  },
  {
    name: "world",
    files: { "world.rkt": WORLD },
    async play(window) {
      await window.trust();
      await window.open("world.rkt");
      await window.command("posn: Run");
      await window.seesInPanel(".posn-stage:focus");
      await window.photograph("world-start");
      await window.press("ArrowRight", "ArrowRight");
      await window.panel.locator(".posn-stage canvas").first().click();
      await window.photograph("world");
      await window.clickInPanel("Make a test");
      await window.sees(".view-line", /check-expect.\(mouse.40/);
      await window.clickInPanel("Close the world");
      await window.seesInPanel(".value", /^140$/);

      await window.clickInPanel("Run");
      await window.seesInPanel(".posn-stage:focus");
      await window.press("ArrowRight");
      await window.clickInPanel("Close the world");
      await window.seesInPanel(".value", /^30$/);
      await window.seesInPanel(".summary", "The test passed");
    },
  },
  {
    name: "step",
    files: {
      "area.rkt": "#lang htdp/bsl\n(define (area r)\n  (* 3 r r))\n(area (+ 1 1))\n(area 10)\n",
      "other.rkt": "#lang htdp/bsl\n(- 9 4)\n",
    },
    async play(window) {
      await window.trust();
      await window.open("area.rkt");
      await window.command("posn: Step");
      await window.seesInPanel("mark.redex", "(+ 1 1)");
      await window.clickInPanel("Next");
      await window.seesInPanel("mark.result", "(* 3 2 2)");
      await window.photograph("step");
      await window.editor.getByText("10", { exact: true }).click();
      await window.clickInPanel("To cursor");
      await window.seesInPanel("mark.redex", "(area 10)");
      await window.editor.getByText("10", { exact: true }).dblclick();
      await window.type("20");
      await window.seesInPanel(".stale");
      await window.clickInPanel("To cursor");
      await window.seesInPanel("mark.redex", "(area 20)");
      await window.open("other.rkt");
      await window.clickInPanel("Steps");
      await window.seesInPanel("mark.redex", "(- 9 4)");
      await eventually(async () => assert.equal(await window.panel.locator(".stale").count(), 0));
    },
  },
];
