import { expect, test } from "vitest";
import { crop, imageEqual, imageHeight, imageWidth } from "../../../src/image/index.ts";
import {
  BULLET,
  handlers,
  INVADER,
  initialWorld,
  SHIP,
  SHIP_SPRITE,
  speciesOf,
  worldDraw,
  worldKey,
  worldTick,
} from "../../../src/programs/invaders/index.ts";
import {
  INVADER_BULLET_SPRITE,
  SHIP_BULLET_SPRITE,
} from "../../../src/programs/invaders/sprites.ts";
import { feed, keyPress, keyRelease, tick } from "../../../src/world/index.ts";

const start = initialWorld({ seed: 1 });
const sizeOf = (image) => ({ width: imageWidth(image), height: imageHeight(image) });

/** Which of the scene's 5 by 5 squares look different after `changes`, as "column,row". */
function changedSquares(changes, world = start) {
  const [before, after] = [world, { ...world, ...changes }].map(worldDraw);
  const squares = Array.from({ length: 25 }, (_, index) => [index % 5, Math.floor(index / 5)]);
  const part = (image, [column, row]) => crop(160 * column, 100 * row, 160, 100, image);
  return squares
    .filter((square) => !imageEqual(part(before, square), part(after, square)))
    .map(String);
}

test("the scene and every sprite are as large as the rules say", () => {
  expect(sizeOf(worldDraw(start))).toEqual({ width: 800, height: 500 });
  expect(sizeOf(SHIP_SPRITE)).toEqual(SHIP);
  expect([SHIP_BULLET_SPRITE, INVADER_BULLET_SPRITE].map(sizeOf)).toEqual([BULLET, BULLET]);
  expect([0, 1, 2, 3].flatMap((row) => speciesOf(row).poses).map(sizeOf)).toEqual(
    Array(8).fill(INVADER),
  );
});

test("the score is at the top in the middle, and the lives at the bottom right", () => {
  expect(changedSquares({ score: 3 })).toEqual(["2,0"]);
  expect(changedSquares({ lives: 2 })).toEqual(["4,4"]);
});

test("the basic game shows no score", () => {
  expect(changedSquares({ score: 3 }, initialWorld({ rules: "basic" }))).toEqual([]);
});

test("a destroyed invader is no longer visible", () => {
  expect(changedSquares({ invaders: start.invaders.slice(1) })).toEqual(["0,0"]);
});

test("the ship and both kinds of bullet are drawn where they are", () => {
  const changes = {
    ship: { ...start.ship, x: 80 },
    shipBullets: [{ x: 240, y: 350 }],
    invaderBullets: [{ x: 560, y: 350 }],
  };
  expect(changedSquares(changes)).toEqual(["1,3", "3,3", "0,4", "2,4"]);
});

test("the handlers play the game, and releasing a key does nothing", () => {
  const events = [keyPress("left"), keyRelease("left"), tick, keyPress(" "), tick];
  const expected = worldTick(worldKey(worldTick(worldKey(start, "left")), " "));
  expect(feed(start, handlers, events)).toEqual(expected);
});
