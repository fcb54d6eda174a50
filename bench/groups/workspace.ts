/** The workspace's speed: its start, Run, a game's ticks, Stop, and typing. */
import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { serveSite } from "../../src/node/server.ts";
import { launchChromium } from "../../test/browser/launch.ts";
import { type Row, row, type Table } from "../table.ts";
import { median } from "../timing.ts";

const INVADERS = new URL("../../examples/racket/invaders.rkt", import.meta.url);
const ROUNDS = 7;

const READY_TO_TYPE = `addEventListener("focusin", () => { window.readyAt ??= performance.now() })`;
const TICK_AND_TIME = `[+document.querySelector(".posn-counter").textContent.slice(5), performance.now()]`;

function timeRow(what: string, ms: number, limit: number): Row {
  return row(what, `${ms.toFixed(1)} ms`, `under ${limit} ms`, ms < limit);
}

async function openFile(page: Page, name: string, text: string): Promise<void> {
  const file = { name, mimeType: "text/plain", buffer: Buffer.from(text) };
  await page.locator(".files input[type=file]").setInputFiles(file);
  await page.getByRole("heading", { name }).waitFor();
}

/** Milliseconds from a click on one of the toolbar's buttons until the run's end is shown. */
function timeToEnd(page: Page, button: ".primary" | ".stop"): Promise<number> {
  return page.evaluate(`new Promise((resolve) => {
    const ending = () => document.querySelector(".verdict, .log .note");
    const [start, old] = [performance.now(), ending()];
    new MutationObserver(() => {
      if (ending() && ending() !== old) resolve(performance.now() - start);
    }).observe(document.querySelector(".tools"), { childList: true, subtree: true });
    document.querySelector(".toolbar ${button}").click();
  })`);
}

/** A first visit, and a first run. */
async function start(page: Page, url: string): Promise<Row[]> {
  await page.addInitScript(READY_TO_TYPE);
  await page.goto(url);
  await page.waitForFunction("window.readyAt");
  await timeToEnd(page, ".primary");
  return [timeRow("Ready to type", await page.evaluate<number>("readyAt"), 1000)];
}

async function runAndPlay(page: Page): Promise<Row[]> {
  await openFile(page, "invaders.rkt", readFileSync(INVADERS, "utf8"));
  const times: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    await page.waitForTimeout(1000);
    times.push(await timeToEnd(page, ".primary"));
  }
  await page.getByRole("textbox", { name: "Prompt" }).fill("(main WORLD-0)");
  await page.keyboard.press("Enter");
  await page.locator("[data-status=playing]").waitFor();
  const [firstTick, firstTime] = await page.evaluate<[number, number]>(TICK_AND_TIME);
  await page.waitForTimeout(5000);
  const [lastTick, lastTime] = await page.evaluate<[number, number]>(TICK_AND_TIME);
  const rate = (1000 * (lastTick - firstTick)) / (lastTime - firstTime);
  return [
    timeRow("Run to Space Invaders' tests, first time", times[0] as number, 150),
    timeRow("Run to Space Invaders' tests, median", median(times), 150),
    row("Space Invaders, ticks a second", rate.toFixed(1), "28", Math.round(rate) >= 28),
  ];
}

async function stop(page: Page, name: string, endless: string): Promise<Row> {
  await openFile(page, `${name}.rkt`, `#lang racket\n${endless}`);
  const times: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    await page.getByRole("button", { name: "Run" }).click();
    await page.waitForTimeout(1000);
    times.push(await timeToEnd(page, ".stop"));
  }
  return timeRow(`Stop, in ${name}`, median(times), 100);
}

/** A key's time is all that the page's thread does for it: the edit, the layout and the save. */
async function type(page: Page): Promise<Row[]> {
  const definitions = Array.from(
    { length: 2500 },
    (_, n) => `(define (f${n} l) ; sums l\n  (if (empty? l) 0 (+ (first l) (f${n} (rest l)))))\n`,
  );
  await openFile(page, "long.rkt", `#lang htdp/bsl\n${definitions.join("")}`);
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const busy = async (): Promise<number> => {
    const { metrics } = await session.send("Performance.getMetrics");
    return 1000 * (metrics.find(({ name }) => name === "TaskDuration")?.value ?? Number.NaN);
  };
  const text = "\n(define (area r)\n(* pi (sqr r)))";
  const rows: Row[] = [];
  for (const [place, key] of Object.entries({ top: "End", end: "ControlOrMeta+End" })) {
    await page.getByRole("textbox", { name: "Definitions" }).press(key);
    await page.waitForTimeout(1000);
    const before = await busy();
    await page.keyboard.type(text, { delay: 80 });
    rows.push(
      timeRow(`A key at the ${place} of 5,000 lines`, ((await busy()) - before) / text.length, 16),
    );
  }
  return rows;
}

export async function workspace(): Promise<Table[]> {
  const site = await serveSite();
  const browser = await launchChromium();
  try {
    const viewport = { width: 1366, height: 768 };
    const page = await browser.newPage({ serviceWorkers: "block", viewport });
    const rows = [
      ...(await start(page, `${site.url}workspace.html`)),
      ...(await runAndPlay(page)),
      await stop(page, "a loop", "(let spin () (spin))"),
      await stop(page, "one long primitive", `(regexp-match? #px"^(a+)+$" "${"a".repeat(60)}b")`),
      ...(await type(page)),
    ];
    return [{ title: "The workspace, in Chromium", rows }];
  } finally {
    await Promise.all([browser.close(), site.close()]);
  }
}
