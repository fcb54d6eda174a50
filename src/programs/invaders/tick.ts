/** What the clock does to a world. Each step takes a world and gives the next. */

import { Random } from "../../random/index.ts";
import { isOver } from "./ending.ts";
import { removeHitsAndOutOfBounds, shipHit } from "./hits.ts";
import { RULES } from "./settings.ts";
import { INVADER, MAX_INVADER_BULLETS, SCENE, SHIP, SHIP_START, type World } from "./world.ts";

/** The handout's five steps in its order, with the extensions' two among them. */
const STEPS: readonly ((world: World) => World)[] = [
  moveSpaceship,
  moveSpaceshipBullets,
  invadersFire,
  moveInvaderBullets,
  descendIfDue,
  removeHitsAndOutOfBounds,
  loseLifeIfHit,
];

/** The world one tick later. A game that is over stays as it is. */
export function worldTick(world: World): World {
  if (isOver(world)) return world;
  return STEPS.reduce((current, step) => step(current), { ...world, ticks: world.ticks + 1 });
}

/** Moves the ship in its direction, but never past an edge. */
export function moveSpaceship(world: World): World {
  const { ship, pace } = world;
  const x =
    ship.direction === "left"
      ? Math.max(ship.x - pace.shipSpeed, SHIP.width / 2)
      : Math.min(ship.x + pace.shipSpeed, SCENE.width - SHIP.width / 2);
  return { ...world, ship: { ...ship, x } };
}

/** Moves the ship's bullets up. */
export function moveSpaceshipBullets(world: World): World {
  const speed = world.pace.shipBulletSpeed;
  return { ...world, shipBullets: world.shipBullets.map(({ x, y }) => ({ x, y: y - speed })) };
}

/** Moves the invaders' bullets down. */
export function moveInvaderBullets(world: World): World {
  const speed = world.pace.invaderBulletSpeed;
  const invaderBullets = world.invaderBullets.map(({ x, y }) => ({ x, y: y + speed }));
  return { ...world, invaderBullets };
}

/** Lets a random number of invaders, chosen at random, fire one bullet each while there is room. */
export function invadersFire(world: World): World {
  const random = new Random(world.random);
  const invaderBullets = [...world.invaderBullets];
  let loaded = world.invaders;
  while (
    loaded.length > 0 &&
    invaderBullets.length < MAX_INVADER_BULLETS &&
    random.fraction() < world.pace.fireChance
  ) {
    const shooter = random.pick(loaded);
    loaded = loaded.filter((invader) => invader !== shooter);
    invaderBullets.push({ x: shooter.x, y: shooter.y + INVADER.height / 2 });
  }
  return { ...world, invaderBullets, random: random.state };
}

/** On every nth tick of an extended game, lowers the invaders by half their height. */
function descendIfDue(world: World): World {
  const isDue = world.ticks % world.pace.ticksPerDescent === 0;
  if (!isDue || !RULES[world.rules].invadersDescend) return world;
  const drop = INVADER.height / 2;
  const invaders = world.invaders.map((invader) => ({ ...invader, y: invader.y + drop }));
  return { ...world, invaders };
}

/** A hit costs one life, however many bullets land. The next life starts under a clear sky. */
function loseLifeIfHit(world: World): World {
  if (!shipHit(world)) return world;
  const ship = { ...world.ship, x: SHIP_START.x };
  return { ...world, ship, lives: world.lives - 1, invaderBullets: [] };
}
