/** `posn/invaders`: Space Invaders as pure functions from world to world. */

export { worldDraw } from "./draw.ts";
export { type Ending, ending, isOver, outcome } from "./ending.ts";
export { handlers } from "./handlers.ts";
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
export { type Palette, PIXEL, SHIP_SPRITE, type Species, speciesOf, sprite } from "./sprites.ts";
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
