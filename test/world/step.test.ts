import { expect, test } from "vitest";
import {
  feed,
  isKey,
  keyPress,
  keyRelease,
  mouse,
  stopWith,
  tick,
  ticks,
} from "../../src/world/index.ts";
import { inspect } from "../../src/world/inspect.ts";
import { DOT } from "./rig.ts";

const toDraw = () => DOT;
const onTick = (n) => n + 1;

test("each event goes to its handler, in order", () => {
  const handlers = {
    toDraw,
    onTick: (log) => [...log, "tick"],
    onKey: (log, key) => [...log, `down ${key}`],
    onRelease: (log, key) => [...log, `up ${key}`],
    onMouse: (log, x, y, action) => [...log, `${action} ${x},${y}`],
  };
  const events = [tick, keyPress("a"), keyRelease("a"), mouse(1, 2, "drag")];
  expect(feed([], handlers, events)).toEqual(["tick", "down a", "up a", "drag 1,2"]);
});

test("an event with no handler changes nothing", () => {
  expect(feed(0, { toDraw }, [tick, keyPress("a"), mouse(0, 0, "move")])).toBe(0);
});

test("the pad takes its own keys, and leaves the rest to onKey", () => {
  const handlers = { toDraw, onPad: (s, key) => `${s}[${key}]`, onKey: (s, key) => s + key };
  expect(feed("", handlers, ["w", "q", "left", " "].map(keyPress))).toBe("[w]q[left][ ]");
});

test("a world ends by stopWhen, by stopWith or at its tick limit", () => {
  expect(feed(0, { toDraw, onTick, stopWhen: (n) => n === 3 }, ticks(9))).toBe(3);
  expect(feed(3, { toDraw, onTick, stopWhen: (n) => n === 3 }, ticks(9))).toBe(3);
  expect(feed(0, { toDraw, onTick: (n) => (n < 2 ? n + 1 : stopWith(-1)) }, ticks(9))).toBe(-1);
  expect(feed(0, { toDraw, onTick, tickLimit: 4 }, ticks(9))).toBe(4);
});

test("endless events are read only until the end", () => {
  function* forever() {
    for (;;) yield tick;
  }
  expect(feed(0, { toDraw, onTick, stopWhen: (n) => n === 200_000 }, forever())).toBe(200_000);
});

test("checkWith refuses a bad first world and a bad later one", () => {
  const handlers = { toDraw, onTick, checkWith: (n) => n < 2 };
  expect(() => feed(5, handlers, [])).toThrow("this world fails checkWith: 5");
  expect(() => feed(0, handlers, ticks(3))).toThrow("this world fails checkWith: 2");
});

test("handlers may answer later, and then so does feed", async () => {
  const handlers = { toDraw, onTick: async (n) => n + 1, stopWhen: async (n) => n === 5 };
  await expect(feed(0, handlers, ticks(9))).resolves.toBe(5);
});

test.each([
  [{}, "toDraw is missing"],
  [undefined, "toDraw is missing"],
  [{ toDraw, ontick: onTick }, "no handler named ontick"],
  [{ toDraw, onKey: 5 }, "onKey must be a function, but got 5"],
  [{ toDraw, tickRate: 0 }, "tickRate must be a positive number of seconds"],
  [{ toDraw, width: 2001 }, "width must be a number from 0 to 2000"],
])("wrong handlers are named: %j", (handlers, message) => {
  expect(() => feed(0, handlers, [])).toThrow(message);
});

test("feed refuses what is no event", () => {
  expect(() => feed(0, { toDraw }, ["tick"])).toThrow('expected an event, but got "tick"');
  expect(() => feed(0, { toDraw }, [keyPress("ArrowLeft")])).toThrow("ArrowLeft");
});

test("a key is one character or one of Racket's names", () => {
  expect(["a", "\r", "😀", "left", "f24", "wheel-up"].every(isKey)).toBe(true);
  expect(["", "ab", "f25", "left\n", 5].some(isKey)).toBe(false);
});

test("the inspector writes literals, and cuts short cycles and huge values", () => {
  expect(inspect({ at: { x: 1 }, names: ["a"], none: [] })).toBe(
    '{ at: { x: 1 }, names: ["a"], none: [] }',
  );
  const cycle = { left: null, right: null };
  Object.assign(cycle, { left: cycle, right: cycle });
  expect(inspect(cycle)).toContain("…");
  expect(inspect(new Array(1e6).fill(0)).length).toBeLessThan(20_000);
});
