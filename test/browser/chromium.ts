/** Shared set-up for tests that drive the built site in a real browser. */
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { AxeResults } from "axe-core";
import type { Browser, BrowserContext, BrowserContextOptions, Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { type Site, serveSite } from "../../src/node/server.ts";
import { findChromium, launchChromium } from "./launch.ts";

export interface BrowserTools {
  /** The address of `path` on the site. */
  url(path?: string): string;
  /** A fresh profile's page at `address`, a path on the site or a whole URL. Closed after the test. */
  open(address?: string, options?: BrowserContextOptions): Promise<Page>;
}

/**
 * A group of browser tests. An uncaught error in a page fails its test. With no browser the group
 * is skipped, and says so; in CI it fails.
 */
export function describeInBrowser(name: string, define: (tools: BrowserTools) => void): void {
  if (findChromium() === undefined) {
    const why = "no Chrome or Chromium was found; set POSN_CHROME to the path of one";
    test(name, ({ skip }) => {
      if (process.env.CI) throw new Error(`The browser tests cannot run: ${why}.`);
      process.stderr.write(`The browser tests of "${name}" were skipped: ${why}.\n`);
      skip();
    });
    return;
  }

  describe(name, () => {
    let browser: Browser;
    let site: Site;
    const contexts: BrowserContext[] = [];
    const pageErrors: Error[] = [];

    beforeAll(async () => {
      site = await serveSite();
      browser = await launchChromium();
    });
    afterEach(async () => {
      await Promise.all(contexts.splice(0).map((context) => context.close()));
      expect(pageErrors.splice(0)).toEqual([]);
    });
    afterAll(() => Promise.all([browser?.close(), site?.close()]));

    const url = (path = "") => new URL(path, site.url).href;
    define({
      url,
      async open(address = "", options = {}) {
        const context = await browser.newContext({ serviceWorkers: "block", ...options });
        contexts.push(context);
        context.on("weberror", (report) => pageErrors.push(report.error()));
        const page = await context.newPage();
        await page.goto(url(address));
        return page;
      },
    });
  });
}

/** What axe-core finds wrong with `page`, by all of its rules or `runOnly`: a line for each. */
export async function axeViolations(page: Page, runOnly?: string[]): Promise<string[]> {
  if (await page.evaluate("window.axe === undefined")) {
    const file = createRequire(import.meta.url).resolve("axe-core/axe.min.js");
    await page.evaluate(`${readFileSync(file, "utf8")}; 0`);
  }
  // Describing each element that passes, and sending all that over, takes most of a run.
  const options = JSON.stringify({ runOnly, resultTypes: ["violations"] });
  const violations = await page.evaluate<AxeResults["violations"]>(
    `axe.run(${options}).then((results) => results.violations)`,
  );
  return violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(" ")}`);
}
