/** Simon as a machine that remembers the game being played and the scores of earlier ones. */

import type { Random } from "../../random/index.ts";
import { isOver, newGame, press, roundColors, scoreOf } from "./checked.ts";
import { type Chance, type Color, generatorOf } from "./colors.ts";
import type { Game, Turn, Variant } from "./rules.ts";

/** What the two machines have in common: all but the wording of a press's answer. */
export abstract class Simon {
  protected abstract readonly variant: Variant;
  readonly #random: Random;
  #game: Game | undefined;
  #lastScore: number | undefined;
  #bestScore: number | undefined;

  constructor(chance?: Chance) {
    this.#random = generatorOf(chance);
  }

  /** Starts a game of size `n` and gives the colors to press. Any other is dropped unscored. */
  start(n: number): Color[] {
    this.#game = newGame(this.variant, n, this.#random);
    return roundColors(this.#game);
  }

  /** Has a game been started, and not yet won or lost? */
  isPlaying(): boolean {
    return this.#game !== undefined;
  }

  /** The score of the last completed game, if there is one. */
  score(): number | undefined {
    return this.#lastScore;
  }

  /** The highest score of any completed game, if there is one. */
  bestScore(): number | undefined {
    return this.#bestScore;
  }

  /** Presses `color` in the game that is on, and keeps the score if that ends it. */
  protected takeTurn(color: Color): Turn {
    if (this.#game === undefined) throw new Error("no game is on: start one before pressing");
    const turn = press(this.#game, color);
    if (isOver(turn)) {
      this.#game = undefined;
      this.#lastScore = scoreOf(turn.game);
      this.#bestScore = Math.max(this.#lastScore, this.#bestScore ?? -Infinity);
    } else {
      this.#game = turn.game;
    }
    return turn;
  }
}

/** Simple Simon: one round of n colors. */
export class SimpleSimon extends Simon {
  protected readonly variant = "simple";

  /** Presses `color`: "ok" means that it was right and more are to come. */
  press(color: Color): "ok" | "win" | "lose" {
    const { result } = this.takeTurn(color);
    // A simple game's first round is its last, so no other ever begins.
    return result as Exclude<typeof result, "round">;
  }
}

/** Full Simon: n rounds, each one color longer than the one before. */
export class FullSimon extends Simon {
  protected readonly variant = "full";

  /** Presses `color`. Completing any round but the last gives the next round's colors. */
  press(color: Color): "ok" | "win" | "lose" | Color[] {
    const { result, game } = this.takeTurn(color);
    return result === "round" ? roundColors(game) : result;
  }
}
