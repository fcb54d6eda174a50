/** Who hits whom. A bullet hits all along its last move, so it never jumps over a target. */

import type { Posn } from "../../image/index.ts";
import { RULES } from "./settings.ts";
import {
  BULLET,
  type Bullet,
  INVADER,
  type Invader,
  SCENE,
  SHIP,
  type Size,
  type World,
} from "./world.ts";

/** Removes invaders that were hit, the bullets that hit them, and bullets that left the scene. */
export function removeHitsAndOutOfBounds(world: World): World {
  let { invaders, score } = world;
  const shipBullets: Bullet[] = [];
  for (const bullet of world.shipBullets) {
    const victim = firstInvaderHit(bullet, world.pace.shipBulletSpeed, invaders);
    if (victim !== undefined) {
      invaders = invaders.filter((invader) => invader !== victim);
      score += RULES[world.rules].pointsPerInvader;
    } else if (isInScene(bullet)) {
      shipBullets.push(bullet);
    }
  }
  // The ship is checked after this step, so a bullet that left the scene through it must stay.
  const invaderBullets = world.invaderBullets.filter(
    (bullet) => isInScene(bullet) || hitsShip(bullet, world),
  );
  return { ...world, invaders, score, shipBullets, invaderBullets };
}

/** Has an invader's bullet hit the ship? */
export function shipHit(world: World): boolean {
  return world.invaderBullets.some((bullet) => hitsShip(bullet, world));
}

/** The lowest of `invaders` that a bullet met while it rose `distance` to where it is now. */
export function firstInvaderHit(
  bullet: Bullet,
  distance: number,
  invaders: readonly Invader[],
): Invader | undefined {
  const path = pathOf(bullet, bullet.y + distance);
  const met = invaders.filter((invader) => overlap(path, boxAround(invader, INVADER)));
  return met.sort((a, b) => b.y - a.y)[0];
}

function hitsShip(bullet: Bullet, { ship, pace }: World): boolean {
  return overlap(pathOf(bullet, bullet.y - pace.invaderBulletSpeed), boxAround(ship, SHIP));
}

function isInScene({ y }: Bullet): boolean {
  return y >= 0 && y <= SCENE.height;
}

/** A rectangle, by its center and size. */
type Box = Posn & Size;

function boxAround({ x, y }: Posn, { width, height }: Size): Box {
  return { x, y, width, height };
}

/** All that a bullet covered on its way from `startY`. */
function pathOf({ x, y }: Bullet, startY: number): Box {
  const height = BULLET.height + Math.abs(y - startY);
  return { x, y: (y + startY) / 2, width: BULLET.width, height };
}

function overlap(a: Box, b: Box): boolean {
  return (
    Math.abs(a.x - b.x) < (a.width + b.width) / 2 && Math.abs(a.y - b.y) < (a.height + b.height) / 2
  );
}
