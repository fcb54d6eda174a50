import { expect, test } from "vitest";
import * as image from "../../src/image/index.ts";
import * as bullets from "../../src/programs/bullets/index.ts";
import * as ibst from "../../src/programs/ibst/index.ts";
import * as invaders from "../../src/programs/invaders/index.ts";
import * as llos from "../../src/programs/llos/index.ts";
import * as simon from "../../src/programs/simon/index.ts";
import * as world from "../../src/world/index.ts";

const WRONG = [undefined, null, "x", -1, Number.NaN, {}, [null], { version: 1 }];

/** How JavaScript words an accident. */
const ACCIDENT = /Cannot (read|destructure|convert)|is not (a function|iterable)|Invalid array/;

async function accidentsOf(call) {
  const accidents = [];
  for (const first of WRONG) {
    for (const second of WRONG) {
      try {
        (await call(first, second, second))?.next?.();
      } catch (error) {
        if (ACCIDENT.test(error.message)) accidents.push(`${call.name}: ${error.message}`);
      }
    }
  }
  return accidents;
}

test.each(Object.entries({ image, world, simon, llos, ibst, bullets, invaders }))(
  "every function of posn/%s names what is wrong with a bad argument",
  async (_, module) => {
    const functions = Object.entries(module).filter(
      ([name, value]) => /^[a-z]/.test(name) && typeof value === "function",
    );
    expect(functions).not.toEqual([]);
    for (const [, call] of functions) expect(await accidentsOf(call)).toEqual([]);
  },
);

const wonGame = simon.press(simon.gameOf("simple", ["red"]), "red").game;
const origin = { game: "catch", seed: 1, options: {} };
const still = { toDraw: () => image.emptyImage };
const screen = { attach() {}, show() {} };

test.each([
  [() => invaders.worldTick({ ship: {} }), 'a world must be an object with "invaders"'],
  [() => invaders.worldKey(invaders.initialWorld(), 37), "a key must be a string"],
  [() => invaders.sprite("### #", {}), "rows that are equally long"],
  [() => simon.gameOf("full", []), "one or more colors"],
  [() => simon.press(wonGame, "red"), "this game is won"],
  [() => world.ticks(2.5), "count must be a whole number"],
  [() => world.keyPress("ArrowLeft"), 'a name such as "left", but got "ArrowLeft"'],
  [() => world.makeReplay({ ...origin, seed: 1.7e12 }, []), "origin.seed must be an integer"],
  [() => world.makeReplay(origin, ["left"]), 'expected an event, but got "left"'],
  [
    () => new world.Session(0, still, { screen, origin: { ...origin, options: { at: [] } } }).ended,
    "origin.options must be",
  ],
])("a mistake that would pass unnoticed is refused: %$", async (call, message) => {
  await expect(async () => await call()).rejects.toThrow(message);
});
