import { expect, test } from "vitest";
import { scoreOf } from "../../src/programs/simon/index.ts";
import { toySounds } from "../../src/web/simon/sounds.ts";
import { litPads, newToy, type Toy, toyKey, toyTick } from "../../src/web/simon/toy.ts";
import { announcement } from "../../src/web/simon/words.ts";

const simple = (size: number, timed = true) => newToy({ variant: "simple", size, timed }, 5);

/** The toy at each tick, until it has shown its round. */
function showing(first: Toy) {
  const toys = [first];
  while (toys.at(-1).phase === "showing") toys.push(toyTick(toys.at(-1)));
  return toys;
}

const after = (ticks: number, toy: Toy) => Array.from({ length: ticks }).reduce(toyTick, toy);
const ready = (toy: Toy) => showing(toy).at(-1);

/** Each time that a pad lights up: which, at what tick, and for how many. */
function flashes(toys: Toy[]) {
  const found = [];
  toys.forEach((toy, tick) => {
    const [color] = litPads(toy);
    if (color === undefined) return;
    if (tick > 0 && litPads(toys[tick - 1])[0] === color) found.at(-1).length += 1;
    else found.push({ color, tick, length: 1 });
  });
  return found;
}

test.each([
  [5, 42, 47],
  [6, 32, 37],
  [13, 32, 37],
  [14, 22, 34],
])("a round of %i lights each color for %i hundredths, one every %i", (size, length, step) => {
  const toy = simple(size);
  const expected = toy.game.sequence.map((color, i) => ({ color, tick: 90 + i * step, length }));
  expect(flashes(showing(toy))).toEqual(expected);
});

test("a pad pressed again and again flashes at most three times a second", () => {
  for (let pause = 1; pause < 60; pause++) {
    const start = simple(20);
    const toys = [ready({ ...start, game: { ...start.game, sequence: Array(20).fill("red") } })];
    for (let tick = 0; tick < 10 * pause; tick++) {
      const toy = toyTick(toys.at(-1));
      toys.push(tick % pause === 0 ? toyKey(toy, "r") : toy);
    }
    const starts = flashes(toys).map(({ tick }) => tick);
    for (let i = 1; i < starts.length; i++) expect(starts[i] - starts[i - 1]).toBeGreaterThan(33);
  }
});

test("pads do nothing while a round is shown", () => {
  const toy = after(100, simple(3));
  expect(toyKey(toy, "g")).toBe(toy);
});

test("a press counts as soon as the round's last color is lit, and no sooner", () => {
  const start = newToy({ variant: "simple", size: 3, timed: true, eager: true }, 5);
  const key = start.game.sequence[0][0];
  expect(toyKey(after(90 + 2 * 47 - 1, start), key).presses).toEqual([]);
  expect(toyKey(after(90 + 2 * 47, start), key)).toMatchObject({
    phase: "repeating",
    game: { position: 1 },
  });
});

test("each press has three seconds, and a slow one ends the game with the presses so far", () => {
  const toy = after(299, ready(simple(3)));
  const pressed = toyKey(toy, toy.game.sequence[0][0]);
  expect(after(299, pressed).phase).toBe("repeating");
  expect(after(300, pressed).phase).toBe("slow");
  expect(scoreOf(after(300, pressed).game)).toBe(-1);
});

test("with the limit off, the toy waits", () => {
  expect(after(5000, ready(simple(3, false))).phase).toBe("repeating");
});

test("each color sounds its own pitch once, and a loss buzzes", () => {
  const toys = showing(simple(12));
  const hertz = { green: 415, red: 310, yellow: 252, blue: 209 };
  const notes = toys.slice(1).flatMap((toy, i) => toySounds(toys[i], toy));
  const { sequence } = toys[0].game;
  expect(notes).toMatchObject(sequence.map((color) => ({ hertz: hertz[color], seconds: 0.32 })));
  const wrong = toyKey(toys.at(-1), sequence[0] === "red" ? "b" : "r");
  expect(toySounds(toys.at(-1), wrong)).toMatchObject([{ hertz: 42 }]);
});

test("a screen reader hears every color of a long round, in order", () => {
  const toy = simple(70);
  const said = [...new Set(showing(toy).map(announcement))];
  expect(said.join(" ").match(/red|green|blue|yellow/g)).toEqual(toy.game.sequence);
  expect(said.at(-1)).toBe("Your turn.");
});
