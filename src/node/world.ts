/** `posn/world` in Node, where a world plays in a tab of the user's browser. */
import type { AnyHandlers } from "../world/index.ts";
import type { WindowOptions, WorldWindow } from "./window.ts";

export * from "../world/index.ts";

export type BigBangOptions<W> = WindowOptions<W>;

/** Windows belong to the process, as its terminal does: worlds in turn share one. */
const idleWindows: WorldWindow[] = [];

/** Plays the world program that starts at `initial`, and promises its last world. */
export async function bigBang<W>(
  initial: W,
  handlers: AnyHandlers<W>,
  options: BigBangOptions<W> = {},
): Promise<W> {
  const window = idleWindows.pop() ?? new (await import("./window.ts")).WorldWindow();
  try {
    return await window.play(initial, handlers, options);
  } finally {
    idleWindows.push(window);
  }
}
