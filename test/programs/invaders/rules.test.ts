import { describe, expect, test } from "vitest";
import {
  BULLET,
  ending,
  INVADER,
  initialWorld,
  invadersFire,
  moveInvaderBullets,
  moveSpaceship,
  moveSpaceshipBullets,
  outcome,
  PACES,
  removeHitsAndOutOfBounds,
  SCENE,
  SHIP,
  shipHit,
  worldKey,
  worldTick,
} from "../../../src/programs/invaders/index.ts";

const start = initialWorld({ seed: 1 });
const { shipSpeed, shipBulletSpeed, invaderBulletSpeed, ticksPerDescent } = start.pace;

/** A world in which no invader fires, unless `pace` says so. */
function calm({ rules, pace, ...changes } = {}) {
  const world = initialWorld({ rules, seed: 1 });
  return { ...world, pace: { ...world.pace, fireChance: 0, ...pace }, ...changes };
}

const after = (ticks, world) => Array.from({ length: ticks }).reduce(worldTick, world);
const at = (x, y) => ({ x, y });
const invader = (x, y) => ({ x, y, row: 0 });
const onShip = at(start.ship.x, start.ship.y);

describe("the scene", () => {
  test("is 800 by 500, with the ship at the bottom and nothing in flight", () => {
    expect(SCENE).toEqual({ width: 800, height: 500 });
    expect(start).toMatchObject({ rules: "extended", shipBullets: [], invaderBullets: [] });
    expect(start.ship.y).toBeGreaterThan(0.85 * SCENE.height);
    expect(outcome(start)).toBeUndefined();
  });

  test("has four rows of at least nine invaders, with gaps between them", () => {
    const heights = new Set(start.invaders.map(({ y }) => y));
    expect(heights.size).toBe(4);
    for (const height of heights) {
      const xs = start.invaders.filter(({ y }) => y === height).map(({ x }) => x);
      expect(xs.length).toBeGreaterThanOrEqual(9);
      for (const [i, x] of xs.slice(1).entries()) expect(x - xs[i]).toBeGreaterThan(INVADER.width);
    }
  });
});

describe("the ship", () => {
  test("is always moving, sideways and at a steady speed", () => {
    expect(moveSpaceship(start).ship).toEqual({ ...start.ship, x: 400 + shipSpeed });
    expect(after(10, calm()).ship).toEqual({ ...start.ship, x: 400 + 10 * shipSpeed });
  });

  test("turns on an arrow key, and moves only on a tick", () => {
    const turned = worldKey(calm(), "left");
    expect(turned.ship).toEqual({ ...onShip, direction: "left" });
    expect(after(5, turned).ship.x).toBe(400 - 5 * shipSpeed);
    expect(worldKey(turned, "right").ship.direction).toBe("right");
  });

  test.each([
    ["left", SHIP.width / 2, "right", shipSpeed],
    ["right", SCENE.width - SHIP.width / 2, "left", -shipSpeed],
  ])("stops wholly on screen at the %s edge until it is turned", (key, x, back, step) => {
    const stopped = after(200, worldKey(calm(), key));
    expect(stopped.ship).toMatchObject({ x, direction: key });
    expect(worldTick(worldKey(stopped, back)).ship.x).toBe(x + step);
  });

  test("ignores every other key", () => {
    for (const key of ["up", "down", "a", "release"]) expect(worldKey(start, key)).toBe(start);
  });
});

describe("the ship's bullets", () => {
  test("leave its nose on the space bar, and rise at a steady speed", () => {
    const fired = worldKey(calm(), " ");
    const nose = start.ship.y - SHIP.height / 2;
    expect(fired.shipBullets).toEqual([at(400, nose)]);
    expect(moveSpaceshipBullets(fired).shipBullets).toEqual([at(400, nose - shipBulletSpeed)]);
    expect(after(9, fired).shipBullets).toEqual([at(400, nose - 9 * shipBulletSpeed)]);
  });

  test("are three at most: a fourth is ignored, not queued", () => {
    const three = [..."   "].reduce(worldKey, calm());
    expect(three.shipBullets).toHaveLength(3);
    expect(worldKey(three, " ")).toBe(three);
  });

  test("are removed above the scene", () => {
    const world = calm({ shipBullets: [at(400, -BULLET.height), at(400, 10)] });
    expect(removeHitsAndOutOfBounds(world).shipBullets).toEqual([at(400, 10)]);
  });
});

