/** `posn/world` in Node, where a world plays in a tab of the user's browser. */
import type { AnyHandlers } from "../world/index.ts";
import type { WindowOptions } from "./window.ts";
import { windowPlayer } from "./window-player.ts";

export * from "../world/index.ts";

export type BigBangOptions<W> = WindowOptions<W>;

/** Plays the world program that starts at `initial`, and promises its last world. */
export const bigBang: <W>(
  initial: W,
  handlers: AnyHandlers<W>,
  options?: BigBangOptions<W>,
) => Promise<W> = windowPlayer();
