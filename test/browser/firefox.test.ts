/** The workspace in an ordinary Firefox. Playwright needs a patched one, so Puppeteer drives this. */
import { randomBytes } from "node:crypto";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { type Browser, launch, type Page } from "puppeteer-core";
import { afterAll, afterEach, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { type Site, serveSite } from "../../src/node/server.ts";
import { inStore } from "./workspace.ts";

const QUOTA_KB = 3000;
const PATIENCE = { timeout: 50_000, interval: 100 };

const { POSN_FIREFOX, PATH = "", CI } = process.env;
const executablePath =
  POSN_FIREFOX ??
  PATH.split(delimiter)
    .flatMap((folder) => [join(folder, "firefox-esr"), join(folder, "firefox")])
    .find(existsSync);

describe.skipIf(!executablePath && !CI)("the workspace in Firefox", { timeout: 120_000 }, () => {
  let browser: Browser;
  let site: Site;
  let page: Page;
  const pageErrors = [];

  beforeAll(async () => {
    if (!executablePath)
      throw new Error("No Firefox was found; set POSN_FIREFOX to the path of one.");
    site = await serveSite();
    browser = await launch({
      browser: "firefox",
      executablePath,
      defaultViewport: { width: 1280, height: 800 },
      extraPrefsFirefox: {
        "network.dns.disabled": true,
        "network.proxy.type": 0,
        "dom.quotaManager.temporaryStorage.fixedLimit": QUOTA_KB,
        "dom.serviceWorkers.enabled": false,
      },
    });
    page = await browser.newPage();
    page.on("pageerror", (error) => pageErrors.push(error));
    await page.goto(`${site.url}workspace.html`);
  });
  afterEach(() => expect(pageErrors.splice(0)).toEqual([]));
  afterAll(() => Promise.all([browser?.close(), site?.close()]));

  const textIn = (selector) =>
    page.evaluate((found) => document.querySelector(found)?.textContent ?? "", selector);
  const sees = (text, selector = ".tool") =>
    expect.poll(() => textIn(selector), PATIENCE).toContain(text);
  const isSaved = (text) =>
    expect
      .poll(async () => JSON.stringify(await page.evaluate(inStore("getAll()"))), PATIENCE)
      .toContain(text);
  const click = (name, tag = "button") =>
    page.locator(`::-p-xpath(//${tag}[normalize-space()="${name}"])`).click();

  async function run(text) {
    await page.focus(".editor .cm-content");
    await page.keyboard.down("Control");
    await page.keyboard.press("a");
    await page.keyboard.up("Control");
    await page.keyboard.type(text);
    await click("Run");
  }

  async function enter(text) {
    await page.waitForSelector(".stop[aria-disabled=true]");
    await page.type(".prompt .cm-content", `${text}\n`);
  }

  test("a student's day: a starter, a mistake, its fix, steps, tests, a world and a reload", async () => {
    await click("Handouts");
    await click("Start Lists, trees and bullets");
    await sees("trees.rkt", ".definitions h2");
    await click("Run");
    await sees("1 of 1 test failed");
    await (await page.$$(".note .link")).at(-1).click();
    await page.keyboard.type(
      "(cond [(empty? llos) 0)\n[else (+ (lenght (first llos)) (llos-count (rest llos)))))",
    );
    await click("Run");
    await sees("lenght: this function is not defined");
    await (await page.$$(".note .link")).at(-1).click();
    await page.keyboard.type("length");
    await click("Run");
    await sees("The test passed");

    await click("Steps");
    await sees("a call becomes the function's body");
    await click("Public tests");
    await sees("✓ llos-count counts the symbols of all the lists");
    await click("Interactions");
    await enter("(require 2htdp/universe) (define (at n) (empty-scene 90 90))");
    await enter("(+ 1000 (big-bang 0 [to-draw at] [on-tick add1 1/100 7]))");
    await sees("1007");

    await page.reload();
    await sees("(length (first llos))", ".editor");
  });

  test("Stop ends a loop and a long primitive, and memory has its limit", async () => {
    await run('#lang racket\n(display "spinning") (let spin () (spin))');
    await sees("spinning");
    await click("Stop");
    await sees("was stopped");
    await enter("(let grow ([l '()]) (grow (cons (make-vector 99999) l)))");
    await sees("the program ran out of memory");
    await run("#lang racket\n(define (f n) (+ 1 (f n))) (f 0)");
    await sees("It was in the function f");

    await run(
      `#lang racket\n(display "working") (regexp-match? #px"^(a+)+$" "${"a".repeat(50)}b")`,
    );
    await sees("working");
    await click("Stop");
    await sees("stopped by force");
    await run("#lang racket\n(* 6 7)");
    await sees("42");
  });

  test("a store that is really full is announced, and saving goes on once there is room", async () => {
    const folder = mkdtempSync(join(tmpdir(), "posn-firefox-"));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    writeFileSync(join(folder, "large.dat"), randomBytes(2000 * QUOTA_KB));
    await (await page.$(".files input[type=file]")).uploadFile(join(folder, "large.dat"));
    await sees("no more room", ".notices");
    for (const name of ["More", "Delete"]) await click(name);
    await click("Deleted (1)", "summary");
    for (const name of ["Erase for good…", "Erase"]) await click(name);
    await sees("Saved as you type", ".definitions");
    await run("#lang racket\n'afterwards");
    await isSaved("'afterwards");
  });
});
