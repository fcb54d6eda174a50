import { deflateSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import {
  feed,
  keyPress,
  keyRelease,
  makeReplay,
  mouse,
  ReplayError,
  replayEvents,
  replayFromLink,
  replayFromText,
  replayToLink,
  replayToText,
  tick,
  ticks,
} from "../../src/world/index.ts";
import { DOT, rig } from "./rig.ts";

const origin = { game: "diary", seed: 7, options: { level: "hard" } };
const handlers = { toDraw: () => DOT, onTick: (s) => `${s}.`, onKey: (s, key) => s + key };
const sample = makeReplay(origin, [...ticks(2), keyPress("a"), tick, mouse(3, 4, "move")]);
const VERSION_1 =
  '{"format":"posn-replay","version":1,"game":"diary","seed":7,"options":{"level":"hard"},' +
  '"events":[2,["key","a"],1,["move",3,4]]}\n';
const altered = (changes) => JSON.stringify({ ...sample, ...changes });

const anyEvent = fc.oneof(
  fc.constant(tick),
  fc.constantFrom("a", " ", "left", "é").chain((k) => fc.constantFrom(keyPress(k), keyRelease(k))),
  fc.tuple(fc.integer(), fc.integer()).map(([x, y]) => mouse(x, y, "drag")),
);

test("format 1 is written and read as it always was, however an editor saved it", () => {
  expect(replayToText(sample)).toBe(VERSION_1);
  expect(replayFromText(VERSION_1, "diary")).toEqual(sample);
  expect(replayFromText(`\ufeff${VERSION_1.replaceAll(",", ",\r\n")}`)).toEqual(sample);
});

test("any events survive a file and a link", async () => {
  const property = fc.asyncProperty(fc.array(anyEvent), async (events) => {
    const replay = makeReplay(origin, events);
    expect([...replayEvents(replayFromText(replayToText(replay)))]).toEqual(events);
    expect(await replayFromLink(await replayToLink(replay, "http://a/b#old"))).toEqual(replay);
  });
  await fc.assert(property, { seed: 1, numRuns: 30 });
});

test("a game's replay leads to the same end, with a screen or without", () => {
  const game = rig("", handlers, { origin });
  for (const key of "abc") {
    game.tick(3);
    game.session.send(keyPress(key));
  }
  game.session.send({ kind: "pause" });
  const { replay } = game.screen.frame;
  expect(feed("", handlers, replayEvents(replay))).toBe("...a...b...c");

  const again = rig("", handlers, { replay });
  again.session.send(keyPress("x"));
  again.tick(4);
  expect([again.session.world, again.screen.frame.status]).toEqual(["...a.", "replaying"]);
  again.tick(99);
  expect([again.session.world, again.screen.frame.status]).toEqual(["...a...b...c", "paused"]);
});

test("a player can skip ahead in a replay, and take over from there", () => {
  const { session, screen, tick } = rig("", handlers, { replay: sample });
  session.send({ kind: "seek", step: 2 });
  session.send({ kind: "take-over" });
  session.send(keyPress("z"));
  tick(1);
  session.send({ kind: "pause" });
  expect(session.world).toBe("..z.");
  expect(screen.frame.replay).toEqual({ ...sample, events: [2, ["key", "z"], 1] });
});

test("a replay of a world without ticks plays an event at a time", () => {
  const replay = makeReplay(origin, [..."abc"].map(keyPress));
  const { session, clock } = rig("", { onKey: handlers.onKey }, { replay });
  clock.pass(310);
  expect(session.world).toBe("ab");
});

test.each([
  ["", "not a posn replay"],
  ["[1]", "not a posn replay"],
  [VERSION_1.slice(0, 70), "damaged: it is cut short"],
  [altered({ version: 2 }), "format 2, and needs a newer posn"],
  [altered({ game: "chess" }), "another game"],
  [altered({ seed: -1 }), "its seed is wrong"],
  [altered({ options: { a: {} } }), "its options are wrong"],
  [altered({ events: [1, ["key", "no such key"]] }), "event number 2 is wrong"],
  [altered({ events: [1e15] }), "too large"],
])("a bad file is refused with its cause: %#", (text, cause) => {
  expect(() => replayFromText(text, "diary")).toThrow(cause);
});

test("a link without a replay holds none; one cut short or swollen is refused", async () => {
  const link = await replayToLink(sample, "http://a/");
  const bomb = deflateSync(Buffer.alloc(20e6, " ")).toString("base64url");
  expect(await replayFromLink("http://a/#top")).toBeUndefined();
  await expect(replayFromLink(link.slice(0, -9))).rejects.toThrow("link is damaged");
  await expect(replayFromLink("#replay=%%%")).rejects.toThrow("link is damaged");
  await expect(replayFromLink(`#replay=${bomb}`)).rejects.toThrow("too large");
});

test("however a file or a link is garbled, it gives a playable replay or a ReplayError", async () => {
  const link = await replayToLink(sample, "http://a/");
  const spliced = (text) =>
    fc
      .tuple(fc.nat(text.length), fc.nat(5), fc.string({ maxLength: 4 }))
      .map(([at, cut, junk]) => text.slice(0, at) + junk + text.slice(at + cut));
  const refilled = fc
    .tuple(fc.constantFrom(...Object.keys(sample)), fc.jsonValue())
    .map(([field, value]) => altered({ [field]: value }));
  const opens = (open) => async (text) => {
    try {
      const replay = await open(text);
      if (replay) expect(feed("", handlers, replayEvents(replay))).toBeTypeOf("string");
    } catch (error) {
      expect(error).toBeInstanceOf(ReplayError);
    }
  };
  const files = fc.oneof(spliced(VERSION_1), refilled, fc.json());
  await fc.assert(fc.asyncProperty(files, opens(replayFromText)), { seed: 1, numRuns: 2000 });
  await fc.assert(fc.asyncProperty(spliced(link), opens(replayFromLink)), {
    seed: 1,
    numRuns: 200,
  });
});

test("the replay of a game that failed fails in the same way", async () => {
  const fragile = { ...handlers, onKey: (s) => s.no.such };
  const { session, tick } = rig("", fragile, { origin });
  tick(2);
  session.send(keyPress("a"));
  await expect(session.ended).rejects.toThrow("such");
  expect(() => feed("", fragile, replayEvents(session.replay))).toThrow("such");
});

test("mouse moves that change nothing are left out of a replay", () => {
  const { session } = rig(0, { onMouse: (n, x) => Math.max(n, x) }, { origin });
  for (const x of [5, 3, 4, 9]) session.send(mouse(x, 0, "move"));
  expect(session.replay.events.map(([, x]) => x)).toEqual([5, 9]);
});
