/** `posn run`, with its world in a real tab. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { axeViolations, describeInBrowser } from "./chromium.ts";

const WALK = `#lang htdp/bsl
(require 2htdp/image)
(require 2htdp/universe)
(define (draw p) (place-image (circle 5 "solid" "red") (posn-x p) 10 (empty-scene 100 20)))
(define (walk p key)
  (cond [(key=? key "right") (make-posn (+ (posn-x p) 1) (posn-y p))]
        [(key=? key "r") (make-posn (posn-x p) (random 1000000))]))
(define (home? p) (= (posn-x p) 3))
(big-bang (make-posn 0 0) [name "Walk"] [to-draw draw] [on-key walk] [stop-when home? draw])`;

describeInBrowser("a Racket program's window", ({ open }) => {
  const folder = mkdtempSync(join(tmpdir(), "posn-window-"));
  const program = join(folder, "walk.rkt");
  writeFileSync(program, WALK);
  afterAll(() => rmSync(folder, { recursive: true }));

  async function start(...args) {
    const child = spawn(process.execPath, args, { env: { ...process.env, BROWSER: "none" } });
    onTestFinished(() => void child.kill());
    const [address] = String(await once(child.stderr, "data")).match(/http\S+/);
    const ending = Promise.all([once(child, "exit"), text(child.stdout), text(child.stderr)]);
    const page = await open(address);
    await page.getByText(/^(Playing|Replaying|The world has ended)$/).waitFor();
    const ended = ending.then(([[status], output, errors]) => ({ status, output, errors }));
    return { page, ended, click: (name) => page.getByRole("button", { name }).click() };
  }

  const run = (...args) => start("dist/cli/posn.cjs", "run", program, ...args);

  test("a world is played, rewound and inspected, and its replay ends the same", async () => {
    const { page, ended, click } = await run();
    const inspector = page.getByRole("region");
    expect(await page.title()).toBe("Walk");
    await click("Inspect");
    for (const key of ["ArrowRight", "ArrowRight"]) await page.keyboard.press(key);
    await expect.poll(() => inspector.innerText()).toBe("(make-posn 2 0)");
    await click("back one event");
    await expect.poll(() => inspector.innerText()).toBe("(make-posn 1 0)");
    expect(await axeViolations(page)).toEqual([]);
    await click(/^Play$/);
    await page.getByText("Playing").waitFor();
    for (const key of ["r", "ArrowRight", "ArrowRight"]) await page.keyboard.press(key);
    const result = await ended;
    expect(result).toMatchObject({
      status: 0,
      output: expect.stringMatching(/^\(make-posn 3 \d+\)\n$/),
    });

    await page.getByText("The world has ended", { exact: true }).waitFor();
    await page.getByRole("slider").fill("0");
    await page.getByText("event 0").waitFor();
    const download = page.waitForEvent("download");
    await click("Save replay");
    const again = await run("--replay", await (await download).path());
    expect(await again.ended).toEqual(result);
  });

  test("a reload keeps the world, and closing the tab ends it with its value", async () => {
    const { page, ended } = await run();
    await page.keyboard.press("ArrowRight");
    await page.getByText("event 1").waitFor();
    await page.reload();
    await page.getByText("event 1").waitFor();
    await page.close();
    expect(await ended).toMatchObject({ status: 0, output: "(make-posn 1 0)\n" });
  });

  test("an error in a handler shows in the tab and in the terminal", async () => {
    const { page, ended } = await run();
    await page.keyboard.press("x");
    const message = "cond: all question results were false";
    expect(await page.getByRole("alert").innerText()).toBe(message);
    expect(await ended).toMatchObject({ status: 1, errors: expect.stringContaining(message) });
  });

  test("the tutorial's game plays from Node", async () => {
    const script = ["--import=tsx", "--conditions=posn-source", "examples/play-catch.ts"];
    const { page, ended } = await start(...script);
    await page.getByRole("img", { name: "Score 0, lives 3" }).waitFor();
    await page.close();
    expect((await ended).output).toMatch(/^You caught \d+\.\n$/);
  });
});
