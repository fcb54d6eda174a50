/** The arcade's speed: script for each game page, a tick with its paint, and 2,000 bullets. */
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import type { Browser } from "playwright-core";
import { serveSite } from "../../src/node/server.ts";
import { launchChromium } from "../../test/browser/launch.ts";
import { type Row, row, type Table } from "../table.ts";
import type * as InPage from "./arcade-page.ts";

declare const inPage: typeof InPage;

const MAX_SCRIPT_KB = 60;
const MAX_FRAME_MS: Record<InPage.Game, number> = { Invaders: 2, Simon: 2, "2,000 bullets": 16.6 };
/** The display's 60 frames a second, less the error of timing them. */
const MIN_FRAMES_A_SECOND = 59;

/** A message of the Racket reader's, which any script that holds the language has in it. */
const SIGN_OF_THE_LANGUAGE = "read-syntax";

/** Weighs every script that the page at `url` fetches to show its title and start a game. */
async function weighScripts(browser: Browser, url: URL): Promise<Row> {
  const page = await browser.newPage({ serviceWorkers: "block" });
  const downloads: Promise<Buffer>[] = [];
  page.on("response", (response) => {
    if (response.request().resourceType() === "script") downloads.push(response.body());
  });
  await page.goto(url.href);
  await page.getByRole("button", { name: "Start" }).click();
  await page.waitForLoadState("networkidle");
  const scripts = await Promise.all(downloads);
  await page.close();

  const kB = scripts.reduce((sum, script) => sum + gzipSync(script).length, 0) / 1000;
  const hasLanguage = scripts.some((script) => script.includes(SIGN_OF_THE_LANGUAGE));
  const target = `under ${MAX_SCRIPT_KB} kB, none of the language`;
  const isMet = kB < MAX_SCRIPT_KB && !hasLanguage;
  return row(`${url.pathname.slice(1)}, gzipped script`, `${kB.toFixed(1)} kB`, target, isMet);
}

async function timeFrames(browser: Browser): Promise<Row[]> {
  const { outputFiles } = await build({
    entryPoints: [`${import.meta.dirname}/arcade-page.ts`],
    bundle: true,
    write: false,
    globalName: "inPage",
    conditions: ["posn-source"],
    // Only fonts are found through import.meta, and these pictures have no text.
    logOverride: { "empty-import-meta": "silent" },
  });
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  await page.addScriptTag({ content: outputFiles[0]?.text });

  const rows: Row[] = [];
  for (const [game, limit] of Object.entries(MAX_FRAME_MS) as [InPage.Game, number][]) {
    const ms = await page.evaluate((name) => inPage.frameTime(name), game);
    rows.push(
      row(`${game}, tick plus paint`, `${ms.toFixed(2)} ms`, `under ${limit} ms`, ms < limit),
    );
  }
  const rate = await page.evaluate(() => inPage.bulletsFrameRate());
  return [
    ...rows,
    row("2,000 bullets, frames a second", rate.toFixed(1), "60", rate >= MIN_FRAMES_A_SECOND),
  ];
}

export async function arcade(): Promise<Table[]> {
  const site = await serveSite();
  const browser = await launchChromium();
  try {
    const rows = [
      await weighScripts(browser, new URL("simon.html", site.url)),
      await weighScripts(browser, new URL("invaders.html", site.url)),
      ...(await timeFrames(browser)),
    ];
    return [{ title: "The arcade, in Chromium", rows }];
  } finally {
    await Promise.all([browser.close(), site.close()]);
  }
}
