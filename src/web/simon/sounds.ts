import type { Color } from "../../programs/simon/index.ts";
import { type Note, tune } from "../arcade/speaker.ts";
import { isOver, shownColor, TICKS_PER_SECOND, type Toy, toneTime } from "./toy.ts";

const HERTZ: Readonly<Record<Color, number>> = { green: 415, red: 310, yellow: 252, blue: 209 };
const PRESS_SECONDS = 0.22;

const BUZZ: Note = { wave: "sawtooth", hertz: 42, seconds: 1.2, volume: 0.2, held: true };
const FANFARE = tune([209, 252, 310, 415, 310, 415, 415], {
  wave: "square",
  seconds: 0.11,
  volume: 0.07,
  delay: 0.35,
});

/** A pad's tone. */
export function tone(color: Color, seconds = PRESS_SECONDS): Note {
  return { wave: "square", hertz: HERTZ[color], seconds, volume: 0.06, held: true };
}

/** What the toy sounds as it goes from `before` to `after`. */
export function toySounds(before: Toy, after: Toy): readonly Note[] {
  if (isOver(after) && after.phase !== "won") return [BUZZ];
  const pressed = after.presses[before.presses.length];
  if (pressed !== undefined) return [tone(pressed), ...(after.phase === "won" ? FANFARE : [])];
  const shown = shownColor(after);
  if (shown === undefined || shown === shownColor(before)) return [];
  return [tone(shown, toneTime(after.game) / TICKS_PER_SECOND)];
}
