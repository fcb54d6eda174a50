import { readFileSync } from "node:fs";
import { strToU8, unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import { runRacket } from "../racket/racket.ts";
import { expectAccessible } from "./arcade.ts";
import { describeInBrowser } from "./chromium.ts";
import { inStore, studentAt } from "./workspace.ts";

/** What posn 0.1.0 wrote: its database, two of its links, and its Download all. */
const released = (name) =>
  readFileSync(new URL(`../web/workspace/released/${name}`, import.meta.url));
const RECORDS = JSON.parse(released("records.json").toString());
const WITH_HEADER = RECORDS.find(({ path }) => path === "dot.rkt").content;
const HEADER = WITH_HEADER.slice(0, WITH_HEADER.indexOf("(define"));

describeInBrowser("opening and managing files", ({ open, url }) => {
  async function arrive(options = {}) {
    const student = studentAt(await open("workspace.html", options));
    await student.isSaved("welcome.rkt");
    const text = async () => (await student.download()).bytes.toString();
    return { ...student, text };
  }

  test("no edit reaches DrRacket's header, and places in the program are still right", async () => {
    const student = await arrive();
    const { page, click, sees, text } = student;
    await student.upload(["dot.rkt", WITH_HEADER]);
    await student.isSaved("image-size");
    await page.reload();
    await page.getByText("which load 2htdp/image and 2htdp/universe").waitFor();
    await student.editor.focus();
    for (const key of ["Backspace", ";", "Enter"]) await page.keyboard.press(key);
    expect(await text()).toBe(WITH_HEADER.replace("(define", ";\n(define"));
    expect(await student.editor.innerText()).not.toContain("#reader");

    await click("More");
    await click("Find and replace");
    await page.getByRole("textbox", { name: "Find" }).pressSequentially("image");
    await page.getByRole("textbox", { name: "Replace" }).pressSequentially("pic");
    await click("replace all");
    await click("Run");
    await sees("pic-width: this function is not defined");
    await student.tool.getByRole("button", { name: "dot.rkt:6" }).last().click();
    expect(await page.evaluate("getSelection().toString()")).toBe("pic-width");
    await page.locator(".cm-activeLineGutter", { hasText: /^6$/ }).waitFor();

    const program = "(check-expect (image-width (empty-scene 4 4)) 4)";
    await student.write(program);
    expect(await text()).toBe(HEADER + program);
    await page.getByLabel("Language").selectOption("isl");
    await student.isSaved("htdp-intermediate-reader");
    await student.editor.press("ControlOrMeta+z");
    expect(await text()).toBe(HEADER + program);
    for (const language of ["racket", "bsl"])
      await page.getByLabel("Language").selectOption(language);
    await student.reads("#lang htdp/bsl\n(require 2htdp/image)\n(require 2htdp/universe)\n");
    expect(await runRacket(await text())).toMatchObject({ status: "passed", tests: 1 });

    await student.write(WITH_HEADER);
    await expect.poll(() => student.editor.innerText()).toMatch(/^\(define image-size/);
    expect(await text()).toBe(WITH_HEADER);
    await student.write("#lang racket\n1");
    expect(await text()).toBe("#lang racket\n1");
  });

  test("the files and the links of the first release open whole", async () => {
    const student = await arrive();
    const { page, click } = student;
    await page.evaluate(inStore("clear()"));
    for (const { content, ...record } of RECORDS) {
      const held =
        typeof content === "string" ? JSON.stringify(content) : `Uint8Array.of(${content})`;
      await page.evaluate(
        inStore(`put({ ...${JSON.stringify(record)}, content: ${held} }, "${record.id}")`),
      );
    }
    await page.reload();
    await click("above.rkt");
    await student.reads("; typed above");
    await click("joined.rkt");
    await student.reads("#f)))(define image-size 4)");
    await click("dot.rkt");
    await click("Run");
    await student.sees("The test passed");
    await page.getByText("Deleted (1)").waitFor();

    for (const link of JSON.parse(released("links.json").toString())) {
      await page.goto(`${url("workspace.html")}${link}).`);
      await page.waitForURL(url("workspace.html"));
    }
    const old = unzipSync(released("posn-workspace.zip"));
    const shared = ["dot.rkt", "uses.rkt", "bytes.dat", "λ notes.txt", "boxes.rkt"];
    expect(unzipSync((await student.download("Download all")).bytes)).toEqual({
      ...old,
      ...Object.fromEntries(shared.map((name) => [`shared/${name}`, old[name]])),
    });
  });

  test("a backup comes back in place, a newer copy may replace a file, and data keeps its bytes", async () => {
    const student = await arrive();
    const { page, click, text } = student;
    await page.evaluate("navigator.storage.persist = () => { window.isAsked = true }; 0");
    const backup = {
      ...unzipSync(released("posn-workspace.zip")),
      "welcome.rkt": strToU8("'mine"),
    };
    await student.upload(["posn-workspace.zip", Buffer.from(zipSync(backup))]);
    await student.isTold("Opened 11 files.");
    expect(unzipSync((await student.download("Download all")).bytes)).toEqual(backup);
    expect(await page.evaluate("window.isAsked")).toBe(true);

    await student.upload(["dot (1).rkt", "'newer"]);
    await page.getByRole("heading", { name: "Replace dot.rkt?" }).waitFor();
    await expectAccessible(page);
    await click("Replace");
    await student.reads("'newer");
    await student.upload(["dot.rkt", "'newest"]);
    await click("Keep both");
    await student.isTold("as dot-2.rkt");
    await page.getByText("Deleted (1)").click();
    await click("Restore dot.rkt");
    await student.reads("image-size");

    await student.upload(["a.csv", "\ufeffa\r\nb\r\n"]);
    await page.getByRole("heading", { name: "a.csv" }).waitFor();
    await student.editor.press("x");
    expect(await text()).toBe("\ufeffxa\r\nb\r\n");

    const zip = (name) =>
      Buffer.from(zipSync({ "sol.rkt": strToU8(name), "10:15.txt": strToU8("") }));
    await student.upload(["ada.zip", zip("1")], ["bo.zip", zip("2")]);
    await student.isTold("10:15.txt as ada/10_15.txt");
    expect(await student.files()).toEqual(expect.arrayContaining(["ada/sol.rkt", "bo/sol.rkt"]));
  });

  test("renaming mends requires, folders are renamed and deleted, and another tab's deletion is told", async () => {
    const student = await arrive();
    const { page, click } = student;
    const name = (text) => page.getByLabel("Name", { exact: true }).fill(text);
    await click("New");
    await name("lab/ex 2.1");
    await click("Create");
    await page.getByRole("heading", { name: "lab/ex 2.1.rkt" }).waitFor();
    await student.write("#lang racket\n(provide n)\n(define n 42)");
    await click("More");
    await click("Rename…");
    await page.keyboard.type("n\n");
    await click("welcome.rkt");
    await student.write('#lang racket\n(require "lab/n.rkt")\nn');
    await click("Rename or delete lab/");
    await name("week1");
    await page.getByLabel("Mend the requires and other paths in welcome.rkt").waitFor();
    await click("Rename");
    await student.reads('(require "week1/n.rkt")');
    await click("Rename or delete week1/");
    await click("Delete the folder");
    await expect.poll(student.files).toEqual(["welcome.rkt"]);
    await click("Undo");
    await click("Run");
    await student.sees("42");

    const other = studentAt(await page.context().newPage());
    await other.page.goto(page.url());
    await click("More");
    await click("Rename…");
    for (const button of ["More", "Delete"]) await other.click(button);
    await page.getByText("welcome.rkt was deleted in another tab.").waitFor();
    expect(await page.locator("dialog").count()).toBe(0);
    await page.keyboard.type("stray");
    await click("Restore it");
    await student.reads("week1/n.rkt");
    expect(JSON.stringify(await page.evaluate(inStore("getAll()")))).not.toContain("stray");
  });

  test("a folder of folders is renamed whole, and its dialog closes if another tab deletes it", async () => {
    const student = await arrive();
    const { page, click } = student;
    const zip = zipSync({ "term/a/x.rkt": strToU8("1"), "term/b/y.rkt": strToU8("2") });
    await student.upload(["term.zip", Buffer.from(zip)]);
    await click("Rename or delete term/");
    await page.keyboard.type("fall\n");
    await expect.poll(student.files).toEqual(["welcome.rkt", "fall/a/x.rkt", "fall/b/y.rkt"]);
    await student.isSaved("fall/b/y.rkt");

    await click("Rename or delete fall/");
    const other = studentAt(await page.context().newPage());
    await other.page.goto(page.url());
    for (const name of ["Rename or delete fall/", "Delete the folder"]) await other.click(name);
    await page.locator("dialog").waitFor({ state: "detached" });
  });

  test("a photo is shrunk or kept as a file, as the student chooses, and is shown small", async () => {
    const student = await arrive();
    const { page } = student;
    const paste = () =>
      student.editor.evaluate(async (editor) => {
        const context = new OffscreenCanvas(900, 600).getContext("2d");
        const pixels = context.createImageData(900, 600);
        pixels.data.set(pixels.data.map((_, at) => (at % 4 === 3 ? 255 : 256 * Math.random())));
        context.putImageData(pixels, 0, 0);
        const type = "image/jpeg";
        const clipboardData = new DataTransfer();
        clipboardData.items.add(
          new File([await context.canvas.convertToBlob({ type })], "me.jpg", { type }),
        );
        editor.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
      });
    await student.write("#lang racket\n(require 2htdp/image)\n(image-width ");
    await paste();
    await page.getByText("at most 300 kB").waitFor();
    await student.click("Keep it as a file");
    await student.reads('(bitmap/file "me.jpg")');
    await page.keyboard.type(")");
    await student.click("Run");
    await student.sees("900");
    await paste();
    await page.getByRole("button", { name: /Shrink it to \d+ by/ }).click();
    expect((await student.editor.getByRole("img").boundingBox()).width).toBeLessThan(170);
    expect((await student.download()).bytes.length).toBeLessThan(1_100_000);
  });

  test("on a phone the drawer closes, typing is undone, and a world gets the screen", async () => {
    const student = await arrive({
      viewport: { width: 390, height: 720 },
      hasTouch: true,
      isMobile: true,
    });
    const { page, button } = student;
    for (const leave of [
      () => page.keyboard.press("Escape"),
      () => page.touchscreen.tap(370, 300),
    ]) {
      await button("Files").tap();
      await page.locator(".files").waitFor();
      await leave();
      await page.locator(".files").waitFor({ state: "detached" });
    }
    await student.write("oops");
    await button("Undo").tap();
    await student.reads("Press Run");

    await student.run(`#lang racket
(require 2htdp/image 2htdp/universe rackunit)
(big-bang 0 [to-draw (const (empty-scene 800 500))] [on-tick add1] [on-key (const 0)])`);
    await button("Left").waitFor();
    expect((await page.locator(".posn-stage").boundingBox()).width).toBeGreaterThan(330);
    expect(
      await page.locator(".world").evaluate((world) => world.scrollHeight - world.clientHeight),
    ).toBe(0);
    await page.getByText(/^tick [1-9]/).waitFor();
    await button("Make a test").tap();
    await page.locator(".panes[data-playing=false]").waitFor();
    const [play, world] = [
      await button("Play").boundingBox(),
      await page.locator(".world").boundingBox(),
    ];
    expect(play.y + play.height).toBeLessThanOrEqual(world.y + world.height);
    await button("Close the world").tap();
    await student.editor.tap();

    await student.write(
      ";; A Reading is (make-reading Number Number)\n(define-struct reading [temperature-in-degrees-celsius time])",
    );
    await student.click("Templates");
    const lines = await page
      .locator(".card .snippet")
      .evaluate((code) => [
        code.textContent.split("\n").length,
        Math.floor(code.clientHeight / Number.parseFloat(getComputedStyle(code).lineHeight)),
      ]);
    expect(lines[1]).toBeLessThanOrEqual(lines[0] + 1);
  });
});
