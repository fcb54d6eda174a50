import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { serveSite, siteFolder } from "../../src/node/server.ts";
import { expectAccessible, figure, pass, takeControl } from "./arcade.ts";
import { describeInBrowser } from "./chromium.ts";

describeInBrowser("the site", ({ open, url }) => {
  /** A copy of the site under a base path, visited once so that it is saved for offline use. */
  async function visitCopy() {
    const root = mkdtempSync(join(tmpdir(), "posn-site-"));
    const folder = join(root, "course", "fall term");
    cpSync(siteFolder(), folder, { recursive: true });
    const site = await serveSite(0, root);
    onTestFinished(async () => {
      if (site.server.listening) await site.close();
      rmSync(root, { recursive: true });
    });
    const base = `${site.url}course/fall%20term/`;
    const page = await open("about:blank", { serviceWorkers: "allow", reducedMotion: "reduce" });
    const requests: string[] = [];
    page.context().on("request", (request) => requests.push(request.url()));
    await page.goto(base);
    await page.waitForFunction("navigator.serviceWorker.controller !== null");
    return { site, folder, base, page, requests };
  }

  test("the home page is accessible, fits a phone, and keeps the chosen theme", async () => {
    const page = await open("", { viewport: { width: 360, height: 740 } });
    expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(360);
    await expectAccessible(page);
    const ink = () => page.evaluate("getComputedStyle(document.body).color");
    const inkOfTheSystem = await ink();
    await page.getByRole("button", { name: "light and dark" }).click();
    const chosenInk = await ink();
    expect(chosenInk).not.toBe(inkOfTheSystem);
    await page.getByRole("link", { name: "Play Simon" }).click();
    await page.getByRole("button", { name: "Start" }).waitFor();
    expect(await ink()).toBe(chosenInk);
  });

  test("under a base path, one visit is enough to play offline, and nothing is asked of others", async () => {
    const { site, base, page, requests } = await visitCopy();
    await site.close();
    await page.reload();
    for (const name of ["Simon", "Invaders"]) {
      await page.getByRole("navigation").getByRole("link", { name }).click();
      await page.getByRole("button", { name: "Start" }).click();
      await page.locator(".arcade[data-status=playing]").waitFor();
    }
    expect(requests).toContain(`${base}invaders.html`);
    expect(requests.filter((address) => !address.startsWith(base))).toEqual([]);
    await expect(page.goto(`${base}window.html`)).rejects.toThrow("ERR_CONNECTION_REFUSED");
  });

  test("a rebuilt page shows on the very next visit", async () => {
    const { folder, page } = await visitCopy();
    const file = join(folder, "index.html");
    writeFileSync(file, readFileSync(file, "utf8").replace("<title>", "<title>Rebuilt "));
    await page.goto(page.url());
    expect(await page.title()).toMatch(/^Rebuilt/);
  });

  test.each([
    [
      "blocked",
      'Object.defineProperty(window, "localStorage", { get() { throw new Error("no"); } })',
    ],
    ["garbled", 'Storage.prototype.getItem = () => "{oops"; Storage.prototype.setItem = null'],
    [
      "full of wrong values",
      `localStorage["posn.simon.settings"] = '{"version":1,"size":-4,"variant":[]}';
       localStorage["posn.simon.scores"] = '{"version":1,"best":{"full":"many"}}'`,
    ],
  ])("with storage %s, a game is played and scored", async (_, damage) => {
    const page = await open("about:blank");
    await page.addInitScript(damage);
    await takeControl(page, url("simon.html"));
    await page.keyboard.press("Enter");
    await pass(page, 4400);
    expect([await figure(page, "Score"), await figure(page, "Best")]).toEqual(["-36", "-36"]);
  });
});
