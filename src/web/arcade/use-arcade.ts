import { useLayoutEffect, useState } from "preact/hooks";
import { isButtonClick } from "../../browser/viewer/keys.ts";
import type { Origin } from "../../world/index.ts";
import { Cabinet, type Cartridge } from "./cabinet.ts";

/** A game's page: its cabinet, and the options for the next game. */
export interface Arcade<W, O extends Origin["options"]> {
  readonly cabinet: Cabinet<W, O>;
  readonly settings: O;
  readonly choose: (changes: Partial<O>) => void;
  readonly start: () => void;
}

/** Puts a cartridge in a cabinet for as long as the page lasts, with the keys that all games have. */
export function useArcade<W, O extends Origin["options"]>(
  cartridge: Cartridge<W, O>,
): Arcade<W, O> {
  const [, setChanges] = useState(0);
  const refresh = (): void => setChanges((count) => count + 1);
  const [cabinet] = useState(() => new Cabinet(cartridge, refresh));

  /** Starts a game, unless a setting must be put right first. */
  function start(): void {
    const wrong = document.querySelector<HTMLElement>('.sidebar [aria-invalid="true"]');
    if (wrong === null) cabinet.start();
    wrong?.focus();
    wrong?.scrollIntoView({ block: "center" });
  }

  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const target = event.target as Element;
      // A player who is still firing as the game ends must not scroll the ending away.
      if (event.key === " " && target === cabinet.viewer.stage) event.preventDefault();
      if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
      if (target.matches("input:not([type])")) return;
      const key = event.key.toLowerCase();
      const { play } = cabinet;
      const isIdle = play === undefined || cartridge.isOver(play.world);
      const isPaused = ["paused", "past", "spent"].includes(play?.status ?? "");
      const isOnControl = target.matches("a, button, summary, form input");
      if (key === "m") cabinet.toggleSound();
      else if (key === "enter" && !isOnControl && isIdle) start();
      else if (isPaused && (key === "p" || (key === "enter" && !isOnControl))) cabinet.resume();
      else if (key === "p" || key === "escape") cabinet.pause();
    }
    document.addEventListener("keydown", onKeyDown);
    // As in the viewer's own bar, no button of the page keeps Space and Enter after a click.
    document.addEventListener("click", (click) => isButtonClick(click) && cabinet.viewer.focus(), {
      capture: true,
    });
  }, []);

  const { settings } = cabinet;
  return { cabinet, settings, choose: (changes) => cabinet.choose(changes), start };
}
