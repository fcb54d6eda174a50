import { expect, test } from "vitest";
import { scoreOf } from "../../src/programs/simon/index.ts";
import { toyHandlers } from "../../src/web/simon/cartridge.ts";
import { newToy } from "../../src/web/simon/toy.ts";
import { feed, replayEvents, replayFromLink } from "../../src/world/index.ts";
import { expectAccessible, expectInView, figure, pass, skipToEnd, takeControl } from "./arcade.ts";
import { describeInBrowser } from "./chromium.ts";

describeInBrowser("Simon's page", ({ open, url }) => {
  async function openSimon(size: number, options = {}) {
    const page = await open("about:blank", options);
    await takeControl(page, url("simon.html"));
    await page.getByLabel("Or any").fill(String(size));
    return page;
  }

  const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
  const said = (page) => page.locator(".status [role=status]").textContent();
  const otherThan = (color) => (color === "red" ? "blue" : "red");

  /** The round's colors as a screen reader hears them, once it is the player's turn. */
  async function listen(page) {
    const colors = (await said(page)).match(/red|green|blue|yellow/g);
    await pass(page, 900 + 470 * colors.length);
    expect(await said(page)).toBe("Your turn.");
    return colors;
  }

  test("a full game is won by ear, with its score, its transcript and its best kept", async () => {
    const page = await openSimon(2);
    await expectAccessible(page);
    await press(page, "Start");
    const [first] = await listen(page);
    await page.getByRole("button", { name: first }).press("Enter");
    const round = await listen(page);
    for (const color of round) await page.keyboard.press(color[0]);

    expect(await said(page)).toBe("You win. Every press was right. Score: 3.");
    expect(await page.locator(".formula").textContent()).toBe(
      "2 × 3 correct − 3 maximum = 3 score",
    );
    await page.locator("summary").click();
    const lines = ["> (full-simon 2)", `(${first})`, `> (press '${first})`, `(${round.join(" ")})`];
    lines.push(`> (press '${first})`, "ok", `> (press '${round[1]})`, "win", "> (score)", "3", "");
    expect(await page.getByRole("textbox", { name: "Transcript" }).inputValue()).toBe(
      lines.join("\n"),
    );
    await expectAccessible(page);

    await page.reload();
    expect(await figure(page, "Best")).toBe("3");
    expect(await page.getByLabel("Or any").inputValue()).toBe("2");
  });

  test("a simple game is lost by touch, and its link replays to the same end", async () => {
    const permissions = ["clipboard-read", "clipboard-write"];
    const phone = { hasTouch: true, viewport: { width: 360, height: 740 } };
    const page = await openSimon(3, { permissions, ...phone });
    await page.getByLabel("Simple").check();
    await press(page, "New game");
    const [a, b, c] = await listen(page);
    for (const name of [a, b, otherThan(c)]) await page.getByRole("button", { name }).tap();
    const ending = `Wrong pad. You pressed ${otherThan(c)}, but it was ${c}. Score: 1.`;
    expect(await said(page)).toBe(ending);
    await expectAccessible(page);

    await press(page, "Copy link");
    await page.getByText("The link is copied.").waitFor();
    const link = await page.evaluate(() => navigator.clipboard.readText());
    const replay = await replayFromLink(link);
    const inNode = feed(newToy(replay.options, replay.seed), toyHandlers, replayEvents(replay));
    expect([inNode.phase, scoreOf(inNode.game)]).toEqual(["wrong", 1]);

    const friend = await open(link);
    await skipToEnd(friend);
    await expect.poll(() => said(friend)).toBe(ending);
    expect(await figure(friend, "Best")).toBe("–");
  });

  test("the time limit ends a game, but not while it is paused or when it is off", async () => {
    const page = await openSimon(1);
    await press(page, "Start");
    await listen(page);
    await expectAccessible(page);
    await page.keyboard.press("p");
    await pass(page, 4000);
    expect(await said(page)).toBe("Paused.");
    await expectAccessible(page);
    await press(page, "Resume");
    await pass(page, 3000);
    expect(await said(page)).toMatch(/^Too slow.* Score: -1\.$/);
    expect(await page.locator(".status").textContent()).not.toContain("A new best!");

    await page.getByLabel("No limit").check();
    await press(page, "Again");
    await listen(page);
    await pass(page, 3100);
    expect(await said(page)).toBe("Your turn.");
  });

  test("a key that is held down is one press", async () => {
    const page = await openSimon(3);
    await page.getByLabel("Simple").check();
    await press(page, "Start");
    const [first] = await listen(page);
    for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down(first[0]);
    expect(await page.locator(".status").textContent()).toContain("1 of 3 pressed.");
  });

  test("a game won after a rewind sets no record", async () => {
    const page = await openSimon(1);
    await press(page, "Start");
    const [color] = await listen(page);
    await press(page, otherThan(color));
    await page.getByRole("button", { name: "back one tick" }).click();
    await press(page, "Play from here");
    await press(page, color);
    expect(await page.locator(".status").textContent()).toContain("A rewound game sets no record.");
    expect([await figure(page, "Score"), await figure(page, "Best")]).toEqual(["1", "-1"]);
  });

  test("a finished game that is rewound can be watched to the same end", async () => {
    const page = await openSimon(1);
    await press(page, "Start");
    const [color] = await listen(page);
    await press(page, color);
    await page.getByRole("slider").press("Home");
    await press(page, "Watch");
    await pass(page, 1500);
    expect(await said(page)).toBe("You win. Every press was right. Score: 1.");
    expect(await page.locator(".status").textContent()).toContain("A new best!");
  });

  test("a press while the last light is still on counts, in the game's link too", async () => {
    const page = await openSimon(2, { permissions: ["clipboard-read", "clipboard-write"] });
    await page.getByLabel("Simple").check();
    await press(page, "Start");
    const colors = (await said(page)).match(/red|green|blue|yellow/g);
    await pass(page, 900 + 470 + 200);
    await page.getByRole("img", { name: `Lit: ${colors[1]}.` }).waitFor();
    for (const color of colors) await press(page, color);
    expect(await said(page)).toMatch(/^You win/);
    await press(page, "Copy link");
    await page.getByText("The link is copied.").waitFor();
    const friend = await open(await page.evaluate(() => navigator.clipboard.readText()));
    await expect.poll(() => said(friend), { timeout: 20_000 }).toMatch(/^You win/);
  });

  test.each([
    ["the inspector", ["Inspect", "Inspect"], "was inspected"],
    ["the transcript", ["Transcript", "Transcript", "Resume"], "was inspected"],
    ["its past", ["−1", "+1", "Resume"], "A rewound game"],
  ])("a game looked up in %s sets no record, but the next one does", async (_, clicks, why) => {
    const page = await openSimon(1);
    await press(page, "Start");
    const [color] = await listen(page);
    for (const name of clicks) {
      const control = page.locator(`:is(button, summary):text-is("${name}")`);
      await control.or(page.getByRole("button", { name, exact: true })).click();
    }
    expect(await page.locator(".status").textContent()).toContain(why);
    await press(page, color);
    expect([await figure(page, "Score"), await figure(page, "Best")]).toEqual(["1", "–"]);
    await press(page, "Again");
    await press(page, (await listen(page))[0]);
    expect(await figure(page, "Best")).toBe("1");
  });

  test("a size that is too large gets a message, starts no game, and is not kept", async () => {
    const page = await openSimon(8);
    await page.getByLabel("Or any").press("ControlOrMeta+a");
    await page.keyboard.type("2000000");
    for (const name of ["New game", "Start"]) await press(page, name);
    await page.getByRole("application").press("Enter");
    expect(await page.getByRole("alert").textContent()).toContain("a whole number from 1 to");
    expect([await said(page), await page.locator(":focus").inputValue()]).toEqual(["", "2000000"]);
    await expectAccessible(page);
    await page.reload();
    expect(await page.getByLabel("Or any").inputValue()).toBe("8");
  });

  test("a right click is no press", async () => {
    const page = await openSimon(1);
    await press(page, "Start");
    const [color] = await listen(page);
    await page.getByRole("button", { name: otherThan(color) }).click({ button: "right" });
    expect(await said(page)).toBe("Your turn.");
  });

  test("on a phone held sideways the status is in view, and a swipe from a pad only scrolls", async () => {
    const viewport = { width: 740, height: 360 };
    const page = await openSimon(1, { viewport, hasTouch: true, isMobile: true });
    await page.getByRole("button", { name: "Start" }).tap();
    const [color] = await listen(page);
    await expectInView(page, ".posn-stage", ".status");

    const scrolled = await page.evaluate<number>("scrollY");
    const pad = await page.getByRole("button", { name: otherThan(color) }).boundingBox();
    const [x, y] = [pad.x + pad.width / 2, pad.y + pad.height / 2];
    const screen = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) =>
      screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", { x, y });
    for (const distance of [20, 40, 60]) await touch("touchMove", { x, y: y - distance });
    await touch("touchEnd");
    await expect.poll(() => page.evaluate("scrollY")).toBeGreaterThan(scrolled + 20);
    expect(await said(page)).toBe("Your turn.");
  });

  test("a pad is heard unless the game is muted, which is remembered", async () => {
    const page = await open("about:blank");
    await page.addInitScript(() => {
      window.tones = 0;
      OscillatorNode.prototype.start = () => window.tones++;
      OscillatorNode.prototype.stop = () => {};
    });
    await takeControl(page, url("simon.html"));
    await press(page, "Start");
    await page.keyboard.press("m");
    const [color] = await listen(page);
    expect(await page.evaluate("tones")).toBe(0);
    await press(page, "Mute");
    await press(page, color);
    expect(await page.evaluate("tones")).toBe(1);
    await press(page, "Mute");
    await page.reload();
    expect(await page.getByRole("button", { name: "Mute", pressed: true }).count()).toBe(1);
  });
});
