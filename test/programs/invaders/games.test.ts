import { expect, test } from "vitest";
import {
  initialWorld,
  isOver,
  moveInvaderBullets,
  moveSpaceship,
  moveSpaceshipBullets,
  outcome,
  pilotKey,
  pilotTick,
  RULES,
  SCENE,
  SHIP,
  worldKey,
  worldTick,
} from "../../../src/programs/invaders/index.ts";
import { Random } from "../../../src/random/index.ts";

const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);

/** A player who now and then presses any key. */
function randomPlayer(seed) {
  const random = new Random(seed);
  return (world) =>
    worldTick(
      random.below(5) === 0 ? worldKey(world, random.pick(["left", "right", " ", " "])) : world,
    );
}

/** A player who plans four keys a second, as the pilot would, and presses each a little off time. */
function humanPlayer(seed) {
  const random = new Random(seed);
  const repeat = (count, next, world) => seeds(count).reduce((each) => next(each), world);
  const coast = (world) => moveInvaderBullets(moveSpaceshipBullets(moveSpaceship(world)));
  return (world) => {
    const key = pilotKey({ ...repeat(15, coast, world), ticks: 0 });
    return worldKey(repeat(10 + random.below(11), worldTick, world), key ?? "no key");
  };
}

/** The last world of a game, or the world after five minutes. */
function playOut(start, player) {
  let world = start;
  while (!isOver(world) && world.ticks < 18_000) world = player(world);
  return world;
}

/** The names of the invariants that do not hold of a tick from `before` to `world`. */
function broken(start, before, world) {
  const { ship, invaders, shipBullets, invaderBullets, lives, score } = world;
  const hits = start.invaders.length - invaders.length;
  const invariants = {
    shipOnScreen: ship.x >= SHIP.width / 2 && ship.x <= SCENE.width - SHIP.width / 2,
    shipLevel: ship.y === start.ship.y,
    bulletLimits: shipBullets.length <= 3 && invaderBullets.length <= 10,
    bulletsOnScreen: [...shipBullets, ...invaderBullets].every(({ y }) => y >= 0 && y <= 500),
    noNewInvaders: invaders.length <= before.invaders.length,
    scoreFollowsHits: score === hits * RULES[world.rules].pointsPerInvader,
    oneLifeATick: lives >= 0 && [0, 1].includes(before.lives - lives),
  };
  return Object.keys(invariants).filter((name) => !invariants[name]);
}

function deepFreeze(value) {
  if (typeof value === "object") Object.values(value).forEach(deepFreeze);
  return Object.freeze(value);
}

test("the invariants hold on every tick of 300 random games", () => {
  const failures = [];
  for (const seed of seeds(300)) {
    const rules = ["basic", "extended"][seed % 2];
    const start = initialWorld({ rules, difficulty: ["easy", "normal", "hard"][seed % 3], seed });
    const player = randomPlayer(seed + 1000);
    const last = playOut(start, (before) => {
      const world = player(before);
      failures.push(...broken(start, before, world).map((name) => `${name}, seed ${seed}`));
      return world;
    });
    expect(outcome(last)).toBeDefined();
  }
  expect(failures).toEqual([]);
});

test("a seed and a list of keys reproduce a game, and another seed gives another", () => {
  const game = (seed) => playOut(initialWorld({ seed }), randomPlayer(1));
  expect(game(5)).toEqual(game(5));
  expect(game(5)).not.toEqual(game(6));
});

test("a world is plain data that nothing changes: frozen copies through JSON play the same", () => {
  const start = initialWorld({ seed: 5 });
  const player = randomPlayer(1);
  const copying = (world) => player(deepFreeze(JSON.parse(JSON.stringify(world))));
  expect(playOut(start, copying)).toEqual(playOut(start, randomPlayer(1)));
});

test("the pilot wins most normal games", () => {
  const outcomes = seeds(12).map((seed) => outcome(playOut(initialWorld({ seed }), pilotTick)));
  expect(outcomes.filter((each) => each === "won").length).toBeGreaterThanOrEqual(10);
});

test("a player at a person's pace wins most normal games, and some but fewer hard ones", () => {
  const wins = (difficulty) =>
    seeds(16).filter(
      (seed) => outcome(playOut(initialWorld({ difficulty, seed }), humanPlayer(seed))) === "won",
    ).length;
  const [normal, hard] = [wins("normal"), wins("hard")];
  expect(normal).toBeGreaterThan(12);
  expect(hard).toBeGreaterThan(3);
  expect(hard).toBeLessThan(normal - 2);
});

test.each(["basic", "extended"])("a player who does nothing loses, under %s rules", (rules) => {
  for (const seed of seeds(12)) {
    expect(outcome(playOut(initialWorld({ rules, seed }), worldTick))).toBe("lost");
  }
});

test("a careless player lasts longest on easy and shortest on hard", () => {
  const [easy, normal, hard] = ["easy", "normal", "hard"].map((difficulty) =>
    seeds(20)
      .map((seed) => playOut(initialWorld({ difficulty, seed }), randomPlayer(seed + 1000)).ticks)
      .reduce((total, ticks) => total + ticks),
  );
  expect(easy).toBeGreaterThan(normal);
  expect(normal).toBeGreaterThan(hard);
});

// A saved replay is only a seed and keys, so a change to a pace or a size would alter its game.
test("recorded games still end on the same tick with the same score", () => {
  const ends = ["easy", "normal", "hard"]
    .map((difficulty) => playOut(initialWorld({ difficulty, seed: 5 }), randomPlayer(1)))
    .map(({ ticks, score }) => [ticks, score]);
  expect(ends).toEqual([
    [2569, 132],
    [2239, 129],
    [799, 72],
  ]);
});
