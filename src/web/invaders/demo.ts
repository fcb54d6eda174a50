/** What runs behind the title: the scripted pilot, playing game after game. */
import { initialWorld, pilotTick } from "../../programs/invaders/index.ts";
import { type Screen, Session } from "../../world/index.ts";
import { prefersCalm } from "../shell/motion.ts";
import { isFinished, type Show, showHandlers, showOf, showTick } from "./show.ts";

/** The pilot's first game, `ticks` ticks in. */
export function demoAt(ticks: number): Show {
  let show = showOf(initialWorld({ seed: 1 }));
  for (let tick = 0; tick < ticks; tick++) show = demoTick(show);
  return show;
}

function demoTick(show: Show): Show {
  // The next seed comes from the last game, so that the demonstration rewinds like any world.
  return isFinished(show)
    ? showOf(initialWorld({ seed: show.world.ticks }))
    : showTick(show, pilotTick);
}

/** Starts the demonstration on `screen`. It waits to be played if motion is unwanted. */
export function startDemo(screen: Screen): { close(): void } {
  const handlers = { ...showHandlers, onTick: demoTick, onKey: undefined, stopWhen: undefined };
  const session = new Session(demoAt(0), handlers, { screen });
  const playUnlessCalm = (): void => session.send({ kind: prefersCalm() ? "pause" : "resume" });
  playUnlessCalm();
  // The viewer pauses any world whose tab is hidden, and nobody would think to resume this one.
  document.addEventListener("visibilitychange", () => document.hidden || playUnlessCalm());
  return session;
}
