/** Moving and drawing a list of bullets. */

import { circle, emptyScene, type Image, type Posn, placeImage } from "../../image/index.ts";

/** Which way a bullet flies. Up is towards the top of the canvas, where y is smaller. */
export type Direction = "up" | "down" | "left" | "right";

/** A round bullet. */
export interface Bullet {
  /** Where its center is. */
  readonly location: Posn;
  /** In pixels: a positive integer. */
  readonly radius: number;
  readonly direction: Direction;
  /** In pixels per move: a positive integer. */
  readonly speed: number;
}

/** A list of bullets is empty, or a bullet followed by a list of bullets. */
export type Bullets = readonly Bullet[];

/** Every direction. */
export const DIRECTIONS: readonly Direction[] = ["up", "down", "left", "right"];

/** The size of the canvas that bullets are drawn on. */
export const CANVAS = { width: 800, height: 500 } as const;

const COLORS = { up: "#1fb866", down: "#f2453d", left: "#f5b301", right: "#3b82ff" } as const;

/** The bullets after each has moved by its speed. One that leaves the canvas stays in the list. */
export function bulletsMove(bullets: Bullets): Bullet[] {
  return bullets.map((bullet) => ({ ...bullet, location: nextLocation(bullet) }));
}

function nextLocation({ location: { x, y }, direction, speed }: Bullet): Posn {
  switch (direction) {
    case "up":
      return { x, y: y - speed };
    case "down":
      return { x, y: y + speed };
    case "left":
      return { x: x - speed, y };
    case "right":
      return { x: x + speed, y };
  }
}

/** The bullets on their canvas, the first on top. Whatever lies outside the canvas is cut off. */
export function bulletsDraw(bullets: Bullets): Image {
  return bullets.reduceRight(placeBullet, emptyScene(CANVAS.width, CANVAS.height));
}

function placeBullet(scene: Image, { location, radius, direction }: Bullet): Image {
  return placeImage(circle(radius, "solid", COLORS[direction]), location.x, location.y, scene);
}
