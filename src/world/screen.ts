/** What passes between a running world and its screen. All of it is plain data. */
import type { Image } from "../image/index.ts";
import { isWorldEvent, type WorldEvent } from "./events.ts";
import type { Replay } from "./replay.ts";

/** Everything that a screen shows at one time. A screen needs no earlier frame. */
export interface Frame {
  readonly image: Image;
  readonly width: number;
  readonly height: number;
  readonly name: string;
  /** The picture in words, if the program gives any. */
  readonly description?: string;
  /** What the program has handlers for. */
  readonly takes: Readonly<Record<"ticks" | "keys" | "pad" | "mouse", boolean>>;
  /** "replaying" follows a recording, and takes no events. */
  readonly status: "playing" | "replaying" | "paused" | "over";
  readonly ticks: number;
  /** Steps count events. This frame shows step `at`, and any from `first` to `last` can be shown. */
  readonly steps: { readonly first: number; readonly at: number; readonly last: number };
  /** Whether a replay is open, so that "resume" follows it as far as it goes. */
  readonly inReplay: boolean;
  /** Whether the rest of a replay or of a finished game lies ahead, for "watch" to show. */
  readonly canWatch: boolean;
  /** Whether the program mutates, so that "resume" goes back to the present. */
  readonly mutates: boolean;
  /** The world's value, while the inspector is open and at the end. */
  readonly value?: string;
  /** Whether the game has an origin, from which it can be replayed. */
  readonly canReplay: boolean;
  /** The game so far, while it stands still, unless it has grown too long. */
  readonly replay?: Replay;
}

const PLAIN_COMMANDS = ["pause", "resume", "watch", "take-over", "back", "forward"] as const;

/** What a player may ask of the loop itself. "take-over" leaves a replay and plays on from there. */
export type Command =
  | { readonly kind: (typeof PLAIN_COMMANDS)[number] }
  | { readonly kind: "quit" }
  | { readonly kind: "seek"; readonly step: number }
  | { readonly kind: "inspect"; readonly open: boolean };

export type Input = WorldEvent | Command;

/** Takes frames, and gives back input. */
export interface Screen {
  /** From now on, input goes to `receive` and to nobody else. */
  attach(receive: (input: Input) => void): void;
  show(frame: Frame): void;
}

/** Whether `value`, which came from another process, is well-formed input. */
export function isInput(value: unknown): value is Input {
  const { kind, step, open } = Object(value);
  if (kind === "seek") return Number.isSafeInteger(step);
  if (kind === "inspect") return typeof open === "boolean";
  return kind === "quit" || PLAIN_COMMANDS.includes(kind) || isWorldEvent(value);
}
