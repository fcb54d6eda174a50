import { expect, test } from "vitest";
import { rectangle } from "../../src/image/index.ts";
import { keyPress, mouse, tick } from "../../src/world/index.ts";
import { DOT, HandClock, rig } from "./rig.ts";

const onTick = (n) => n + 1;

test("the clock ticks 28 times a second unless told otherwise", () => {
  const { session, clock } = rig(0, { onTick, tickRate: undefined });
  clock.pass(10_001);
  expect(session.world).toBe(280);
});

test("late alarms do not slow the ticks: frames are skipped instead", () => {
  const clock = Object.assign(new HandClock(), { lateness: 30 });
  const { session, screen } = rig(0, { onTick }, { clock });
  clock.pass(4000);
  expect(session.world).toBe(400);
  expect(screen.shown).toBe(101);
});

test("slow drawing does not slow the ticks", () => {
  const clock = new HandClock();
  const toDraw = () => {
    clock.time += 50;
    return DOT;
  };
  const { session } = rig(0, { onTick, toDraw }, { clock });
  clock.pass(5000);
  expect(session.world).toBeGreaterThan(480);
});

test("a world too slow for its rate still shows frames and hears keys", () => {
  const clock = new HandClock();
  const slowTick = (n) => {
    clock.time += 25;
    return n + 1;
  };
  const { session, screen } = rig(0, { onTick: slowTick, onKey: () => -1000 }, { clock });
  clock.pass(1000);
  session.send(keyPress("a"));
  expect(screen.shown).toBeGreaterThan(15);
  expect(session.world).toBeLessThan(0);
});

test("an hour's sleep is not made up for", () => {
  const { session, clock } = rig(0, { onTick });
  clock.time += 3_600_000;
  clock.pass(0);
  expect(session.world).toBeLessThan(30);
});

test("the screen has the size of the first picture, or the size given", () => {
  const growing = rig(10, { onTick, toDraw: (n) => rectangle(n, 20, "solid", "red") });
  growing.tick(5);
  expect(growing.screen.frame).toMatchObject({ width: 10, height: 20, image: { width: 15 } });
  expect(rig(0, { width: 300, height: 200 }).screen.frame).toMatchObject({ width: 300 });
});

test("the last world is drawn by lastPicture, and never by toDraw", async () => {
  const toDraw = (n) => rectangle(10 / (3 - n), 1, "solid", "red");
  const stopWhen = (n) => n === 3;
  const plain = rig(0, { onTick, toDraw, stopWhen });
  const pictured = rig(0, { onTick, toDraw, stopWhen, lastPicture: () => DOT });
  plain.tick(9);
  pictured.tick(9);
  expect(plain.screen.frame).toMatchObject({ status: "over", value: "3", image: toDraw(2) });
  expect(pictured.screen.frame.image).toBe(DOT);
  expect(await plain.session.ended).toBe(3);
  expect(plain.clock.isSilent).toBe(true);
});

test("a world that is over at once shows nothing", async () => {
  const { session, screen } = rig(7, { stopWhen: () => true });
  expect(await session.ended).toBe(7);
  expect(screen.shown).toBe(0);
});

test("closing ends the world with its current value, and stops the clock", async () => {
  const { session, tick, clock } = rig(0, { onTick });
  tick(4);
  session.close();
  expect(await session.ended).toBe(4);
  expect(clock.isSilent).toBe(true);
});

test("an error in a handler ends the world with that error", async () => {
  const { session, tick, clock } = rig(0, { onTick: (n) => n.no.such });
  tick(1);
  await expect(session.ended).rejects.toThrow(TypeError);
  expect(clock.isSilent).toBe(true);
});

test("a picture that is no image, or too large, is refused", async () => {
  const huge = () => rectangle(2001, 5, "solid", "red");
  await expect(rig(0, { toDraw: () => 5 }).session.ended).rejects.toThrow("must return an image");
  await expect(rig(0, { toDraw: huge }).session.ended).rejects.toThrow("not 2001 by 5");
});

test("events wait their turn while a handler is suspended, and stale mouse moves are dropped", async () => {
  const { session } = rig("", {
    onKey: async (log, key) => log + key,
    onMouse: (log, x) => log + x,
    stopWhen: (log) => log.endsWith("!"),
  });
  const moves = [1, 2, 3].map((x) => mouse(x, 0, "move"));
  for (const event of [keyPress("a"), keyPress("b"), ...moves, keyPress("!")]) session.send(event);
  expect(await session.ended).toBe("ab3!");
});

test("a watcher sees each step that is played, and none that a seek passes over", () => {
  const seen = [];
  const game = rig(0, { onTick }, { watch: (...step) => seen.push(step) });
  game.tick(2);
  game.session.send({ kind: "seek", step: 0 });
  game.session.send({ kind: "seek", step: 2 });
  expect(seen).toEqual([
    [0, 1, tick],
    [1, 2, tick],
  ]);
});
