import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { siteFolder } from "../../src/node/server.ts";
import { expectAccessible } from "./arcade.ts";
import { describeInBrowser } from "./chromium.ts";
import { textOfSite } from "./site-text.ts";
import { studentAt } from "./workspace.ts";

const solution = (name) => readFileSync(`assignments/objectives/solution/${name}.rkt`, "utf8");

describeInBrowser("the exercises in the workspace", ({ open }) => {
  test("each is checked as it is typed, and progress follows the files", async () => {
    const student = studentAt(await open("workspace.html"));
    const { page, click, sees, reads } = student;
    await click("Handouts");
    await click("Practice The 25 objectives");
    await sees("0 of 25 objectives met");
    await click("Start: Say what mixed data is");
    await reads("(define MEANING '?)");
    await student.write(solution("mixed-meaning").replace("MEANING 'b", "MEANING 'a"));
    await sees(/Think of what is being mixed/);
    await expectAccessible(page);
    await student.write(solution("mixed-meaning"));
    await sees("1 of 25 objectives met");
    await click("Next: Define some mixed data");
    await reads("A weather station");
    await student.write(solution("mixed-example").replace("- Number", "- how warm it is"));
    await sees(/cannot be read/);
    await sees("1 of 25 objectives met");

    for (const [objective, name, met] of [
      ["Evaluate a recursion by hand", "steps-of-recursion", 2],
      ["Find a bug with rackunit", "rackunit-debugging", 3],
    ]) {
      await click(objective);
      await student.write(solution(name));
      await sees(`${met} of 25 objectives met`);
      expect(await student.tool.evaluate(({ scrollTop }) => scrollTop)).toBe(0);
    }
    await student.isSaved("(#t #f #t #t)");
    await page.reload();
    await click("Exercises");
    await sees("3 of 25 objectives met");
    await student.write(solution("rackunit-debugging").replace("(#t #f #t #t)) 2", "(#f)) 0"));
    await sees(/catch 0 of 1 bug/);
    await sees("2 of 25 objectives met");
  });

  test("the site holds the starters, and not the solution", () => {
    const scripts = textOfSite(siteFolder());
    expect(scripts).toContain("(define (dry-days days)");
    expect(scripts).not.toContain("(dry-days (rest days))");
  });
});
