/** What a program tells a screen in another process or thread. The answers are `Input`s. */
import type { EncodedImage } from "../image/index.ts";
import type { Replay } from "./replay.ts";
import type { Frame } from "./screen.ts";

export type LinkMessage =
  /** A world starts, or the screen has just joined one. */
  | { readonly kind: "begin" }
  | { readonly kind: "frame"; readonly frame: Omit<Frame, "image">; readonly image: EncodedImage }
  | ({ readonly kind: "end" } & Ending);

/** How a world came to take no more input. Another may follow it. */
export interface Ending {
  /** Whether the program asked for its window to close. */
  readonly close?: boolean;
  readonly error?: string;
  readonly replay?: Replay;
}

/** The screen has shown a frame. The next is sent only after this, so a slow screen skips frames. */
export const READY = "ready";

/** The code with which a socket is closed when the world has moved to another tab. */
export const MOVED = 4000;
