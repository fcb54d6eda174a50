/** Simple Simon with no mutation: the state of a game is the function that takes its next press. */

import { newGame, press, roundColors, scoreOf } from "./checked.ts";
import type { Chance, Color } from "./colors.ts";
import type { Game } from "./rules.ts";

/** How a game ended, and its score. */
export type Ending = ["win" | "lose", number];

/** Takes a press, and gives the next press function or the game's ending. It can be reused. */
export type Press = (color: Color) => Press | Ending;

/** A game of `n` colors: the colors, and the function that takes the first press. */
export function simpleSimon(n: number, chance?: Chance): [Color[], Press] {
  const game = newGame("simple", n, chance);
  return [roundColors(game), pressFunction(game)];
}

function pressFunction(game: Game): Press {
  return (color) => {
    const { result, game: next } = press(game, color);
    return result === "win" || result === "lose" ? [result, scoreOf(next)] : pressFunction(next);
  };
}
