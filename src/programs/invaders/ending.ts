import type { World } from "./world.ts";

/** Why a game ended: no life is left, an invader has reached the ship, or no invader is left. */
export type Ending = "shot" | "invaded" | "cleared";

/** Why this game is over, if it is. Losing the last life outweighs hitting the last invader. */
export function ending(world: World): Ending | undefined {
  const { lives, invaders, ship } = world;
  if (lives <= 0) return "shot";
  if (invaders.some((invader) => invader.y >= ship.y)) return "invaded";
  if (invaders.length === 0) return "cleared";
  return undefined;
}

/** Has this game ended? */
export function isOver(world: World): boolean {
  return ending(world) !== undefined;
}

/** Whether the player won or lost, if the game is over. */
export function outcome(world: World): "won" | "lost" | undefined {
  if (!isOver(world)) return undefined;
  return ending(world) === "cleared" ? "won" : "lost";
}
