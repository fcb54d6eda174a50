/** `posn/world` as a page of somebody's own uses it. */
import { readFileSync } from "node:fs";
import { build } from "esbuild";
import { beforeAll, expect, test } from "vitest";
import { catchGame, newGame } from "../../examples/catch.ts";
import { feed, replayEvents, replayFromLink, replayFromText } from "../../src/world/index.ts";
import { axeViolations, describeInBrowser } from "./chromium.ts";

const PAGE = "<!doctype html><html lang=en><title>Test</title><main><h1>Test</h1></main>";

const PRELUDE = `
  import * as image from "posn/image";
  import * as world from "posn/world";
  import * as example from "./examples/catch.ts";
  const main = document.querySelector("main");
  const log = (name) => (events, ...parts) => [...events, [name, ...parts].join(" ")];
  const diary = { toDraw: () => image.rectangle(800, 400, "solid", "red") };
  const play = (initial, handlers, options) => {
    const watch = (_, after) => { window.now = after; };
    window.last = world.bigBang(initial, handlers, { parent: main, watch, ...options });
  };
  Object.assign(window, image, world, example, { log, diary, play });`;

describeInBrowser("a world in a page", ({ open, url }) => {
  let prelude: string;

  beforeAll(async () => {
    const stdin = { contents: PRELUDE, resolveDir: "." };
    const conditions = ["posn-source"];
    const bundle = await build({ stdin, conditions, bundle: true, format: "esm", write: false });
    prelude = bundle.outputFiles[0].text;
  });

  async function run(program, options?) {
    const page = await open("about:blank", options);
    await page.route(url("own"), (route) =>
      route.fulfill({ contentType: "text/html", body: PAGE }),
    );
    await page.goto(url("own"));
    await page.addScriptTag({ type: "module", content: `${prelude};{${program}}` });
    await page.locator("canvas").waitFor();
    return page;
  }

  const press = (page, name) => page.getByRole("button", { name }).click();

  test("keys arrive under Racket's names, with their releases, and Tab still leaves", async () => {
    const page = await run(`play([], { ...diary, onKey: log("+"), onRelease: log("-") })`);
    for (const key of ["ArrowLeft", "Shift+A", "Enter", "ShiftRight", "Control+a", "Tab"]) {
      await page.keyboard.press(key);
    }
    expect((await page.evaluate<string[]>("now")).join()).toBe(
      "+ left,- left,+ shift,+ A,- A,- shift,+ \r,- \r,+ rshift,- rshift,+ control,- control,+ \t,- \t",
    );
    expect(await page.locator(":focus").innerText()).toBe("Pause");
  });

  test("on a dense, narrow screen the picture fits, is sharp, and maps the mouse", async () => {
    const phone = { viewport: { width: 416, height: 700 }, deviceScaleFactor: 3 };
    const page = await run(`play([], { ...diary, onMouse: log("mouse") })`, phone);
    const canvas = page.locator("canvas");
    expect(await canvas.boundingBox()).toMatchObject({ width: 400, height: 200 });
    await expect.poll(() => canvas.getAttribute("width")).toBe("1200");
    await canvas.click({ position: { x: 100.2, y: 50.2 } });
    const actions = ["enter", "move", "button-down", "button-up"];
    expect(await page.evaluate("now")).toEqual(actions.map((each) => `mouse 200 100 ${each}`));
  });

  test("the pad's buttons press keys, and effects are painted over the picture", async () => {
    const page = await run(`play([], { ...diary, onPad: log("+"), onRelease: log("-") }, {
      effects: (context) => { context.fillStyle = "blue"; context.fillRect(0, 0, 1, 1); },
    })`);
    await press(page, "Left");
    expect(await page.evaluate("now")).toEqual(["+ left", "- left"]);
    const corner = `[...document.querySelector("canvas").getContext("2d").getImageData(0, 0, 2, 1).data]`;
    await expect.poll(() => page.evaluate(corner)).toEqual([0, 0, 255, 255, 255, 0, 0, 255]);
  });

  test("a hidden tab pauses, and the controls rewind, inspect and play on", async () => {
    const page = await run(`play(0, { ...diary, onTick: (n) => n + 1, tickRate: 0.005 })`);
    await page.waitForFunction("window.now > 20");
    await page.evaluate(`
      Object.defineProperty(document, "hidden", { value: true, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
      delete document.hidden;`);
    expect(await page.locator(".posn-viewer").getAttribute("data-status")).toBe("paused");
    await press(page, "Inspect");
    await page.getByRole("slider").fill("10");
    await press(page, "back one tick");
    expect(await page.getByRole("region").innerText()).toBe("9");
    expect(await axeViolations(page)).toEqual([]);
    await press(page, "Play");
    await page.waitForFunction(`document.querySelector("pre").textContent > 9`);
  });

  test("a game's file and link replay to the same end in Node and in the browser", async () => {
    const page = await run(
      `const fast = { ...catchGame, tickRate: 0.002 };
       const replayIt = (replay) => { window.again = feed(newGame(replay.seed), fast, replayEvents(replay)); };
       play(newGame(5), fast, {
         origin: { game: "catch", seed: 5, options: {} },
         links: true,
         open: { game: "catch", play: replayIt },
       })`,
      { permissions: ["clipboard-read", "clipboard-write"] },
    );
    await page.keyboard.press("ArrowLeft");
    const last = await page.evaluate("last");

    const download = page.waitForEvent("download");
    await press(page, "Save replay");
    const file = await (await download).path();
    const replay = replayFromText(readFileSync(file, "utf8"));
    expect(feed(newGame(replay.seed), catchGame, replayEvents(replay))).toEqual(last);

    await press(page, "Copy link");
    await page.getByText("The link is copied.").waitFor();
    const link = await page.evaluate<string>("navigator.clipboard.readText()");
    expect(await replayFromLink(link)).toEqual(replay);

    const picker = page.locator("input[type=file]");
    await picker.setInputFiles(file);
    expect(await (await page.waitForFunction("window.again")).jsonValue()).toEqual(last);
    await picker.setInputFiles("package.json");
    await page.getByText("This is not a posn replay.").waitFor();
  });

  test("closeOnStop takes the world out of the page", async () => {
    const page = await run(`play(0, { ...diary, onKey: () => stopWith(1), closeOnStop: true })`);
    await page.keyboard.press("q");
    expect(await page.evaluate("last")).toBe(1);
    expect(await page.locator("canvas").count()).toBe(0);
  });
});
