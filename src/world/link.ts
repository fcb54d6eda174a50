/** What a program tells a screen in another process or thread. The answers are `Input`s. */
import type { EncodedImage } from "../image/index.ts";
import type { Frame } from "./screen.ts";

export type LinkMessage =
  /** A world starts, or the screen has just joined one. */
  | { readonly kind: "begin" }
  | { readonly kind: "frame"; readonly frame: Omit<Frame, "image">; readonly image: EncodedImage }
  /** The world takes no more input. Another may follow. */
  | { readonly kind: "end"; readonly close: boolean; readonly error?: string };

/** The screen's word that it has taken a frame. No other is sent before, so a slow one skips. */
export const READY = "ready";

/** The code with which a socket is closed when the world has moved to another tab. */
export const MOVED = 4000;
