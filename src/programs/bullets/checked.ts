/** The exported functions of `posn/bullets`, with their arguments checked. */

import { badArgument, checkChoice, checked } from "../checks.ts";
import * as unchecked from "./bullets.ts";
import { type Bullet, type Bullets, DIRECTIONS } from "./bullets.ts";

export const bulletsMove = checked(unchecked.bulletsMove, checkBullets);
export const bulletsDraw = checked(unchecked.bulletsDraw, checkBullets);

function checkBullets(bullets: Bullets): void {
  if (!Array.isArray(bullets)) throw badArgument("the bullets", "an array", bullets);
  for (const bullet of bullets) checkBullet(bullet);
}

function checkBullet(bullet: Bullet): void {
  if (typeof bullet !== "object" || bullet === null) {
    throw badArgument("a bullet", "an object with a location, radius, direction and speed", bullet);
  }
  const { location, radius, direction, speed } = bullet;
  if (!Number.isFinite(location?.x) || !Number.isFinite(location.y)) {
    throw badArgument("a bullet's location", "an object with a finite x and y", location);
  }
  checkPositiveInteger("a bullet's radius", radius);
  checkChoice("a bullet's direction", DIRECTIONS, direction);
  checkPositiveInteger("a bullet's speed", speed);
}

function checkPositiveInteger(subject: string, n: number): void {
  if (!Number.isInteger(n) || n < 1) throw badArgument(subject, "a positive integer", n);
}
