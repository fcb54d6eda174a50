/** The exported functions of `posn/invaders`, with their arguments checked. */

import { badArgument, checkChoice, checked, checkFields } from "../checks.ts";
import * as draw from "./draw.ts";
import * as endings from "./ending.ts";
import * as hits from "./hits.ts";
import * as keys from "./keys.ts";
import * as pilot from "./pilot.ts";
import { PACES, RULES } from "./settings.ts";
import * as sprites from "./sprites.ts";
import * as tick from "./tick.ts";
import { initialWorld as uncheckedInitialWorld, type World } from "./world.ts";

export const worldTick = checked(tick.worldTick, checkWorld);
export const moveSpaceship = checked(tick.moveSpaceship, checkWorld);
export const moveSpaceshipBullets = checked(tick.moveSpaceshipBullets, checkWorld);
export const invadersFire = checked(tick.invadersFire, checkWorld);
export const moveInvaderBullets = checked(tick.moveInvaderBullets, checkWorld);
export const removeHitsAndOutOfBounds = checked(hits.removeHitsAndOutOfBounds, checkWorld);
export const shipHit = checked(hits.shipHit, checkWorld);
export const ending = checked(endings.ending, checkWorld);
export const isOver = checked(endings.isOver, checkWorld);
export const outcome = checked(endings.outcome, checkWorld);
export const worldDraw = checked(draw.worldDraw, checkWorld);
export const pilotKey = checked(pilot.pilotKey, checkWorld);
export const pilotTick = checked(pilot.pilotTick, checkWorld);

export const worldKey = checked(keys.worldKey, (world, key) => {
  if (typeof key !== "string") throw badArgument("a key", 'a string such as "left"', key);
  checkWorld(world);
});

export const initialWorld = checked(uncheckedInitialWorld, (options = {}) => {
  if (typeof options !== "object" || options === null) {
    throw badArgument("the options", 'an object such as { rules: "basic" }', options);
  }
  const { rules, difficulty } = options;
  if (rules !== undefined) checkChoice("the rules", Object.keys(RULES), rules);
  if (difficulty !== undefined) checkChoice("the difficulty", Object.keys(PACES), difficulty);
});

export const sprite = checked(sprites.sprite, (art, palette) => {
  const rows = String(art).trim().split(/\s+/);
  if (typeof art !== "string" || rows.some((row) => row.length !== rows[0]?.length)) {
    throw badArgument("a sprite's art", "a string of rows that are equally long", art);
  }
  if (Object(palette) !== palette) throw badArgument("a palette", "an object", palette);
});

const FIELDS = [
  "ship",
  "invaders",
  "shipBullets",
  "invaderBullets",
  "score",
  "lives",
  "ticks",
  "rules",
  "pace",
  "random",
] as const;

function checkWorld(world: World): void {
  checkFields("a world", FIELDS, world);
}
