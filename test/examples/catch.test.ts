import { readFileSync } from "node:fs";
import { imageWidth } from "posn/image";
import { feed, keyPress, ticks } from "posn/world";
import { expect, test } from "vitest";
import { catchGame, draw, newGame } from "../../examples/catch.ts";

test("the first apple falls into a basket that stays put", () => {
  expect(feed(newGame(1), catchGame, ticks(75))).toMatchObject({ score: 1, lives: 3 });
});

test("a basket steered to the edge misses it", () => {
  const events = [...new Array(20).fill(keyPress("left")), ...ticks(75)];
  expect(feed(newGame(1), catchGame, events)).toMatchObject({ basket: 0, score: 0, lives: 2 });
});

test("an idle player runs out of lives, the same way each time", () => {
  const last = feed(newGame(1), catchGame, ticks(5000));
  expect(last.lives).toBe(0);
  expect(feed(newGame(1), catchGame, ticks(5000))).toEqual(last);
  expect(imageWidth(draw(last))).toBe(400);
});

test("the tutorial's code is the example's code", () => {
  const read = (path) => readFileSync(path, "utf8");
  const files = ["examples/catch.ts", "examples/play-catch.ts", "test/examples/catch.test.ts"];
  const code = files.map(read).join("");
  const blocks = [...read("docs/tutorial.md").matchAll(/```ts\n(.*?)```/gs)];
  expect(blocks.length).toBeGreaterThan(4);
  for (const [, block] of blocks) expect(code).toContain(block);
});
