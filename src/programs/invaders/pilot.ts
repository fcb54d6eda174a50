/** A scripted player. It sees what a person sees, and can do only what a person can: press keys. */

import { firstInvaderHit, shipHit } from "./hits.ts";
import { type Key, worldKey } from "./keys.ts";
import { moveInvaderBullets, moveSpaceship, worldTick } from "./tick.ts";
import { type Direction, INVADER, type Invader, MAX_SHIP_BULLETS, type World } from "./world.ts";

/** How many ticks ahead the pilot looks for danger. */
const FORESIGHT = 36;

/** The pilot may fire once in this many ticks, which is about as fast as a thumb. */
const TICKS_PER_SHOT = 15;

/** The key that the pilot presses before the next tick, if any. Steering comes before shooting. */
export function pilotKey(world: World): Key | undefined {
  const targets = survivors(world);
  const direction = safeDirection(world, directionOfAttack(world, targets));
  if (direction !== world.ship.direction) return direction;
  return hasShot(world, targets) ? " " : undefined;
}

/** The world one tick later, with the pilot at the keys. */
export function pilotTick(world: World): World {
  const key = pilotKey(world);
  return worldTick(key === undefined ? world : worldKey(world, key));
}

/** The invaders that the bullets now in flight will leave alive. */
function survivors({ invaders, shipBullets }: World): readonly Invader[] {
  return shipBullets.reduce((alive, { x, y }) => {
    const doomed = firstInvaderHit({ x, y: 0 }, y, alive);
    return alive.filter((invader) => invader !== doomed);
  }, invaders);
}

function hasShot({ ship, shipBullets, ticks }: World, targets: readonly Invader[]): boolean {
  if (shipBullets.length >= MAX_SHIP_BULLETS || ticks % TICKS_PER_SHOT !== 0) return false;
  return firstInvaderHit({ x: ship.x, y: 0 }, ship.y, targets) !== undefined;
}

/** Onwards while one of the lowest targets lies ahead, so that the ship does not jitter. */
function directionOfAttack({ ship }: World, targets: readonly Invader[]): Direction {
  const lowestY = Math.max(...targets.map(({ y }) => y));
  const sign = ship.direction === "right" ? 1 : -1;
  const isAhead = ({ x, y }: Invader): boolean =>
    y === lowestY && sign * (x - ship.x) > -INVADER.width / 4;
  return targets.length === 0 || targets.some(isAhead) ? ship.direction : opposite(ship.direction);
}

/** `wanted`, unless the ship lives longer by going the other way. */
function safeDirection(world: World, wanted: Direction): Direction {
  const other = opposite(wanted);
  return safeTicks(world, other) > safeTicks(world, wanted) ? other : wanted;
}

/** For how many ticks the bullets now in flight miss a ship that keeps going in `direction`. */
function safeTicks(world: World, direction: Direction): number {
  let future = worldKey(world, direction);
  for (let ticks = 0; ticks < FORESIGHT; ticks++) {
    future = moveInvaderBullets(moveSpaceship(future));
    if (shipHit(future)) return ticks;
  }
  return FORESIGHT;
}

function opposite(direction: Direction): Direction {
  return direction === "left" ? "right" : "left";
}
