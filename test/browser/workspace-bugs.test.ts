import { expect, test } from "vitest";
import { expectAccessible } from "./arcade.ts";
import { describeInBrowser } from "./chromium.ts";
import { studentAt } from "./workspace.ts";

const ADULT = `#lang htdp/bsl
(define (adult? age) (>= age 18))
(check-expect (adult? 40) #true)
(check-expect (adult? 4) #false)
`;

describeInBrowser("planting bugs in the workspace", ({ open }) => {
  test("a missed bug is shown until a test catches it, and never as current after an edit", async () => {
    const student = studentAt(await open("workspace.html"));
    const { page, click, sees } = student;
    await student.upload(["adult.rkt", ADULT]);
    await student.reads("adult?");
    await click("Plant bugs");
    await sees("Your tests catch 3 of 4 planted bugs");
    await sees("(adult? 18) gives #false instead of #true");
    await expectAccessible(page);
    await click("adult.rkt:2");
    expect(await page.evaluate(() => String(getSelection()))).toBe(">=");

    await student.write(`${ADULT}(check-expect (adult? 18) #false)`);
    await sees("The program has changed.");
    await click("Plant again");
    await sees("once the program runs and its tests pass");
    await student.write(`${ADULT}(check-expect (adult? 18) #true)`);
    await click("Plant again");
    await sees("Your tests catch 4 of 4 planted bugs");
    await click("welcome.rkt");
    await sees("This is of adult.rkt, which is not open.");

    await student.write("#lang htdp/bsl\n(define (f x) (f x))\n(f 1)");
    await click("Plant bugs");
    await sees("Working…");
    await click("Stop");
    await sees("stopped before it had finished");
  });
});
