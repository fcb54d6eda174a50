import { expect, test } from "vitest";
import { describeInBrowser } from "./chromium.ts";
import { studentAt } from "./workspace.ts";

const BALL = "#lang htdp/bsl\n(define-struct ball [x y])\n;; A Ball is (make-ball Number Number)\n";
const BALLS = "\n;; A ListOfBall is one of:\n;; - '()\n;; - (cons Ball ListOfBall)\n";
const TWICE = "(check-expect (twice 2) 4)\n(define (twice n) (* 2 n))\n";
const NOTES = ";; Number -> Number\n;; Doubles n.\n";

describeInBrowser("the design recipe in the workspace", ({ open }) => {
  async function having(text) {
    const student = studentAt(await open("workspace.html"));
    await student.write(text);
    return student;
  }

  async function expectToRun({ click, enter, sees }) {
    await click("Run");
    await enter("(list-of-ball-template (cons (make-ball 1 2) '()))");
    await sees(/expected a finished expression/);
  }

  const timesDefined = async ({ editor }, name) =>
    (await editor.innerText()).split(`(define (${name} `).length - 1;

  test("Review names a test that fails, and asks for nothing more once it passes", async () => {
    const student = await having(`#lang htdp/bsl\n${NOTES}${TWICE.replace("4", "5")}`);
    await student.click("Review");
    await student.sees("1 remark on the design recipe");
    await student.sees(/expected: 5/);
    await student.write(`#lang htdp/bsl\n${NOTES}${TWICE}`);
    await student.click("Review again");
    await student.sees("The design recipe asks for nothing more");
  });

  test("Review takes neither a template's signature nor the file's heading for a function's", async () => {
    const template = ";; n-template : Number -> ???\n#;(define (n-template n) (... n))\n";
    const student = await having(
      `#lang htdp/bsl\n;; My work on doubling.\n\n${template}\n${TWICE}`,
    );
    await student.click("Review");
    await student.sees("twice has no signature");
    await student.sees("twice has no purpose statement");
  });

  test("a list's template calls the one that was inserted before it, and none goes in twice", async () => {
    const student = await having(BALL);
    await student.click("Templates");
    await student.button("Insert the template for Ball").dblclick();
    await student.sees(/In your file/);
    await student.editor.focus();
    await student.page.keyboard.press("ControlOrMeta+End");
    await student.page.keyboard.insertText(`\n${BALLS}`);
    await student.click("Update");
    await student.click("Insert the template for ListOfBall");
    await student.reads("(ball-template (first");
    expect(await timesDefined(student, "ball-template")).toBe(1);
    await expectToRun(student);
  });

  test("a template brings those that it calls, and replaces one that is out of date", async () => {
    const student = await having(BALL + BALLS);
    await student.click("Templates");
    await student.click("Insert the template for ListOfBall");
    await student.reads("(define (ball-template");
    await expectToRun(student);
    await student.write(`${BALL}\n(define (ball-template b) (... (ball-x b) ...))\n`);
    await student.click("Templates");
    await student.click("Replace the template for Ball");
    await student.reads("(ball-y a-ball)");
    expect(await timesDefined(student, "ball-template")).toBe(1);
  });
});
