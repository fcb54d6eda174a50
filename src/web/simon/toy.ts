/** The toy as a world: Simon's rules, with the lights and the clock that the handout leaves out. */
import {
  COLORS,
  type Color,
  type Game,
  newGame,
  press,
  type Variant,
} from "../../programs/simon/index.ts";

/** What a player chooses before a game. */
export type ToyOptions = {
  readonly variant: Variant;
  readonly size: number;
  /** Whether each press must come within three seconds. */
  readonly timed: boolean;
  /** Whether a press counts while a round's last color is lit. In the oldest replays it does not. */
  readonly eager?: boolean;
};

/** The toy shows a round and the player repeats it, until a win, a wrong press or a slow one. */
export type Phase = "showing" | "repeating" | "won" | "wrong" | "slow";

export interface Toy {
  readonly game: Game;
  readonly timed: boolean;
  readonly eager: boolean;
  readonly phase: Phase;
  /** Ticks since the phase began or a pad was pressed, whichever came later. */
  readonly ticks: number;
  readonly presses: readonly Color[];
}

/** Every length of time below is in ticks, and so in hundredths of a second. */
export const TICKS_PER_SECOND = 100;
const TIME_LIMIT = 300;
const REST_BEFORE_ROUND = 90;
const GAP = 5;
/** No pad lights more often than this, which keeps the toy under three flashes a second. */
const SHORTEST_STEP = 34;

/** A pad's keys: the one at its place in the keyboard's corner, and its color's initial. */
export const PAD_KEYS: Readonly<Record<Color, readonly [string, string]>> = {
  green: ["q", "g"],
  red: ["w", "r"],
  yellow: ["a", "y"],
  blue: ["s", "b"],
};

/** The toy, about to show its first round. */
export function newToy({ variant, size, timed, eager = false }: ToyOptions, seed: number): Toy {
  const game = newGame(variant, size, seed);
  return { game, timed, eager, phase: "showing", ticks: 0, presses: [] };
}

/** Has the game ended? */
export function isOver({ phase }: Toy): boolean {
  return phase !== "showing" && phase !== "repeating";
}

/** The toy one tick later. */
export function toyTick(toy: Toy): Toy {
  const next = { ...toy, ticks: toy.ticks + 1 };
  if (toy.phase === "showing" && next.ticks >= showingTime(toy.game)) {
    return { ...toy, phase: "repeating", ticks: 0 };
  }
  return timeLeft(next) === 0 ? { ...next, phase: "slow" } : next;
}

/** The toy after a key is pressed. Pads do nothing until a round's last color has lit up. */
export function toyKey(toy: Toy, key: string): Toy {
  const color = colorOfKey(key);
  if (color === undefined || !takesPresses(toy)) return toy;
  const { result, game } = press(toy.game, color);
  const phases = { ok: "repeating", round: "showing", win: "won", lose: "wrong" } as const;
  return { ...toy, game, phase: phases[result], ticks: 0, presses: [...toy.presses, color] };
}

function takesPresses(toy: Toy): boolean {
  if (toy.phase !== "showing") return toy.phase === "repeating";
  return toy.eager && shownCount(toy) === toy.game.roundLength;
}

/** The pad that `key` presses, if any. */
function colorOfKey(key: string): Color | undefined {
  return COLORS.find((color) => PAD_KEYS[color].includes(key.toLowerCase()));
}

/** The pads that are lit: all four after a win, and after a loss the one that was wanted. */
export function litPads(toy: Toy): readonly Color[] {
  const { phase, game, presses, ticks } = toy;
  if (phase === "won") return COLORS;
  if (isOver(toy)) return game.sequence.slice(game.position, game.position + 1);
  const beganWithPress = phase === "showing" || game.position > 0;
  if (beganWithPress && ticks < SHORTEST_STEP) return presses.slice(-1);
  const shown = shownColor(toy);
  return shown === undefined ? [] : [shown];
}

/** The color of the round that the toy is showing now, unless it is between two. */
export function shownColor(toy: Toy): Color | undefined {
  const time = toy.ticks - REST_BEFORE_ROUND;
  const isLit = toy.phase === "showing" && time >= 0 && time % step(toy.game) < toneTime(toy.game);
  return isLit ? toy.game.sequence[shownCount(toy) - 1] : undefined;
}

/** How many of the round's colors have lit up so far. */
export function shownCount({ phase, game, ticks }: Toy): number {
  if (phase !== "showing") return game.roundLength;
  return Math.max(0, Math.floor((ticks - REST_BEFORE_ROUND) / step(game)) + 1);
}

/** The share of the time for a press that is left, if the clock is running. */
export function timeLeft({ phase, timed, ticks }: Toy): number | undefined {
  return timed && phase === "repeating" ? 1 - ticks / TIME_LIMIT : undefined;
}

/** How long a color is shown: the longer the round, the faster. */
export function toneTime({ roundLength }: Game): number {
  if (roundLength <= 5) return 42;
  return roundLength <= 13 ? 32 : 22;
}

function step(game: Game): number {
  return Math.max(toneTime(game) + GAP, SHORTEST_STEP);
}

function showingTime(game: Game): number {
  return REST_BEFORE_ROUND + (game.roundLength - 1) * step(game) + toneTime(game);
}
