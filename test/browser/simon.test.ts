import { expect, test } from "vitest";
import { scoreOf } from "../../src/programs/simon/index.ts";
import { toyHandlers } from "../../src/web/simon/cartridge.ts";
import { newToy } from "../../src/web/simon/toy.ts";
import { feed, replayEvents, replayFromLink } from "../../src/world/index.ts";
import { expectAccessible, figure, pass, skipToEnd, takeControl } from "./arcade.ts";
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
    await press(page, "Play");
    await press(page, color);
    expect(await page.locator(".status").textContent()).toContain("A rewound game sets no record.");
    expect([await figure(page, "Score"), await figure(page, "Best")]).toEqual(["1", "-1"]);
  });

  test("a size of 0 gets a message, and starts no game", async () => {
    const page = await openSimon(0);
    await press(page, "New game");
    expect(await page.getByRole("alert").textContent()).toContain("a whole number from 1 to");
    expect(await said(page)).toBe("");
    await expectAccessible(page);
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
