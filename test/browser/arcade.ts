/** What the tests of the two games' pages share. */
import type { Page } from "playwright-core";
import { expect } from "vitest";
import { MAX_SEED } from "../../src/random/index.ts";
import { axeViolations } from "./chromium.ts";

/** Loads `address`, with a clock that only the test moves, and `seed` as every game's luck. */
export async function takeControl(page: Page, address: string, seed = 0) {
  await page.addInitScript(`Math.random = () => ${(seed + 0.5) / MAX_SEED}`);
  await page.addInitScript("window.realTimeout = setTimeout");
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await page.goto(address);
}

/** Expects axe-core to find nothing wrong with `page` as it stands, in light and in dark. */
export async function expectAccessible(page: Page) {
  // axe-core waits on timers, so it gets real ones while the game's stay still.
  await page.evaluate(
    "window.gameTimeout = setTimeout; window.setTimeout = window.realTimeout ?? setTimeout; 0",
  );
  await page.emulateMedia({ colorScheme: "light" });
  expect(await axeViolations(page)).toEqual([]);
  // The themes differ only in their colors.
  await page.emulateMedia({ colorScheme: "dark" });
  expect(await axeViolations(page, ["color-contrast", "link-in-text-block"])).toEqual([]);
  await page.evaluate("window.setTimeout = gameTimeout; 0");
}

/** Expects all of each part to be within the window. */
export async function expectInView(page: Page, ...selectors: string[]) {
  for (const selector of selectors) {
    const { y, height } = await page.locator(selector).boundingBox();
    expect([y >= -1, y + height <= page.viewportSize().height + 1], selector).toEqual([true, true]);
  }
}

/** The figure under the heading `name` in a panel. */
export function figure(page: Page, name: string) {
  return page.locator(`dt:text-is("${name}") + dd`).textContent();
}

/** Drags a replay to its end. */
export async function skipToEnd(page: Page) {
  await page.getByText("Replay", { exact: true }).waitFor();
  await page.getByRole("slider").press("End");
}

/** Moves the clock on, in jumps short enough that a world makes up every tick but paints few. */
export async function pass(page: Page, milliseconds: number) {
  for (let left = milliseconds; left > 0; left -= 200)
    await page.clock.fastForward(Math.min(left, 200));
}
