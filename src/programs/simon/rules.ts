/** Simon's rules, as pure functions. Every way to play Simon is a wrapper around `press`. */

import { type Chance, type Color, generatorOf, randomColors } from "./colors.ts";

/** A simple game has one round, of all n colors. A full game has rounds of 1, 2, ... n colors. */
export type Variant = "simple" | "full";

/** A game of Simon at one moment. */
export interface Game {
  readonly variant: Variant;
  /** All n colors. Every round asks for a prefix of them. */
  readonly sequence: readonly Color[];
  /** How many colors this round asks for. */
  readonly roundLength: number;
  /** How many of them have been pressed. */
  readonly position: number;
  /** The right presses of all rounds so far. */
  readonly correctPresses: number;
}

/** What a press led to, and the game after it. "round" means that a longer round begins. */
export interface Turn {
  readonly result: "ok" | "round" | "win" | "lose";
  readonly game: Game;
}

/** A game of `size` random colors, before its first press. */
export function newGame(variant: Variant, size: number, chance?: Chance): Game {
  return gameOf(variant, randomColors(size, generatorOf(chance)));
}

/** The game that asks for `sequence`, before its first press. */
export function gameOf(variant: Variant, sequence: readonly Color[]): Game {
  const roundLength = variant === "simple" ? sequence.length : 1;
  return { variant, sequence, roundLength, position: 0, correctPresses: 0 };
}

/** The colors that this round asks for. */
export function roundColors(game: Game): Color[] {
  return game.sequence.slice(0, game.roundLength);
}

/** What follows from pressing `color`. The given game stays playable. */
export function press(game: Game, color: Color): Turn {
  if (game.position === game.roundLength) throw new Error("this game is won: start another");
  if (color !== game.sequence[game.position]) return { result: "lose", game };

  const next = { ...game, position: game.position + 1, correctPresses: game.correctPresses + 1 };
  if (next.position < next.roundLength) return { result: "ok", game: next };
  if (next.roundLength === next.sequence.length) return { result: "win", game: next };
  return { result: "round", game: { ...next, roundLength: next.roundLength + 1, position: 0 } };
}

/** Did this press end the game? */
export function isOver(turn: Turn): boolean {
  return turn.result === "win" || turn.result === "lose";
}

/** How many presses it takes to win. */
export function maximumPresses(game: Game): number {
  const n = game.sequence.length;
  return game.variant === "simple" ? n : (n * (n + 1)) / 2;
}

/** The score of a game that ends here. It is negative until half of the presses are made. */
export function scoreOf(game: Game): number {
  return 2 * game.correctPresses - maximumPresses(game);
}