describe("the invaders' fire", () => {
  test("comes from a random number of invaders, possibly none, chosen at random", () => {
    const pace = { ...start.pace, fireChance: 0.5 };
    const volleys = Array.from(
      { length: 400 },
      (_, seed) => invadersFire({ ...initialWorld({ seed }), pace }).invaderBullets,
    );
    expect(volleys.map(({ length }) => length)).toEqual(expect.arrayContaining([0, 1, 2, 3]));
    expect(new Set(volleys.flat().map(({ x, y }) => `${x} ${y}`)).size).toBe(start.invaders.length);
  });

  test("comes only from living invaders, one bullet each", () => {
    const world = calm({ pace: { fireChance: 1 }, invaders: [invader(100, 100)] });
    expect(invadersFire(world).invaderBullets).toEqual([at(100, 100 + INVADER.height / 2)]);
    expect(invadersFire({ ...world, invaders: [] }).invaderBullets).toEqual([]);
  });

  test("stops at ten bullets in flight", () => {
    const full = invadersFire(calm({ pace: { fireChance: 1 }, invaderBullets: [at(1, 1)] }));
    expect(full.invaderBullets).toHaveLength(10);
    expect(invadersFire(full).invaderBullets).toEqual(full.invaderBullets);
  });

  test("falls straight down, and is removed below the scene", () => {
    const world = calm({ invaderBullets: [at(9, 300), at(9, SCENE.height)] });
    expect(moveInvaderBullets(world).invaderBullets[0]).toEqual(at(9, 300 + invaderBulletSpeed));
    expect(worldTick(world).invaderBullets).toEqual([at(9, 300 + invaderBulletSpeed)]);
  });
});

describe("a hit on an invader", () => {
  const column = [invader(100, 100), invader(100, 150)];

  test("removes it and the bullet, and scores 3", () => {
    expect(start.score).toBe(0);
    const world = removeHitsAndOutOfBounds(calm({ invaders: column, shipBullets: [at(100, 150)] }));
    expect(world).toMatchObject({ invaders: [column[0]], shipBullets: [], score: 3 });
  });

  test("needs the bullet to touch it", () => {
    const reach = (INVADER.width + BULLET.width) / 2;
    const scoreAt = (x) => worldTick(calm({ invaders: column, shipBullets: [at(x, 150)] })).score;
    expect([100 - reach, 101 - reach, 99 + reach, 100 + reach].map(scoreAt)).toEqual([0, 3, 3, 0]);
  });

  test("uses up one bullet, even if two arrive together", () => {
    const world = worldTick(calm({ invaders: column, shipBullets: [at(100, 160), at(101, 160)] }));
    expect([world.score, world.invaders.length, world.shipBullets.length]).toEqual([3, 1, 1]);
  });

  test("takes only the lowest on the bullet's path, at any speed", () => {
    const world = calm({
      pace: { shipBulletSpeed: 2000 },
      invaders: column,
      shipBullets: [at(100, 400)],
    });
    expect(worldTick(world).invaders).toEqual([column[0]]);
  });
});

describe("a hit on the ship", () => {
  test("is told by shipHit, and never comes from the ship's own bullets", () => {
    expect(shipHit(calm({ invaderBullets: [onShip] }))).toBe(true);
    expect(shipHit(calm({ invaderBullets: [at(400, 300), at(440, onShip.y)] }))).toBe(false);
    expect(shipHit(calm({ shipBullets: [onShip] }))).toBe(false);
  });

  test("happens at any speed", () => {
    const world = calm({ pace: { invaderBulletSpeed: 2000 }, invaderBullets: [at(400, 250)] });
    expect(worldTick(world).lives).toBe(2);
  });

  test("costs one life a tick, centers the ship and clears the invaders' bullets", () => {
    const ship = { ...start.ship, x: 100 };
    const invaderBullets = [at(100, ship.y), at(105, ship.y), at(700, 300)];
    const world = worldTick(calm({ ship, invaderBullets }));
    expect(world).toMatchObject({ lives: 2, ship: { x: 400 }, invaderBullets: [] });
  });
});

