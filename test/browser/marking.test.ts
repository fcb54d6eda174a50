import { readFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { bytesOf } from "../../src/web/workspace/files/disk.ts";
import { spellPicture } from "../../src/web/workspace/files/pictures.ts";
import { folderOf, launch, POSN, posn } from "../cli/posn.ts";
import { axeViolations, describeInBrowser } from "./chromium.ts";

const ASSIGNMENT = `format = 1
title = "Games"
[[problem]]
id = "style"
kind = "hand"
file = "game.rkt"
[problem.rubric]
marks = 10
items = [
  { id = "purpose", worth = -1, repeats = true, text = "A purpose is missing" },
  { id = "names", worth = -2, text = "Names say little" },
]
`;

const game = (comment) =>
  `#lang htdp/isl+
(require 2htdp/image) (require 2htdp/universe)
; ${comment}
(define (draw n) (text (number->string n) 80 "red"))
(define (press n key) (add1 n))
(big-bang 0 [to-draw draw] [on-key press] [stop-when (lambda (n) (= n 2))])
`;

const picture = spellPicture({
  kind: "bitmap",
  density: 8,
  bytes: readFileSync("docs/pictures/invaders.png"),
});

const CLASS = {
  "a1/assignment.toml": ASSIGNMENT,
  "class/ada/game.rkt": game("the same"),
  "class/bob/work/game.rkt": game("the same").replaceAll("\n", "\r\n"),
  "class/cyd/game.rkt": bytesOf(`${game("by Cyd <b>")}(define SHIP ${picture})\n`),
};

async function serving(cwd, marker, ...options) {
  const args = [POSN, "mark", "a1", "class", "--by-hand", "--marker", marker, "--jobs", "1"];
  process.env.BROWSER = "none";
  const run = launch(process.execPath, [...args, ...options], cwd);
  // Asked to end, it would write its results while its folder is being removed.
  onTestFinished(() => run.child.kill("SIGKILL") && run.ended);
  await run.sees("Ctrl-C");
  return { ...run, url: /http\S+/.exec(run.printed.stdout)[0] };
}

async function find(page, name) {
  await page.keyboard.press("/");
  await page.keyboard.type(name);
  await page.keyboard.press("Enter");
  await page.getByRole("main", { name }).locator(".line").first().waitFor();
}

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

const says = (locator) => expect.poll(() => locator.innerText(), { timeout: 15_000 });
const saved = (page) => page.getByText("All saved").waitFor();

describeInBrowser("marking by hand", ({ open }) => {
  test("an attempt that escapes a deduction is listed under Need a look, until it is marked", async () => {
    const cwd = folderOf({
      "a1/assignment.toml": ASSIGNMENT.replace('"hand"', '"loads"\nmarks = 4').replace(
        "marks = 10\n",
        "",
      ),
      "class/first/game.rkt": game("one"),
      "class/second/game.rkt": game("two"),
      "times.csv":
        "submission,student,time\nfirst,ada,2030-01-01T00:00Z\nsecond,ada,2030-01-02T00:00Z",
    });
    const page = await open((await serving(cwd, "kim", "--times", "times.csv")).url);
    await page.locator(".line").first().waitFor();
    await press(page, "h");
    await page.getByRole("button", { name: "(first)" }).click();
    await page.getByRole("main", { name: "first" }).locator(".line").first().waitFor();
    await press(page, "2");
    await says(page.locator(".score")).toBe("2 of 4");
    await saved(page);
    await page.evaluate("dispatchEvent(new Event('focus'))");
    await page.getByRole("button", { name: "(second)" }).click();
    const flag = page.getByText("style lost marks by hand in first");
    await flag.waitFor();
    await page.getByRole("combobox").filter({ hasText: "Need a look" }).selectOption("look");
    await page.getByRole("button", { name: "(first)" }).waitFor({ state: "detached" });
    await page.getByRole("main").click();
    await press(page, "2");
    await flag.waitFor({ state: "detached" });
  });

  test("a marker marks a class by keyboard, and the marks outlast marking again", async () => {
    const cwd = folderOf(CLASS);
    const run = await serving(cwd, "kim");
    const page = await open(run.url);
    await page.locator(".line").first().waitFor();
    expect(await page.locator("body").innerText()).not.toMatch(/ada|bob|cyd/i);
    await press(page, "h");
    await find(page, "ada");
    await press(page, "1", "1", "1", "Shift+Digit1", "2", "ArrowDown", "ArrowDown", "c");
    await page.keyboard.type("-0.5 Too terse");
    await press(page, "Enter");
    await says(page.locator(".score")).toBe("5.5 of 10");
    expect(await axeViolations(page)).toEqual([]);
    await press(page, "Enter");

    await page.getByRole("main", { name: "cyd" }).getByAltText("Pasted in").waitFor();
    await says(page.locator(".progress")).toContain("2 of 3");
    await press(page, "2", "u", "c");
    await page.keyboard.type("terse");
    await press(page, "ArrowDown");
    expect(await axeViolations(page)).toEqual([]);
    await press(page, "Enter", "Enter");
    await page.getByRole("button", { name: "Edit: Names say little" }).click();
    await page.getByLabel("Worth").fill("-3");
    await press(page, "Enter");
    await says(page.getByRole("button", { name: "bob" })).toContain("4.5");
    await saved(page);

    run.child.kill("SIGINT");
    expect((await run.ended).status).toBe(0);
    const read = (file) => readFileSync(join(cwd, "class-marks", file), "utf8");
    const marks = read("marks.csv");
    expect(marks).toMatch(/ada,ada,4.5,,,4.5,10,\nbob,bob,4.5,,,4.5,10,\ncyd,cyd,9.5,,,9.5,10,\n/);
    expect(read("feedback/bob.txt")).toContain("-0.5  work/game.rkt:2: Too terse");
    await posn(["mark", "a1", "class"], { cwd });
    expect(read("marks.csv")).toBe(marks);

    await press(page, "1");
    await says(page.getByRole("alert")).toContain("Not saved");
  }, 90_000);

  test("the game plays where it cannot reach the marks, and a stale save is refused", async () => {
    const run = await serving(folderOf(CLASS), "kim");
    const page = await open(run.url, { colorScheme: "dark" });
    await page.locator(".line").first().waitFor();
    await press(page, "r");
    await says(page.locator(".results")).toMatch(/Review: [1-9]/);
    await press(page, "p");
    await page.locator(".posn-stage:focus").waitFor();
    expect(await axeViolations(page)).toEqual([]);
    const api = new URL(`${new URL(run.url).searchParams.get("api")}pile`, run.url).href;
    const reach = `fetch("${api}", { method: "POST", body: "{}" }).then((it) => it.status, () => self.origin)`;
    expect(await page.workers().at(-1).evaluate(reach)).toBe("null");
    expect(await page.evaluate(reach)).toBe(200);
    await press(page, "1", "2");
    await says(page.getByRole("log")).toContain("The program has run");
    await press(page, "Escape");
    await says(page.locator(".score")).toBe("10 of 10");

    // The page would otherwise hear of the other's mark by itself.
    await page.route("**/pile", (route) => route.abort());
    await page.route("**/save", (route) => page.unroute("**/pile").then(() => route.continue()));
    const other = await open(page.url());
    await other.locator(".line").first().waitFor();
    await press(other, "o", "7", "Tab");
    await other.keyboard.type("Late help");
    await Promise.all([other.waitForResponse("**/save"), press(other, "Enter")]);
    await press(page, "2");
    await says(page.getByRole("alert")).toContain("kim has changed this");
    await says(page.locator(".score")).toBe("7 of 10");
  }, 90_000);
});

test("the marking server answers no other host or origin, nor anyone without its secret", async () => {
  const url = new URL((await serving(folderOf(CLASS), "kim")).url);
  const status = (headers, base = url.searchParams.get("api")) =>
    new Promise((resolve) => {
      request(new URL(`${base}pile`, url), { method: "POST", headers }, (response) =>
        resolve(response.resume().statusCode),
      ).end("{}");
    });
  expect(await status({ origin: url.origin })).toBe(200);
  expect(await status({ origin: "null" })).toBe(403);
  expect(await status({ origin: "http://example.com" })).toBe(403);
  expect(await status({ host: "example.com" })).toBe(403);
  expect(await status({}, "/hand/")).toBe(403);
}, 60_000);
