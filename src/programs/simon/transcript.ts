import type { Color } from "./colors.ts";
import { type Game, gameOf, isOver, press, roundColors, scoreOf } from "./rules.ts";

/**
 * The Racket interactions that start `played` and make `presses`, in the handout's form.
 * They end with `(score)` once the game is over; any later presses are left out.
 */
export function transcript(played: Game, presses: readonly Color[]): string {
  const { variant, sequence } = played;
  let game = gameOf(variant, sequence);
  let text = interaction(`(${variant}-simon ${sequence.length})`, colorList(game));
  for (const color of presses) {
    const turn = press(game, color);
    game = turn.game;
    const answer = turn.result === "round" ? colorList(game) : turn.result;
    text += interaction(`(press '${color})`, answer);
    if (isOver(turn)) return text + interaction("(score)", String(scoreOf(game)));
  }
  return text;
}

function interaction(expression: string, answer: string): string {
  return `> ${expression}\n${answer}\n`;
}

function colorList(game: Game): string {
  return `(${roundColors(game).join(" ")})`;
}
