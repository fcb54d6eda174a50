/** The workspace's speed in Chromium: its script, its start, Run, Stop, a game's ticks, and typing. */
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import type { Page } from "playwright-core";
import { serveSite } from "../src/node/server.ts";
import { launchChromium } from "../test/browser/launch.ts";
import { report } from "./target.ts";

const INVADERS = readFileSync(new URL("../examples/racket/invaders.rkt", import.meta.url), "utf8");
const ROUNDS = 9;

function median(times: readonly number[]): number {
  return times.toSorted((a, b) => a - b)[times.length >> 1] as number;
}

function reportTime(what: string, ms: number, limit: number): void {
  report(what, `${ms.toFixed(1)} ms`, `under ${limit} ms`, ms < limit);
}

async function write(page: Page, text: string): Promise<void> {
  await page.getByRole("textbox", { name: "Definitions" }).focus();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(text);
}

/** Milliseconds from a click on the first of the toolbar's buttons to match `button`, to a verdict. */
function timeVerdict(page: Page, button: string): Promise<number> {
  return page.evaluate(`new Promise((resolve) => {
    const [start, old] = [performance.now(), document.querySelector(".verdict")];
    new MutationObserver(() => {
      const shown = document.querySelector(".verdict, .log .note");
      if (shown && shown !== old) resolve(performance.now() - start);
    }).observe(document.querySelector(".tools"), { childList: true, subtree: true });
    document.querySelector(".toolbar ${button}").click();
  })`);
}

/** Opens the page afresh, and weighs each script that it takes to type, and then to run a program. */
async function start(page: Page, url: string): Promise<void> {
  const sizes = new Map<string, Promise<number>>();
  page.on("request", (request) => {
    if (!request.url().endsWith(".js") || sizes.has(request.url())) return;
    const body = fetch(request.url()).then((response) => response.arrayBuffer());
    sizes.set(
      request.url(),
      body.then((bytes) => gzipSync(bytes).length / 1000),
    );
  });
  await page.addInitScript(
    `addEventListener("focusin", () => { window.readyAt ??= performance.now() })`,
  );
  await page.goto(url);
  await page.waitForFunction("window.readyAt");
  reportTime("ready to type", await page.evaluate<number>("readyAt"), 1000);
  await timeVerdict(page, ".primary");

  const weigh = async (isCounted: (address: string) => boolean): Promise<number> => {
    const counted = [...sizes].filter(([address]) => isCounted(address));
    return (await Promise.all(counted.map(([, size]) => size))).reduce(
      (sum, size) => sum + size,
      0,
    );
  };
  const named = await (await fetch(url)).text();
  const own = await weigh((address) => named.includes(new URL(address).pathname));
  const all = await weigh(() => true);
  report("gzipped script, to type", `${own.toFixed(0)} kB`, "under 400 kB", own < 400);
  report("gzipped script, with the language", `${all.toFixed(0)} kB`, "under 400 kB", all < 400);
}

async function runAndPlay(page: Page): Promise<void> {
  await write(page, INVADERS);
  const times: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    await page.waitForTimeout(700);
    times.push(await timeVerdict(page, ".primary"));
  }
  reportTime("Run to invaders' tests, first time", times[0] as number, 150);
  reportTime("Run to invaders' tests, median", median(times), 150);

  await page.getByRole("textbox", { name: "Prompt" }).fill("(main WORLD-0)");
  await page.keyboard.press("Enter");
  await page.locator("[data-status=playing]").waitFor();
  const look = (): Promise<[number, number]> =>
    page.evaluate(
      `[+document.querySelector(".posn-counter").textContent.slice(5), performance.now()]`,
    );
  const [firstTick, firstTime] = await look();
  await page.waitForTimeout(5000);
  const [lastTick, lastTime] = await look();
  const rate = (1000 * (lastTick - firstTick)) / (lastTime - firstTime);
  report("invaders, ticks a second", rate.toFixed(1), "28", Math.round(rate) >= 28);
}

async function stop(page: Page, what: string, endless: string): Promise<void> {
  await write(page, `#lang racket\n${endless}`);
  const times: number[] = [];
  for (let round = 0; round < 5; round++) {
    await page.getByRole("button", { name: "Run" }).click();
    await page.waitForTimeout(1000);
    times.push(await timeVerdict(page, ".stop"));
  }
  reportTime(`Stop, ${what}`, median(times), 100);
}

/** A key's time is all that the page's thread does for it, from the event to the layout and the save. */
async function type(page: Page): Promise<void> {
  const definition = (n: number): string =>
    `(define (f${n} l) ; sums l\n  (if (empty? l) 0 (+ (first l) (f${n} (rest l)))))\n`;
  await write(
    page,
    `#lang htdp/bsl\n${Array.from({ length: 2500 }, (_, n) => definition(n)).join("")}`,
  );
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const busy = async (): Promise<number> => {
    const { metrics } = await session.send("Performance.getMetrics");
    return 1000 * (metrics.find(({ name }) => name === "TaskDuration")?.value ?? Number.NaN);
  };
  const text = "\n(define (area r)\n(* pi (sqr r)))";
  for (const [place, keys] of [
    ["top", ["ControlOrMeta+Home", "End"]],
    ["end", ["ControlOrMeta+End"]],
  ] as const) {
    for (const key of keys) await page.keyboard.press(key);
    await page.waitForTimeout(1000);
    const before = await busy();
    await page.keyboard.type(text, { delay: 80 });
    reportTime(`a key at the ${place} of 5,000 lines`, ((await busy()) - before) / text.length, 16);
  }
}

const site = await serveSite();
const browser = await launchChromium();
try {
  const page = await browser.newPage({
    serviceWorkers: "block",
    viewport: { width: 1366, height: 768 },
  });
  await start(page, `${site.url}workspace.html`);
  await runAndPlay(page);
  await stop(page, "of a loop", "(let spin () (spin))");
  await stop(page, "by force", `(regexp-match? #px"^(a+)+$" "${"a".repeat(60)}b")`);
  await type(page);
} finally {
  await Promise.all([browser.close(), site.close()]);
}