describe("a tick", () => {
  test("fires before it moves the invaders' bullets, and before it removes the hit", () => {
    const world = calm({
      pace: { fireChance: 1 },
      invaders: [invader(100, 100)],
      shipBullets: [at(100, 110)],
    });
    const bullet = at(100, 100 + INVADER.height / 2 + invaderBulletSpeed);
    expect(worldTick(world)).toMatchObject({ invaders: [], invaderBullets: [bullet] });
  });

  test("lowers the invaders before it looks for hits", () => {
    const world = calm({ invaders: [invader(100, 100)], shipBullets: [at(100, 140)] });
    expect(worldTick(world).score).toBe(0);
    expect(worldTick({ ...world, ticks: ticksPerDescent - 1 }).score).toBe(3);
  });

  test("checks the ship after it has moved", () => {
    const world = calm({ invaderBullets: [at(401 - (SHIP.width + BULLET.width) / 2, onShip.y)] });
    expect([shipHit(world), worldTick(world).lives]).toEqual([true, 3]);
  });

  test("lowers the invaders by half their height every n ticks, first at tick n", () => {
    const lowered = (times) =>
      start.invaders.map((each) => ({ ...each, y: each.y + (times * INVADER.height) / 2 }));
    expect(after(ticksPerDescent - 1, calm()).invaders).toEqual(lowered(0));
    expect(after(ticksPerDescent, calm()).invaders).toEqual(lowered(1));
    expect(after(2 * ticksPerDescent, calm()).invaders).toEqual(lowered(2));
  });
});

describe("the game ends", () => {
  const lastInvader = { invaders: [invader(100, 100)], shipBullets: [at(100, 110)] };
  const shoot = (world) => worldTick({ ...world, invaderBullets: [onShip] });
  const verdict = (world) => [outcome(world), ending(world)];

  test.each(["basic", "extended"])("in a win when no invader is left, under %s rules", (rules) => {
    expect(verdict(worldTick(calm({ rules, ...lastInvader })))).toEqual(["won", "cleared"]);
  });

  test("in a loss when the third life is lost", () => {
    const twice = shoot(shoot(calm()));
    expect([start.lives, twice.lives, outcome(twice)]).toEqual([3, 1, undefined]);
    expect(verdict(shoot(twice))).toEqual(["lost", "shot"]);
  });

  test("in a loss when an invader's center is level with the ship's or below it", () => {
    const endingAt = (offset) => ending(calm({ invaders: [invader(50, onShip.y + offset)] }));
    expect([-1, 0, 1].map(endingAt)).toEqual([undefined, "invaded", "invaded"]);
    expect(verdict(after(20 * ticksPerDescent, calm()))).toEqual(["lost", "invaded"]);
  });

  test("in a loss when the last invader and the last life go on one tick", () => {
    const world = shoot(calm({ ...lastInvader, lives: 1 }));
    expect([world.invaders, ...verdict(world)]).toEqual([[], "lost", "shot"]);
  });

  test("for good: no tick or key changes it", () => {
    const over = calm({ lives: 0 });
    expect(worldTick(over)).toBe(over);
    expect(worldKey(over, " ")).toBe(over);
  });
});

describe("under the basic rules", () => {
  test("invaders stand still", () => {
    expect(after(3 * ticksPerDescent, calm({ rules: "basic" })).invaders).toEqual(start.invaders);
  });

  test("one hit ends the game", () => {
    expect(outcome(worldTick(calm({ rules: "basic", invaderBullets: [onShip] })))).toBe("lost");
  });

  test("no score is kept", () => {
    const world = worldTick(calm({ rules: "basic", shipBullets: [start.invaders[0]] }));
    expect([world.invaders.length, world.score]).toEqual([start.invaders.length - 1, 0]);
  });
});

describe("options", () => {
  test("a difficulty changes only the pace", () => {
    for (const [difficulty, pace] of Object.entries(PACES)) {
      expect(initialWorld({ difficulty, seed: 1 })).toEqual({ ...start, pace });
    }
  });

  test.each([
    [{ rules: "classic" }, 'the rules must be basic or extended, but got "classic"'],
    [{ rules: "toString" }, "the rules must be basic or extended"],
    [{ difficulty: 3 }, "the difficulty must be easy, normal or hard, but got 3"],
    [{ seed: 1.5 }, "a seed must be an integer"],
    ["basic", "the options must be an object"],
  ])("%j is refused, with its cause", (options, message) => {
    expect(() => initialWorld(options)).toThrow(message);
  });
});
