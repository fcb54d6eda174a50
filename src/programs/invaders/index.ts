/** `posn/invaders`: Space Invaders as pure functions from world to world. */

export { type Ending, ending, isOver, outcome } from "./ending.ts";
export { removeHitsAndOutOfBounds, shipHit } from "./hits.ts";
export { type Key, worldKey } from "./keys.ts";
export { pilotKey, pilotTick } from "./pilot.ts";
export {
  type Difficulty,
  PACES,
  type Pace,
  RULES,
  type Rules,
  TICKS_PER_SECOND,
} from "./settings.ts";
export {
  invadersFire,
  moveInvaderBullets,
  moveSpaceship,
  moveSpaceshipBullets,
  worldTick,
} from "./tick.ts";
export {
  BULLET,
  type Bullet,
  type Direction,
  INVADER,
  type Invader,
  initialWorld,
  MAX_INVADER_BULLETS,
  MAX_SHIP_BULLETS,
  type Options,
  SCENE,
  SHIP,
  type Ship,
  type Size,
  type World,
} from "./world.ts";
