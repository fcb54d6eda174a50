import { isOver } from "./ending.ts";
import { MAX_SHIP_BULLETS, SHIP, type World } from "./world.ts";

/** The keys that mean something, by big-bang's names. */
export type Key = "left" | "right" | " ";

/** The world after a key press: an arrow turns the ship, space fires, and no other key counts. */
export function worldKey(world: World, key: string): World {
  if (isOver(world)) return world;
  if (key === "left" || key === "right") {
    return { ...world, ship: { ...world.ship, direction: key } };
  }
  return key === " " ? shipFires(world) : world;
}

function shipFires(world: World): World {
  const { ship, shipBullets } = world;
  if (shipBullets.length >= MAX_SHIP_BULLETS) return world;
  return { ...world, shipBullets: [...shipBullets, { x: ship.x, y: ship.y - SHIP.height / 2 }] };
}
