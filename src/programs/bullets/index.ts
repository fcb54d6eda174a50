/** `posn/bullets`: moving and drawing a list of bullets. */

export { type Bullet, type Bullets, CANVAS, DIRECTIONS, type Direction } from "./bullets.ts";
export * from "./checked.ts";
