import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { expectInView, figure, pass, skipToEnd, takeControl } from "./arcade.ts";
import { describeInBrowser } from "./chromium.ts";

/** What posn 0.1.0 wrote. Its game of Simon has presses, which it ignored, during each last light. */
const released = (name) =>
  fileURLToPath(new URL(`../web/fixtures/released/${name}`, import.meta.url));
const readReleased = (name) => JSON.parse(readFileSync(released(name), "utf8"));

/** Gives the page, in place of speakers, four seconds of tape that follow the test's clock. */
function recordSound() {
  const RATE = 22_050;
  window.AudioContext = class extends OfflineAudioContext {
    constructor() {
      super(1, 4 * RATE, RATE);
      const begun = Date.now();
      Object.defineProperties(this, {
        state: { value: "running" },
        currentTime: { get: () => (Date.now() - begun) / 1000 },
      });
      window.tape = this;
    }
    async resume() {}
  };

  /** Each stretch of sound between silences: its pitch by zero crossings, its length and its peak. */
  window.listen = async () => {
    const samples = (await window.tape.startRendering()).getChannelData(0);
    const sounds = [];
    samples.forEach((sample, at) => {
      if (Math.abs(sample) < 0.001) return;
      if (!(at - sounds.at(-1)?.end < RATE / 100)) sounds.push({ start: at, rises: 0, peak: 0 });
      const sound = sounds.at(-1);
      if (sample > 0 && samples[sound.end] < 0) sound.rises++;
      Object.assign(sound, { end: at, peak: Math.max(sound.peak, Math.abs(sample)) });
    });
    return sounds.map(({ start, end, rises, peak }) => {
      const seconds = (end - start) / RATE;
      return { seconds, hertz: rises / seconds, peak };
    });
  };
}

describeInBrowser("both games", ({ open, url }) => {
  const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

  async function openRecorded(game) {
    const page = await open("about:blank", { reducedMotion: "reduce" });
    await page.addInitScript(recordSound);
    await takeControl(page, url(`${game}.html`));
    return page;
  }

  test("each of Simon's pads sounds its own pitch", async () => {
    const page = await openRecorded("simon");
    const pitches = { green: 415, red: 310, yellow: 252, blue: 209 };
    for (const color of Object.keys(pitches)) {
      await press(page, color);
      await pass(page, 400);
    }
    const sounds = await page.evaluate("listen()");
    expect(sounds).toHaveLength(4);
    for (const [index, hertz] of Object.values(pitches).entries()) {
      expect(Math.abs(sounds[index].hertz - hertz)).toBeLessThan(8);
      expect(sounds[index].seconds).toBeCloseTo(0.22, 1);
      expect(sounds[index].peak).toBeCloseTo(0.06, 1);
    }
  });

  test("a shot and the invaders' march are heard, and nothing after Mute", async () => {
    const page = await openRecorded("invaders");
    for (const key of ["Enter", "Space"]) await page.keyboard.press(key);
    await pass(page, 600);
    await press(page, "Mute");
    await pass(page, 1200);
    const [shot, march, ...rest] = await page.evaluate("listen()");
    expect(shot.seconds).toBeCloseTo(0.13, 1);
    expect([shot.hertz > 220, shot.hertz < 1100]).toEqual([true, true]);
    expect(Math.abs(march.hertz - 117)).toBeLessThan(10);
    expect(rest).toEqual([]);
  });

  test.each([
    ["simon", 1280, 800],
    ["simon", 1366, 650],
    ["invaders", 1280, 800],
    ["invaders", 1366, 650],
  ])(
    "%s at %i by %i shows the picture, a message and the inspector at once",
    async (game, width, height) => {
      const page = await open(`${game}.html`, {
        viewport: { width, height },
        permissions: ["clipboard-write"],
      });
      await page.keyboard.press("Enter");
      for (const name of ["Copy link", "Inspect"]) await press(page, name);
      await page.getByText("The link is copied.").waitFor();
      await expectInView(page, ".posn-stage", ".posn-message", ".posn-value");
    },
  );

  test.each([
    ["simon", ".status", "You win. Every press was right. Score: 3.", "Best", "3", "No limit"],
    ["invaders", ".card", "24 points in 6.5 s.", "Best score", "24", "Hard"],
  ])("the first release's scores, settings and replays of %s open whole", async (...sample) => {
    const [game, where, ending, figureName, best, setting] = sample;
    const page = await open(`${game}.html`, { reducedMotion: "reduce" });
    await page.evaluate(
      (saved) => void Object.assign(localStorage, saved),
      readReleased("storage.json"),
    );
    await page.reload();
    expect(await figure(page, figureName)).toBe(best);
    expect(await page.getByLabel(setting).isChecked()).toBe(true);

    for (const openReplay of [
      () => page.locator("[type=file]").setInputFiles(released(`${game}.replay.json`)),
      () => page.goto(url(`${game}.html${readReleased("links.json")[game]}.`)),
    ]) {
      await openReplay();
      await skipToEnd(page);
      await expect.poll(() => page.locator(where).textContent()).toContain(ending);
      expect(await page.locator(where).textContent()).toContain("The replay is over");
    }
  });
});
