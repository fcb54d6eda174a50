import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { handoutOf } from "../../src/marker/handout/index.ts";
import { serveSite } from "../../src/node/server.ts";
import { folderOf as folderOnDisk, posn } from "../cli/posn.ts";
import { edited, filesIn, folderOf } from "../marker/marking.ts";
import { expectAccessible } from "./arcade.ts";
import { describeInBrowser } from "./chromium.ts";
import { studentAt } from "./workspace.ts";

const FIRST = { ...filesIn("assignments/starter"), "starter/notes.txt": "First notes" };
const CORRECTED = {
  ...FIRST,
  "description.md": "Mind the <b>empty</b> list.",
  "public/sum.rkt": `${FIRST["public/sum.rkt"]}\n(test-case "one more" (check-equal? (sum '()) 0))`,
  "starter/lists.rkt": `${FIRST["starter/lists.rkt"]}; A new hint`,
  "starter/notes.txt": "Better notes",
};
/** It passes the first handout's test, and no other. */
const WORK = "#lang htdp/bsl\n(define (sum numbers) 6)\n(check-expect (sum (list 6)) 6)";

const bytesOf = (files) => Buffer.from(handoutOf("a1", folderOf(files)));

async function passesTheFirst(student) {
  await student.reads("(define (sum numbers)");
  await student.write(WORK);
  await student.click("Public tests");
  await student.sees("Public tests passed for 2 of 2 problems");
}

describeInBrowser("handouts in the workspace", ({ open, url }) => {
  test("one is opened from a file, outlasts a reload, and is corrected under the student's work", async () => {
    const student = studentAt(await open("workspace.html"));
    const { page, click, sees } = student;
    await student.upload(["a1.zip", bytesOf(FIRST)]);
    await sees("Design a function that adds up");
    const picture = student.tool.getByRole("img", { name: /a chain of three cells/ });
    await expect.poll(() => picture.evaluate((image) => image.naturalWidth)).toBe(290);
    await expectAccessible(page);
    await click("welcome.rkt");
    await click("Continue Assignment 1");
    await click("notes.txt");
    await student.tool.getByRole("link", { name: "lists.rkt" }).click();
    await passesTheFirst(student);

    await page.reload();
    await click("Public tests");
    await sees("passed for 2 of 2");
    await student.upload(["a1 (1).zip", bytesOf(CORRECTED)]);
    await student.isTold(/is updated.*starter has changed too, in lists.rkt/);
    await sees("Mind the <b>empty</b> list.");
    await student.reads("(define (sum numbers) 6)");
    await click("Public tests");
    await sees("passed for 1 of 2");
    await click("notes.txt");
    await student.reads("Better notes");
    await click("Show the new starter");
    await student.reads("A new hint");
  });

  test("another course's of the same name is kept apart, and removing it keeps the work", async () => {
    const student = studentAt(await open("workspace.html"));
    const toml = edited(FIRST["assignment.toml"], "Assignment 1", "Homework 1");
    await student.upload(["a1.zip", bytesOf(FIRST)]);
    await student.sees("Assignment 1");
    await student.upload(["a1.zip", bytesOf({ ...FIRST, "assignment.toml": toml })]);
    await student.click("It is another assignment");
    await student.sees("Homework 1");
    await student.click("All handouts");
    await expectAccessible(student.page);
    const card = student.tool.getByRole("region", { name: "Homework 1" });
    await card.getByRole("button", { name: "Remove" }).click();
    await card.waitFor({ state: "detached" });
    expect(await student.files()).toEqual(
      expect.arrayContaining(["a1/lists.rkt", "a1-2/lists.rkt"]),
    );
  });

  test("a link to another host opens one, and brings its corrections at the next visit", async () => {
    const student = studentAt(await open("workspace.html"));
    const { page } = student;
    const address = "http://localhost:9/course files/a1.zip";
    let answer = { status: 404, body: Buffer.from("") };
    await page.route("**/a1.zip", (route) =>
      route.fulfill({ ...answer, headers: { "access-control-allow-origin": "*" } }),
    );
    const visit = () => page.goto(url(`workspace.html#handout=${encodeURIComponent(address)}`));
    await visit();
    await student.isTold(/its host answered 404/);
    answer = { status: 200, body: Buffer.from("<h1>Sign in</h1>") };
    await visit();
    await student.isTold(/is not a handout/);
    answer = { status: 200, body: bytesOf(FIRST) };
    await visit();
    await passesTheFirst(student);
    answer = { status: 200, body: bytesOf(CORRECTED) };
    await page.reload();
    await student.isTold(/is updated/);
    await student.click("Public tests");
    await student.sees("passed for 1 of 2");
  });

  test("a course's site lists its own, has no answers, and works offline", async () => {
    const cwd = folderOnDisk(
      Object.fromEntries(Object.entries(FIRST).map(([path, text]) => [`a1/${path}`, text])),
    );
    expect(await posn(["mark", "a1", "simon", "--site", "site"], { cwd })).toMatchObject({
      status: 0,
    });
    const site = await serveSite(0, join(cwd, "site"));
    onTestFinished(() => site.close());
    const student = studentAt(await open(site.url, { serviceWorkers: "allow" }));
    const { page, click, sees } = student;
    await student.run("#lang racket\n(require posn/simon)");
    await sees(/posn\/simon/);
    await click("Handouts");
    await click("Start Simon");
    await student.tool.getByRole("link", { name: "bonus/simon.rkt" }).click();
    await student.reads("without mutation");
    const scrolled = () => student.tool.evaluate(({ scrollTop }) => scrollTop);
    const place = await scrolled();
    await click("Public tests");
    await sees("Public tests passed for 0 of");
    await click("Handouts");
    expect(place).toBeGreaterThan(0);
    await expect.poll(scrolled).toBe(place);
    await click("All handouts");
    expect(await student.tool.locator("h2").allInnerTexts()).toEqual(["Assignment 1", "Simon"]);
    expect(await student.button("Worked answer").count()).toBe(0);
    await click("Start Assignment 1");
    await passesTheFirst(student);

    writeFileSync(join(cwd, "site/handouts/a1.zip"), bytesOf(CORRECTED));
    await page.evaluate('document.dispatchEvent(new Event("visibilitychange"))');
    await sees("passed for 1 of 2");
    await page.evaluate("navigator.serviceWorker.ready.then(() => {})");
    await site.close();
    await page.reload();
    await click("Public tests");
    await sees("passed for 1 of 2");
  });
});
