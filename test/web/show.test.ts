import { expect, test } from "vitest";
import { initialWorld } from "../../src/programs/invaders/index.ts";
import { isFinished, showHandlers, showOf } from "../../src/web/invaders/show.ts";
import { worldSounds } from "../../src/web/invaders/sounds.ts";
import { feed, replayEvents, ticks } from "../../src/world/index.ts";
import { gameEndingIn, idler, pilot } from "./invaders-games.ts";

/** The show before any of `replay`'s events, and after each. */
function showsOf(replay) {
  const shows = [showOf(initialWorld({ ...replay.options, seed: replay.seed }))];
  for (const event of replayEvents(replay)) shows.push(feed(shows.at(-1), showHandlers, [event]));
  return shows;
}

test("explosions change nothing in the game, which ends when the last has faded", () => {
  const { replay, world } = gameEndingIn("cleared", pilot);
  const last = showsOf(replay).at(-1);
  expect(last.world).toEqual(world);
  expect(isFinished(last)).toBe(false);
  expect(feed(last, showHandlers, ticks(100))).toEqual({ world, blasts: [] });
});

test("every invader explodes once, where it stood", () => {
  const shows = showsOf(gameEndingIn("cleared", pilot).replay);
  const blasts = new Set(shows.flatMap(({ blasts }) => blasts.filter(({ age }) => age === 0)));
  const inTheSky = [...blasts].filter(({ y }) => y < shows[0].world.ship.y);
  expect(inTheSky.map(({ x }) => x).sort()).toEqual(
    shows[0].world.invaders.map(({ x }) => x).sort(),
  );
});

test("each lost life crashes once", () => {
  const worlds = showsOf(gameEndingIn("shot", idler).replay).map(({ world }) => world);
  const notes = worlds.slice(1).flatMap((world, i) => worldSounds(worlds[i], world));
  expect(notes.filter(({ wave }) => wave === "noise")).toHaveLength(3);
});
