/** A game as the little that it takes to play it again: a seed, options and events. */
import { MAX_SEED } from "../random/index.ts";
import { wrongArgument } from "./argument.ts";
import {
  checkedEvents,
  isWorldEvent,
  type Key,
  type MouseAction,
  tick,
  type WorldEvent,
} from "./events.ts";

/** What a game's first world is made from. */
export interface Origin {
  /** Tells one game's replays from another's. */
  readonly game: string;
  readonly seed: number;
  readonly options: Readonly<Record<string, string | number | boolean>>;
}

/** A number is that many ticks in a row. */
export type ReplayEntry =
  number | readonly ["key" | "release", Key] | readonly [MouseAction, x: number, y: number];

/** A replay is saved as this very JSON. */
export interface Replay extends Origin {
  readonly format: "posn-replay";
  readonly version: 1;
  readonly events: readonly ReplayEntry[];
}

/** The most events in a replay: ten hours of ticks. */
export const MAX_REPLAY_STEPS = 1_000_000;

/** The most events other than ticks that are remembered, and so the most in a replay. */
export const MAX_REPLAY_INPUTS = 100_000;

/** The longest text of a replay. The largest that can be saved is about half of this. */
export const MAX_REPLAY_LENGTH = 6_000_000;

/** Why a replay cannot be opened, in words for a player. */
export class ReplayError extends Error {
  override readonly name = "ReplayError";
}

/** The error for a replay that is past a limit. */
export function tooLarge(): ReplayError {
  const limits = `${MAX_REPLAY_STEPS} events, of which ${MAX_REPLAY_INPUTS} keys and mouse moves`;
  return new ReplayError(`This replay is too large: the limit is ${limits}.`);
}

/** The replay of `events`, played from `origin`. */
export function makeReplay(origin: Origin, events: Iterable<WorldEvent>): Replay {
  checkOrigin("makeReplay", origin);
  const { game, seed, options } = origin;
  const entries: ReplayEntry[] = [];
  for (const event of checkedEvents("makeReplay", events)) {
    const previous = entries.at(-1);
    if (event.kind === "mouse") entries.push([event.action, event.x, event.y]);
    else if (event.kind !== "tick") entries.push([event.kind, event.key]);
    else if (typeof previous === "number") entries[entries.length - 1] = previous + 1;
    else entries.push(1);
  }
  return { format: "posn-replay", version: 1, game, seed, options, events: entries };
}

/** The events of `replay`, one by one, as `feed` takes them. */
export function* replayEvents(replay: Replay): Generator<WorldEvent> {
  checkReplay("replayEvents", replay);
  for (const entry of replay.events) {
    if (typeof entry !== "number") yield eventOf(entry) as WorldEvent;
    else for (let count = 0; count < entry; count++) yield tick;
  }
}

/** The text of `replay`'s file. */
export function replayToText(replay: Replay): string {
  checkReplay("replayToText", replay);
  return `${JSON.stringify(replay)}\n`;
}

/** The replay in a file's `text`, which must be of `game` if that is given. Throws ReplayError. */
export function replayFromText(text: string, game?: string): Replay {
  if (typeof text !== "string") throw wrongArgument("replayFromText", "text", "a string", text);
  if (text.length > MAX_REPLAY_LENGTH) throw tooLarge();
  const data = Object(parseJson(text));
  if (data.format !== "posn-replay") throw new ReplayError("This is not a posn replay.");
  if (!Number.isInteger(data.version) || data.version < 1) throw damaged("it has no version");
  if (data.version > 1) {
    throw new ReplayError(`This replay is in format ${data.version}, and needs a newer posn.`);
  }
  const { seed, options, events } = data;
  if (typeof data.game !== "string") throw damaged("it names no game");
  if (game !== undefined && data.game !== game) {
    throw new ReplayError(`This is a replay of another game, not of ${game}.`);
  }
  if (!isSeed(seed)) throw damaged("its seed is wrong");
  if (!areOptions(options)) throw damaged("its options are wrong");
  checkEntries(events);
  return { format: "posn-replay", version: 1, game: data.game, seed, options, events };
}

/** Throws unless a replay from `origin` could be opened again. */
export function checkOrigin(who: string, origin: Origin): void {
  const { game, seed, options } = Object(origin);
  if (typeof game !== "string") throw wrongArgument(who, "origin.game", "a string", game);
  if (!isSeed(seed)) {
    throw wrongArgument(who, "origin.seed", `an integer from 0 to ${MAX_SEED}`, seed);
  }
  if (!areOptions(options)) {
    throw wrongArgument(
      who,
      "origin.options",
      "an object of strings, numbers and booleans",
      options,
    );
  }
}

function checkReplay(who: string, replay: Replay): void {
  if (!Array.isArray(replay?.events)) throw wrongArgument(who, "replay", "a replay", replay);
}

function isSeed(seed: number): boolean {
  return Number.isInteger(seed) && seed >= 0 && seed <= MAX_SEED;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text.trim());
  } catch {
    if (text.includes('"posn-replay"')) throw damaged("it is cut short or garbled");
    return undefined;
  }
}

function areOptions(options: unknown): options is Origin["options"] {
  if (typeof options !== "object" || options === null || Array.isArray(options)) return false;
  return Object.values(options).every((value) => typeof value !== "object");
}

function checkEntries(entries: unknown): asserts entries is ReplayEntry[] {
  if (!Array.isArray(entries)) throw damaged("it has no events");
  let ticks = 0;
  let inputs = 0;
  for (const [index, entry] of entries.entries()) {
    if (Number.isInteger(entry) && entry > 0) ticks += entry;
    else if (Array.isArray(entry) && isWorldEvent(eventOf(entry))) inputs += 1;
    else throw damaged(`its event number ${index + 1} is wrong`);
  }
  if (inputs > MAX_REPLAY_INPUTS || ticks + inputs > MAX_REPLAY_STEPS) throw tooLarge();
}

function eventOf([kind, first, second]: readonly unknown[]): unknown {
  if (kind === "key" || kind === "release") return { kind, key: first };
  return { kind: "mouse", x: first, y: second, action: kind };
}

function damaged(why: string): ReplayError {
  return new ReplayError(`This replay is damaged: ${why}.`);
}
