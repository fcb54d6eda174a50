/** `posn/world` in a browser, where a world plays in the page. */
import type { DeckOptions } from "../world/deck.ts";
import { closingDelay } from "../world/handlers.ts";
import { type AnyHandlers, Session } from "../world/index.ts";
import { Viewer, type ViewerOptions } from "./viewer.ts";

export * from "../world/index.ts";
export { type Effects, Viewer, type ViewerOptions } from "./viewer.ts";

export interface BigBangOptions<W> extends DeckOptions<W>, ViewerOptions {
  /** The element that the world is added to: the page's body by default. */
  readonly parent?: Element;
}

/** Plays the world program that starts at `initial`, and promises its last world. */
export async function bigBang<W>(
  initial: W,
  handlers: AnyHandlers<W>,
  options: BigBangOptions<W> = {},
): Promise<W> {
  let hasShown = false;
  const screen: Viewer = new Viewer(options.parent ?? document.body, {
    ...options,
    onFrame(frame) {
      if (!hasShown) screen.focus();
      hasShown = true;
      options.onFrame?.(frame);
    },
  });
  const session = new Session(initial, handlers, { ...options, screen });
  try {
    const last = await session.ended;
    const closing = closingDelay(handlers);
    if (closing === undefined) return last;
    await new Promise((done) => setTimeout(done, closing));
    screen.remove();
    return last;
  } catch (error) {
    screen.detach();
    screen.say(error instanceof Error ? error.message : String(error));
    throw error;
  }
}
