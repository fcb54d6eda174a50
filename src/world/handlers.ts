/** A world program is a first world and these handlers. */
import type { Image } from "../image/index.ts";
import type { Random } from "../random/index.ts";
import { wrongArgument } from "./argument.ts";
import type { Key, MouseAction } from "./events.ts";

/** A handler's way to say that this world is the last. */
export class Stop<W> {
  constructor(readonly world: W) {}
}

/** Return this from a handler to end with `world`. */
export function stopWith<W>(world: W): Stop<W> {
  return new Stop(world);
}

/** Seconds between ticks, unless `tickRate` says otherwise. */
export const DEFAULT_TICK_RATE = 1 / 28;

/** The largest width or height of a world's screen, in pixels. */
export const MAX_SCREEN_SIDE = 2000;

type Answer<T, Waits extends boolean> = T | (Waits extends true ? Promise<T> : never);

/** How worlds of type `W` look and change. With `Waits`, a handler may return a promise. */
export interface Handlers<W, Waits extends boolean = false> {
  readonly toDraw: (world: W) => Answer<Image, Waits>;
  /** The screen's size. By default, that of the first picture. */
  readonly width?: number;
  readonly height?: number;
  readonly onTick?: (world: W) => Answer<W | Stop<W>, Waits>;
  /** Seconds between ticks. */
  readonly tickRate?: number;
  /** The world ends when the clock would tick once more than this. */
  readonly tickLimit?: number;
  readonly onKey?: (world: W, key: Key) => Answer<W | Stop<W>, Waits>;
  readonly onRelease?: (world: W, key: Key) => Answer<W | Stop<W>, Waits>;
  /** Takes the game pad's keys in place of `onKey`, and puts a pad on the screen. */
  readonly onPad?: (world: W, key: Key) => Answer<W | Stop<W>, Waits>;
  readonly onMouse?: (
    world: W,
    x: number,
    y: number,
    action: MouseAction,
  ) => Answer<W | Stop<W>, Waits>;
  readonly stopWhen?: (world: W) => Answer<boolean, Waits>;
  /** Draws the last world in place of `toDraw`. */
  readonly lastPicture?: (world: W) => Answer<Image, Waits>;
  /** Must hold of every world. */
  readonly checkWith?: (world: W) => Answer<boolean, Waits>;
  /** The screen's title. */
  readonly name?: string;
  /** Whether, or how many seconds after the end, the screen closes. */
  readonly closeOnStop?: boolean | number;
  /** The world in words, for people who cannot see the picture. */
  readonly describe?: (world: W) => string;
  /** The world as the inspector shows it. By default, as a JavaScript literal. */
  readonly inspect?: (world: W) => Answer<string, Waits>;
  /** Whether the inspector is open from the start. */
  readonly showState?: boolean;
  /** A generator that the handlers draw from. Rewinding rewinds it too. */
  readonly random?: Random;
  /** Set this if handlers change data in place. The past is then shown, but never played on. */
  readonly mutates?: boolean;
}

/** Handlers of either sort: those that answer at once, and those that may not. */
export type AnyHandlers<W> = Handlers<W, boolean>;

type Rule = readonly [expected: string, holds: (value: unknown) => boolean];

const isSide = (n: unknown): boolean => typeof n === "number" && n >= 0 && n <= MAX_SCREEN_SIDE;
const isPositive = (n: unknown): boolean => typeof n === "number" && n > 0;

const FUNCTION: Rule = ["a function", (value) => typeof value === "function"];
const BOOLEAN: Rule = ["a boolean", (value) => typeof value === "boolean"];
const SIDE: Rule = [`a number from 0 to ${MAX_SCREEN_SIDE}`, isSide];

const RULES: Record<keyof Handlers<unknown>, Rule> = {
  toDraw: FUNCTION,
  width: SIDE,
  height: SIDE,
  onTick: FUNCTION,
  tickRate: ["a positive number of seconds", isPositive],
  tickLimit: ["a positive integer", (value) => Number.isInteger(value) && isPositive(value)],
  onKey: FUNCTION,
  onRelease: FUNCTION,
  onPad: FUNCTION,
  onMouse: FUNCTION,
  stopWhen: FUNCTION,
  lastPicture: FUNCTION,
  checkWith: FUNCTION,
  name: ["a string", (value) => typeof value === "string"],
  closeOnStop: [
    "a boolean or a number of seconds",
    (value) => typeof value === "boolean" || value === 0 || isPositive(value),
  ],
  describe: FUNCTION,
  inspect: FUNCTION,
  random: ["a Random", (value) => Array.isArray(Object(value).state)],
  showState: BOOLEAN,
  mutates: BOOLEAN,
};

/** Throws a TypeError that names the first handler that is missing, unknown or wrong. */
export function checkHandlers<W>(handlers: AnyHandlers<W>): void {
  for (const [name, value] of Object.entries(handlers ?? {})) {
    if (!Object.hasOwn(RULES, name)) {
      const known = Object.keys(RULES).join(", ");
      throw new TypeError(`bigBang: there is no handler named ${name}; the names are ${known}`);
    }
    const [expected, holds] = RULES[name as keyof typeof RULES];
    if (value !== undefined && !holds(value)) {
      throw wrongArgument("bigBang", name, expected, value);
    }
  }
  if (handlers?.toDraw === undefined) throw new TypeError("bigBang: toDraw is missing");
}

/** How many milliseconds after the end the screen closes, if it does. */
export function closingDelay<W>({ closeOnStop = false }: AnyHandlers<W>): number | undefined {
  if (closeOnStop === false) return undefined;
  return closeOnStop === true ? 0 : 1000 * closeOnStop;
}
