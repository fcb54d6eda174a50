import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { resultFilesOf } from "../../src/marker/results/files.ts";
import { resultOf } from "../../src/marker/results/result.ts";
import { markedClassOf } from "../../src/marker/results/standings.ts";
import { copiesAmong, fingerprintOf } from "../../src/marker/similar/index.ts";
import { writeResults } from "../../src/node/results-folder.ts";
import { folderOf as folderOnDisk } from "../cli/posn.ts";
import { marksOf, starterWith } from "../marker/intake.ts";
import { COURSEWORK, folderOf } from "../marker/marking.ts";
import { axeViolations, describeInBrowser } from "./chromium.ts";

/** The address of the report on 250 students, of whom the last two handed in the same game. */
function report() {
  const whole = starterWith();
  const assignment = { ...whole, problems: whole.problems.slice(0, 1) };
  const [path, text] = ["game.rkt", COURSEWORK["invaders.rkt"]];
  const copied = {
    sources: [{ path, text }],
    fingerprint: fingerprintOf(folderOf({ [path]: text }), [path], whole.libraries),
  };
  const marked = markedClassOf(
    Array.from({ length: 250 }, (_, n) => {
      const marks = marksOf(n === 230 ? 11 : n % 10, n === 240 ? ["it is odd"] : []);
      const name = n === 249 ? "Zoë #1 <b>" : `s${n}`;
      return resultOf(name, { ...marks, ...(n > 247 && copied) }, undefined, assignment);
    }),
  );
  const folder = folderOnDisk({});
  const copies = copiesAmong(marked.results);
  writeResults(folder, resultFilesOf(assignment, { ...marked, copies }));
  return pathToFileURL(join(folder, "report.html")).href;
}

describeInBrowser("the report on a class", ({ open }) => {
  test("sorts and filters all of its rows, and keeps that view while a submission is read", async () => {
    const page = await open(report());
    const names = () => page.locator("#submissions tbody a").allTextContents();
    expect(await names()).toHaveLength(200);
    await page.getByRole("button", { name: "Show the rest" }).click();
    expect(await names()).toHaveLength(250);
    await page.getByRole("button", { name: "Marks" }).click();
    expect((await names()).slice(0, 2)).toEqual(["s230", "s9"]);
    await page.getByRole("button", { name: "Marks" }).click();
    expect((await names()).slice(0, 2)).toEqual(["s0", "s10"]);
    await page.getByLabel("Show only").selectOption({ label: "Need a look (1)" });
    expect(await names()).toEqual(["s240"]);
    await page.getByLabel("Show only").selectOption("");
    await page.getByLabel("Find by name or ID").fill("zoe");
    await page.locator("#submissions tbody a").click();
    expect(await page.locator("h1").textContent()).toBe("Zoë #1 <b>");
    await page.goBack();
    await expect.poll(names).toEqual(["Zoë #1 <b>"]);
    expect(await axeViolations(page)).toEqual([]);

    await page.getByRole("link", { name: "s248 and Zoë" }).click();
    await page.locator(".sides mark").first().waitFor();
    const [left, right] = await page.locator(".sides .listing").allTextContents();
    expect(left).toContain("(define");
    expect(right).toBe(left);
  });
});
