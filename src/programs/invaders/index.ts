/** `posn/invaders`: Space Invaders as pure functions from world to world. */

export * from "./checked.ts";
export type { Ending } from "./ending.ts";
export { handlers } from "./handlers.ts";
export type { Key } from "./keys.ts";
export {
  type Difficulty,
  PACES,
  type Pace,
  RULES,
  type Rules,
  TICKS_PER_SECOND,
} from "./settings.ts";
export { type Palette, PIXEL, SHIP_SPRITE, type Species, speciesOf } from "./sprites.ts";
export {
  BULLET,
  type Bullet,
  type Direction,
  INVADER,
  type Invader,
  MAX_INVADER_BULLETS,
  MAX_SHIP_BULLETS,
  type Options,
  SCENE,
  SHIP,
  type Ship,
  type Size,
  type World,
} from "./world.ts";
