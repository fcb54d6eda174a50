/** The data of Space Invaders. Every position is that of a thing's center. */

import type { Posn } from "../../image/index.ts";
import { anySeed, type RandomState, seedState } from "../../random/index.ts";
import { type Difficulty, PACES, type Pace, RULES, type Rules } from "./settings.ts";

/** Which way the ship is going. It has no way to stand still, except against an edge. */
export type Direction = "left" | "right";

/** The player's spaceship. */
export interface Ship extends Posn {
  readonly direction: Direction;
}

/** A living invader. Its `row`, counted from 0 at the top, decides only how it looks. */
export interface Invader extends Posn {
  readonly row: number;
}

/** A bullet in flight. The list that holds it says which way it flies. */
export type Bullet = Posn;

/** A game at one moment: plain data, so equal worlds have equal futures. */
export interface World {
  readonly rules: Rules;
  readonly pace: Pace;
  readonly ship: Ship;
  readonly invaders: readonly Invader[];
  readonly shipBullets: readonly Bullet[];
  readonly invaderBullets: readonly Bullet[];
  readonly score: number;
  readonly lives: number;
  /** How many ticks have passed. */
  readonly ticks: number;
  readonly random: RandomState;
}

/** The choices that decide a game. Left out, they are extended rules, normal, and a fresh seed. */
export interface Options {
  readonly rules?: Rules;
  readonly difficulty?: Difficulty;
  readonly seed?: number;
}

/** The extent of a thing, in pixels. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

/** The sizes of the scene and of the things in it. */
export const SCENE: Size = { width: 800, height: 500 };
export const SHIP: Size = { width: 52, height: 28 };
export const INVADER: Size = { width: 44, height: 32 };
export const BULLET: Size = { width: 8, height: 16 };

/** How many bullets each side may have in flight. */
export const MAX_SHIP_BULLETS = 3;
export const MAX_INVADER_BULLETS = 10;

/** Where the ship starts each life. */
export const SHIP_START: Posn = { x: SCENE.width / 2, y: 448 };

// The rows are so wide that a ship resting at an edge is under fire too.
const ROWS = 4;
const COLUMNS = 12;
const SPACING: Size = { width: 64, height: 44 };
const FIRST_INVADER: Posn = { x: 48, y: 76 };

/** A game before its first tick. */
export function initialWorld(options: Options = {}): World {
  const { rules = "extended", difficulty = "normal", seed = anySeed() } = options;
  return {
    rules,
    pace: PACES[difficulty],
    ship: { ...SHIP_START, direction: "right" },
    invaders: Array.from({ length: ROWS }, (_, row) => rowOfInvaders(row)).flat(),
    shipBullets: [],
    invaderBullets: [],
    score: 0,
    lives: RULES[rules].lives,
    ticks: 0,
    random: seedState(seed),
  };
}

function rowOfInvaders(row: number): Invader[] {
  return Array.from({ length: COLUMNS }, (_, column) => ({
    x: FIRST_INVADER.x + column * SPACING.width,
    y: FIRST_INVADER.y + row * SPACING.height,
    row,
  }));
}
