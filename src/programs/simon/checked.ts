/** Simon's rules with their arguments checked, for `posn/simon` and the three ways to play. */

import { badArgument, checkChoice, checked, checkFields } from "../checks.ts";
import { COLORS, type Color, isColor, MAX_SIZE } from "./colors.ts";
import type { Game, Variant } from "./rules.ts";
import * as rules from "./rules.ts";
import { transcript as uncheckedTranscript } from "./transcript.ts";

export const roundColors = checked(rules.roundColors, checkGame);
export const maximumPresses = checked(rules.maximumPresses, checkGame);
export const scoreOf = checked(rules.scoreOf, checkGame);
export const isOver = checked(rules.isOver, (turn) => checkFields("a turn", ["result"], turn));
export const gameOf = checked(rules.gameOf, checkStart);

export const newGame = checked(rules.newGame, (variant, size) => {
  checkVariant(variant);
  if (!Number.isInteger(size) || size < 1 || size > MAX_SIZE) {
    throw badArgument("the size of a game", `an integer from 1 to ${MAX_SIZE}`, size);
  }
});

export const press = checked(rules.press, (game, color) => {
  checkGame(game);
  checkColor(color);
});

export const transcript = checked(uncheckedTranscript, (game, presses) => {
  checkGame(game);
  if (!Array.isArray(presses)) throw badArgument("the presses", "an array of colors", presses);
  checkStart(game.variant, game.sequence);
  for (const color of presses) checkColor(color);
});

function checkStart(variant: Variant, sequence: readonly Color[]): void {
  checkVariant(variant);
  if (!Array.isArray(sequence) || sequence.length === 0 || !sequence.every(isColor)) {
    throw badArgument("a game's sequence", "an array of one or more colors", sequence);
  }
}

function checkGame(game: Game): void {
  checkFields("a game", ["sequence", "variant", "roundLength", "position", "correctPresses"], game);
}

function checkVariant(variant: Variant): void {
  checkChoice("a game's variant", ["simple", "full"], variant);
}

function checkColor(color: Color): void {
  checkChoice("a color", COLORS, color);
}
