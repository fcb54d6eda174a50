import fc from "fast-check";
import { expect, test } from "vitest";
import { rectangle } from "../../src/image/index.ts";
import { History } from "../../src/world/history.ts";
import { keyPress, makeReplay, Random } from "../../src/world/index.ts";
import { MAX_REPLAY_INPUTS } from "../../src/world/replay.ts";
import { DOT, rig } from "./rig.ts";

const onTick = (n) => n + 1;
const seek = (step) => ({ kind: "seek", step });
const origin = { game: "count", seed: 1, options: {} };

test("a paused world takes neither ticks nor keys, until it is resumed", () => {
  const { session, screen, tick } = rig(0, { onTick, onKey: () => -1 });
  tick(3);
  session.send({ kind: "pause" });
  session.send(keyPress("a"));
  tick(50);
  expect([session.world, screen.frame.status]).toEqual([3, "paused"]);
  session.send({ kind: "resume" });
  tick(2);
  expect(session.world).toBe(5);
});

test("stepping moves a tick at a time, through the past and on beyond the present", () => {
  const { session, tick } = rig("", { onTick: (s) => `${s}.`, onKey: (s, key) => s + key });
  tick(1);
  session.send(keyPress("a"));
  tick(1);
  const worlds = ["back", "back", "back", "forward", "forward", "forward"].map((kind) => {
    session.send({ kind });
    return session.world;
  });
  expect(worlds).toEqual([".", "", "", ".", ".a.", ".a.."]);
});

test("playing on from the past drops what came after, even the end", () => {
  const { session, screen, tick } = rig(0, { onTick, onKey: () => 100, stopWhen: (n) => n === 9 });
  tick(20);
  session.send(seek(4));
  session.send({ kind: "resume" });
  session.send(keyPress("a"));
  tick(1);
  expect(session.world).toBe(101);
  expect(screen.frame).toMatchObject({ status: "playing", steps: { at: 6, last: 6 } });
});

test("watching a finished game from its past keeps its end", () => {
  const { session, screen, tick } = rig(0, { onTick, onKey: () => 100, stopWhen: (n) => n === 9 });
  tick(20);
  session.send(seek(4));
  expect(screen.frame.canWatch).toBe(true);
  session.send({ kind: "watch" });
  session.send(keyPress("a"));
  tick(20);
  expect([session.world, screen.frame.status]).toEqual([9, "over"]);
});

test("any step of a long game can be reached exactly, random numbers included", () => {
  const random = new Random(1);
  const worlds = [0];
  const handlers = { random, onTick: (n) => (n * 31 + random.below(1000)) % 1e9 };
  const { session, tick } = rig(0, handlers, { watch: (_, after) => worlds.push(after) });
  tick(20_000);
  fc.assert(
    fc.property(fc.nat(20_000), (step) => {
      session.send(seek(step));
      expect(session.world).toBe(worlds[step]);
    }),
    { seed: 1 },
  );
});

test("random numbers used in drawing vary, and do not disturb the game", () => {
  const random = new Random(1);
  const drawn = new Set();
  const toDraw = () => drawn.add(random.below(1e9)) && DOT;
  const { session, tick } = rig([], { random, toDraw, onTick: (l) => [...l, random.below(100)] });
  tick(3);
  const alone = new Random(1);
  expect(session.world).toEqual([alone.below(100), alone.below(100), alone.below(100)]);
  expect(drawn.size).toBeGreaterThan(3);
});

test("a key that was down at a pause comes up on resuming", () => {
  const { session } = rig("", { onKey: (s, k) => `${s}+${k}`, onRelease: (s, k) => `${s}-${k}` });
  for (const input of [keyPress("a"), { kind: "pause" }, { kind: "resume" }]) session.send(input);
  expect(session.world).toBe("+a-a");
});

test("the inspector shows the value at the place shown", () => {
  const { session, screen, tick } = rig({ n: 0 }, { onTick: ({ n }) => ({ n: n + 1 }) });
  tick(5);
  expect(screen.frame.value).toBeUndefined();
  session.send({ kind: "inspect", open: true });
  session.send(seek(2));
  expect(screen.frame.value).toBe("{ n: 2 }");
});

test("a program that mutates shows its past, and plays on from the present", () => {
  const { session, screen, tick } = rig(
    { n: 0 },
    {
      mutates: true,
      onTick: (world) => Object.assign(world, { n: world.n + 1 }),
      toDraw: ({ n }) => rectangle(n, 1, "solid", "red"),
    },
  );
  tick(10);
  session.send(seek(4));
  session.send({ kind: "forward" });
  expect(screen.frame).toMatchObject({ image: { width: 5 }, steps: { at: 5, last: 10 } });
  session.send({ kind: "resume" });
  tick(1);
  expect(screen.frame.image.width).toBe(11);
});

test("history keeps a bounded sample, from the very start to the very end", () => {
  const history = new History();
  for (let step = 0; step <= 300_000; step++) history.add({ step });
  const kept = [0];
  while (kept.at(-1) < 300_000) kept.push(history.from(kept.at(-1) + 1).step);
  expect(history.first.step).toBe(0);
  expect(kept.length).toBeLessThanOrEqual(512);
  expect(Math.max(...kept.slice(1).map((step, i) => step - kept[i]))).toBeLessThan(300_000 / 100);
});

test("after very many inputs the oldest are forgotten, and the rest still rewind exactly", () => {
  const keys = new Array(MAX_REPLAY_INPUTS).fill(keyPress("a"));
  const { session, screen } = rig(0, { onKey: onTick }, { replay: makeReplay(origin, keys) });
  for (const input of [seek(keys.length), { kind: "take-over" }, keyPress("a")])
    session.send(input);
  session.send(seek(0));
  const { first } = screen.frame.steps;
  expect(first).toBeGreaterThan(MAX_REPLAY_INPUTS / 2);
  expect(session.world).toBe(first);
  expect(screen.frame.replay).toBeUndefined();
});
