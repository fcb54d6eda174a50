/** The bullets that the page starts from, and what it says about them. */

import { type Bullet, CANVAS, DIRECTIONS, type Direction } from "../../programs/bullets/index.ts";
import { Random } from "../../random/index.ts";

const ONE_EACH_WAY: readonly Bullet[] = [
  { location: { x: 250, y: 430 }, radius: 24, direction: "up", speed: 2 },
  { location: { x: 550, y: 70 }, radius: 32, direction: "down", speed: 1 },
  { location: { x: 720, y: 330 }, radius: 12, direction: "left", speed: 4 },
  { location: { x: 80, y: 170 }, radius: 18, direction: "right", speed: 3 },
];

/** `count` bullets: one in each direction, or a crowd that is the same each time. */
export function volley(count: number): readonly Bullet[] {
  if (count === ONE_EACH_WAY.length) return ONE_EACH_WAY;
  const random = new Random(count);
  const largest = count > 100 ? 4 : 14;
  return Array.from({ length: count }, () => {
    const direction = random.pick(DIRECTIONS);
    const location = runUp(direction, random);
    return { location, radius: 2 + random.below(largest), direction, speed: 1 + random.below(3) };
  });
}

/** A random place in the third of the canvas that has the rest ahead of it. */
function runUp(direction: Direction, random: Random): Bullet["location"] {
  const along = (side: number, forwards: Direction, backwards: Direction): number => {
    const near = random.below(Math.floor(side / 3));
    if (direction === forwards) return near;
    return direction === backwards ? side - near : random.below(side);
  };
  return { x: along(CANVAS.width, "right", "left"), y: along(CANVAS.height, "down", "up") };
}

/** Does any of `bullet` lie within the canvas's edges? */
export function isOnCanvas({ location: { x, y }, radius }: Bullet): boolean {
  return x > -radius && x < CANVAS.width + radius && y > -radius && y < CANVAS.height + radius;
}
