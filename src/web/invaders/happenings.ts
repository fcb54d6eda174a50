/** What the rules did in a step, worked out afterwards so that they need not know of effects. */
import type { Invader, World } from "../../programs/invaders/index.ts";

/** The invaders that were destroyed between `before` and `after`. */
export function destroyed(before: World, after: World): readonly Invader[] {
  if (after.invaders.length === before.invaders.length) return [];
  const survived = ({ x, row }: Invader): boolean =>
    after.invaders.some((invader) => invader.x === x && invader.row === row);
  return before.invaders.filter((invader) => !survived(invader));
}

/** Was the ship hit? */
export function lostLife(before: World, after: World): boolean {
  return after.lives < before.lives;
}

/** Did the ship fire? */
export function fired(before: World, after: World): boolean {
  return after.shipBullets.length > before.shipBullets.length;
}

/** Did the invaders come down a step? */
export function descended(before: World, after: World): boolean {
  const [first] = after.invaders;
  if (first === undefined) return false;
  return before.invaders.some(({ x, y, row }) => x === first.x && row === first.row && y < first.y);
}
