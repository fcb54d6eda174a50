import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { describeInBrowser } from "./chromium.ts";
import { inStore, studentAt } from "./workspace.ts";

describeInBrowser("the workspace's files", ({ open }) => {
  async function arrive(options = {}) {
    const student = studentAt(await open("workspace.html", options));
    await student.isSaved("welcome.rkt");
    return student;
  }

  async function anotherTab({ page }) {
    const other = await page.context().newPage();
    await other.goto(page.url());
    return studentAt(other);
  }

  test("what is typed outlives a tab that gets no time to say goodbye", async () => {
    const student = await arrive();
    await student.write("#lang racket\n'precious");
    await student.isSaved("precious");
    await student.page.close();
    const other = await student.page.context().newPage();
    await other.goto(student.page.url());
    await studentAt(other).reads("'precious");
  });

  test("two tabs see each other's changes, and if both change a file at once, both texts are kept", async () => {
    const first = await arrive();
    const second = await anotherTab(first);
    await first.write("#lang racket\n'shared");
    await second.reads("'shared");

    await first.page.evaluate("BroadcastChannel.prototype.postMessage = () => {}");
    await first.write("#lang racket\n'first");
    await first.isSaved("'first");
    await second.write("#lang racket\n'second");
    await second.isTold("this tab's text is now welcome-2.rkt");
    await second.page.keyboard.type("-more");
    await second.isSaved("'second-more");
    const { "welcome.rkt": old, "welcome-2.rkt": copy } = unzipSync(
      (await first.download("Download all")).bytes,
    );
    expect(Buffer.from(old).toString()).toContain("'first");
    expect(Buffer.from(copy).toString()).toContain("'second");
  });

  test("files are made and renamed, and deleting is undone even after a reload", async () => {
    const student = await arrive();
    const { page, click } = student;
    await click("New");
    await page.keyboard.type("Welcome\n");
    await page.getByText("That name is taken.").waitFor();
    await page.getByLabel("Name", { exact: true }).fill("lab/one");
    await click("Create");
    await page.locator(".cm-focused").waitFor();
    await page.keyboard.type("'mine");
    await click("More");
    await click("Rename…");
    await page.keyboard.type("two\n");
    await click("More");
    await click("Delete");
    await student.isSaved('"isDeleted":true');
    await page.reload();
    await page.getByText("Deleted (1)").click();
    expect(await student.files()).toEqual(["welcome.rkt"]);
    await click("Restore two.rkt");
    await student.reads("'mine");
    expect(await student.files()).toEqual(["welcome.rkt", "lab/two.rkt"]);
  });

  test("a record of the first format opens, and one of a later format is left as it is", async () => {
    const student = await arrive();
    const first = {
      version: 1,
      id: "a",
      path: "a.rkt",
      content: "'old",
      revision: 4,
      isDeleted: false,
    };
    const later = { ...first, version: 2, id: "b", path: "b.rkt", isDeleted: true };
    for (const record of [first, later]) {
      await student.page.evaluate(inStore(`put(${JSON.stringify(record)}, "${record.id}")`));
    }
    await student.page.reload();
    await student.isTold("saved by a newer posn");
    await student.click("a.rkt");
    await student.reads("'old");
    for (const name of ["More", "Delete"]) await student.click(name);
    await student.page.getByText("Deleted (1)").click();
    for (const name of ["Erase for good…", "Erase"]) await student.click(name);
    await expect.poll(() => student.page.evaluate(inStore('get("a")'))).toBeUndefined();
    expect(await student.page.evaluate(inStore('get("b")'))).toEqual(later);
  });

  test("a full store is announced, and saving goes on once there is room", async () => {
    const student = await arrive();
    await student.page.evaluate(`window.put = IDBObjectStore.prototype.put;
      IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError") }; 0`);
    await student.write("#lang racket\n'late");
    await student.isTold("no more room");
    await student.page.evaluate("IDBObjectStore.prototype.put = put; 0");
    await student.click("Run");
    await student.isSaved("'late");
    await student.page.getByText("no more room").waitFor({ state: "detached" });
  });

  test("a blocked store is announced, and programs still run and download", async () => {
    const page = await open("about:blank");
    await page.addInitScript(
      'Object.defineProperty(window, "indexedDB", { get() { throw new Error("no") } })',
    );
    await page.goto((await arrive()).page.url());
    const student = studentAt(page);
    await student.isTold("not letting the workspace save");
    await student.run("#lang racket\n(* 6 7)");
    await student.sees("42");
    expect((await student.download()).bytes.toString()).toBe("#lang racket\n(* 6 7)");
  });

  test("a link brings a program without running it or overwriting a file", async () => {
    const author = await arrive({ permissions: ["clipboard-read", "clipboard-write"] });
    await author.write('#lang racket\n(display "it ran")');
    await author.click("Share");
    await author.isTold("The link is copied");
    const link = await author.page.evaluate("navigator.clipboard.readText()");

    const reader = studentAt(await open(link));
    await reader.reads("it ran");
    await reader.write("#lang racket\n'edited");
    await reader.page.goto(link);
    await reader.isTold("now in shared-2/");
    expect(await reader.files()).toEqual([
      "welcome.rkt",
      "shared-2/welcome.rkt",
      "shared/welcome.rkt",
    ]);
    await reader.isSaved("'edited");
    expect(await reader.tool.innerText()).toContain("Press Run");
    await reader.page.goto(link.slice(0, -9));
    await reader.isTold("This link is damaged");
  });
});
