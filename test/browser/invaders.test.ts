import { readFile } from "node:fs/promises";
import { expect, test } from "vitest";
import { handlers, initialWorld, TICKS_PER_SECOND } from "../../src/programs/invaders/index.ts";
import {
  feed,
  makeReplay,
  replayEvents,
  replayFromText,
  replayToLink,
  ticks,
} from "../../src/world/index.ts";
import { inspect } from "../../src/world/inspect.ts";
import { gameEndingIn, idler, pacifist, pilot } from "../web/invaders-games.ts";
import { expectAccessible, expectInView, figure, pass, skipToEnd, takeControl } from "./arcade.ts";
import { describeInBrowser } from "./chromium.ts";

describeInBrowser("Space Invaders' page", ({ open, url }) => {
  const calm = { reducedMotion: "reduce" } as const;
  const press = (page, name) => page.getByRole("button", { name }).click();
  const card = (page) => page.locator(".card").textContent();
  const counter = (page) => page.locator(".posn-counter").textContent();
  const value = (page) => page.getByRole("region", { name: "value" }).textContent();

  async function openGame(options = {}, seed = 0) {
    const page = await open("about:blank", options);
    await takeControl(page, url("invaders.html"), seed);
    return page;
  }

  /** Presses `replay`'s keys on the keyboard, each between the right two ticks. */
  async function playByHand(page, replay) {
    const timeOf = (count) => Math.ceil((count * 1000) / TICKS_PER_SECOND) + 2;
    const names = { left: "ArrowLeft", right: "ArrowRight", " ": "Space" };
    let [played, clock] = [0, 0];
    for (const entry of replay.events) {
      if (typeof entry !== "number") {
        await page.keyboard.press(names[entry[1]]);
        continue;
      }
      played += entry;
      await pass(page, timeOf(played) - clock);
      clock = timeOf(played);
    }
    await pass(page, 1000);
  }

  test("the title shows the pilot scoring, and says that the ship keeps moving", async () => {
    const page = await openGame();
    await pass(page, 2000);
    expect(await card(page)).toContain("Your ship keeps moving.");
    await press(page, "Inspect");
    expect(await value(page)).toMatch(/score: [1-9]/);
    await expectAccessible(page);
  });

  test("with reduced motion the title stands still", async () => {
    const page = await openGame(calm);
    await pass(page, 500);
    expect(await counter(page)).toBe("tick 0");
  });

  test("a game won at the keyboard sets records, and its saved file ends alike in Node", async () => {
    const { replay, world } = gameEndingIn("cleared", pilot);
    const page = await openGame({}, replay.seed);
    await page.keyboard.press("Enter");
    await playByHand(page, replay);
    expect(await card(page)).toMatch(/^You winEvery invader is destroyed.144 points.*A new best!/);

    const [download] = await Promise.all([
      page.waitForEvent("download"),
      press(page, "Save replay"),
    ]);
    const saved = replayFromText(await readFile(await download.path(), "utf8"));
    const start = initialWorld({ ...saved.options, seed: saved.seed });
    expect(feed(start, handlers, replayEvents(saved))).toEqual(world);

    await page.reload();
    expect(await figure(page, "Best score")).toBe("144");
    expect(await figure(page, "Best win")).toBe(`${(world.ticks / TICKS_PER_SECOND).toFixed(1)} s`);
    await page.locator("[type=file]").setInputFiles(await download.path());
    await page.getByText("Replay", { exact: true }).waitFor();
  });

  test.each([
    ["cleared", pilot, {}, "Every invader is destroyed."],
    ["shot", idler, {}, "A bullet took your last life."],
    ["shot", idler, { rules: "basic" }, "A bullet hit your ship."],
    ["invaded", pacifist, { difficulty: "hard" }, "The invaders reached your ship."],
  ])("a link to a game that ends %s reaches Node's last world and says why", async (...game) => {
    const [ending, player, options, reason] = game;
    const { replay, world } = gameEndingIn(ending, player, options);
    const page = await open(await replayToLink(replay, url("invaders.html")), calm);
    await skipToEnd(page);
    expect(await card(page)).toContain(reason);
    await press(page, "Inspect");
    expect(await value(page)).toBe(inspect(world));
    expect(await figure(page, "Best score")).toBe("–");
    await expectAccessible(page);
  });

  test("touch buttons turn the ship and fire, on a sharp picture that fits a phone", async () => {
    const viewport = { width: 360, height: 740 };
    const page = await openGame({ viewport, hasTouch: true, deviceScaleFactor: 3 });
    await page.getByLabel("Basic").check();
    for (const name of ["Start", "Turn left", "Fire", "Inspect"]) {
      await page.getByRole("button", { name }).tap();
    }
    await pass(page, 100);
    expect(await value(page)).toMatch(/"basic".*direction: "left".*shipBullets: \[\s*\{/s);
    const density = await page
      .locator("canvas")
      .evaluate((canvas) => canvas.width / canvas.clientWidth);
    expect(density).toBeCloseTo(3, 1);
    expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(360);
    await expectAccessible(page);
  });

  test("on a phone held sideways, a new game and its buttons are wholly in view", async () => {
    const page = await openGame({ viewport: { width: 740, height: 360 }, hasTouch: true, ...calm });
    await page.getByRole("button", { name: "Start" }).tap();
    await page.locator(".reminder").waitFor();
    await expectInView(page, ".posn-stage", ".fire");
  });

  test("a click on the picture turns the ship that way and fires", async () => {
    const page = await openGame(calm);
    await press(page, "Start");
    await page.getByRole("application").click({ position: { x: 50, y: 300 } });
    await press(page, "Inspect");
    expect(await value(page)).toMatch(/direction: "left".*shipBullets: \[\s*\{/s);
  });

  test("after a click on a button, Space fires and Enter resumes; a right click does not fire", async () => {
    const page = await openGame({ permissions: ["clipboard-write"], ...calm });
    const shots = async () =>
      (await value(page)).match(/shipBullets: \[[^\]]*/)[0].split("{").length - 1;
    await press(page, "Start");
    await page.getByRole("application").click({ button: "right" });
    for (const [fired, name] of ["Inspect", "Switch light and dark", "Mute"].entries()) {
      await press(page, name);
      await page.keyboard.press("Space");
      await pass(page, 200);
      expect(await shots(), name).toBe(fired + 1);
    }
    await press(page, "Copy link");
    await page.getByText("The link is copied.").waitFor();
    await page.keyboard.press("Enter");
    await page.locator(".arcade[data-status=playing]").waitFor();
  });

  test("Open replay pauses, and a replay shows its own settings and says that it is over", async () => {
    const page = await openGame(calm);
    await page.getByLabel("Hard").check();
    await press(page, "Start");
    const [chooser] = await Promise.all([
      page.waitForEvent("filechooser"),
      press(page, "Open replay"),
    ]);
    await pass(page, 1000);
    expect([await card(page), await counter(page)]).toEqual(["PausedResume Enter", "tick 0"]);

    const options = { rules: "basic", difficulty: "easy" };
    const replay = makeReplay({ game: "invaders", seed: 1, options }, ticks(9));
    await chooser.setFiles({
      name: "a.json",
      mimeType: "",
      buffer: Buffer.from(JSON.stringify(replay)),
    });
    for (const name of ["Basic", "Easy"])
      await page.getByRole("radio", { name, checked: true }).waitFor();
    await pass(page, 1000);
    expect([await card(page), await counter(page)]).toEqual([
      expect.stringMatching(/^Replay over/),
      "tick 9",
    ]);
    await expectAccessible(page);
    await press(page, "Play on");
    await page.locator(".arcade[data-status=playing]").waitFor();
    await page.reload();
    for (const name of ["Extended", "Hard"])
      await page.getByRole("radio", { name, checked: true }).waitFor();
  });

  test("hiding the tab pauses the game until the player resumes it", async () => {
    const page = await openGame();
    await press(page, "Start");
    await pass(page, 105);
    for (const value of [true, false]) {
      await page.evaluate((value) => {
        Object.defineProperty(document, "hidden", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
      }, value);
    }
    await pass(page, 1000);
    expect([await card(page), await counter(page)]).toEqual(["PausedResume Enter", "tick 6"]);
    await expectAccessible(page);
    await page.keyboard.press("Enter");
    await pass(page, 105);
    expect(await counter(page)).toBe("tick 12");
  });

  test("a bad link gets a message that names the cause, and a game can still start", async () => {
    const link = (game, options) =>
      replayToLink(makeReplay({ game, seed: 1, options }, ticks(9)), url("invaders.html"));
    const good = await link("invaders", { rules: "basic", difficulty: "easy" });
    const page = await open(good.slice(0, -12), calm);
    const message = () => page.getByRole("alert").textContent();
    expect(await message()).toContain("This replay link is damaged");
    await expectAccessible(page);
    await page.goto(await link("simon", {}));
    await expect.poll(message).toContain("a replay of another game");
    await page.goto(await link("invaders", { rules: "basic", difficulty: "absurd" }));
    await expect.poll(message).toContain('its option "difficulty" is wrong');

    await press(page, "Start");
    await page.locator(".reminder").waitFor();
    expect([await page.getByRole("alert").count(), page.url()]).toEqual([0, url("invaders.html")]);
  });
});
