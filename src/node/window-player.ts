import type { WorldWindow } from "./window.ts";

/**
 * Plays worlds in the user's browser: those in turn share a tab, and those at once get one each.
 * The server is loaded only when the first one starts.
 */
export function windowPlayer(): WorldWindow["play"] {
  const idle: WorldWindow[] = [];
  return async (initial, handlers, options) => {
    const window = idle.pop() ?? new (await import("./window.ts")).WorldWindow();
    return window.play(initial, handlers, options).finally(() => idle.push(window));
  };
}
