import { outcome, TICKS_PER_SECOND, type World } from "../../programs/invaders/index.ts";
import { type Note, tune } from "../arcade/speaker.ts";
import { descended, destroyed, fired, lostLife } from "./happenings.ts";

const SHOT: Note = { wave: "square", hertz: 1100, toHertz: 220, seconds: 0.13, volume: 0.04 };
const POP: Note = { wave: "noise", hertz: 4200, toHertz: 300, seconds: 0.2, volume: 0.2 };
const CRASH: Note = { wave: "noise", hertz: 1600, toHertz: 60, seconds: 0.8, volume: 0.45 };
const THUD: Note = { wave: "sawtooth", hertz: 130, toHertz: 50, seconds: 0.22, volume: 0.08 };
const MARCH = [98, 117, 87, 110];

const JINGLE = { wave: "square", volume: 0.06, delay: 0.4 } as const;
const ENDINGS = {
  won: tune([392, 523, 659, 784, 659, 784, 1047], { ...JINGLE, seconds: 0.12 }),
  lost: tune([311, 262, 220, 156], { ...JINGLE, seconds: 0.26 }),
};

/** What is heard as the game goes from `before` to `after`. */
export function worldSounds(before: World, after: World): readonly Note[] {
  if (after === before) return [];
  const end = outcome(after);
  return [
    ...(fired(before, after) ? [SHOT] : []),
    ...(destroyed(before, after).length > 0 ? [POP] : []),
    ...(lostLife(before, after) ? [CRASH] : []),
    ...(descended(before, after) ? [THUD] : []),
    ...(after.ticks > before.ticks ? march(after.ticks) : []),
    ...(end === undefined ? [] : ENDINGS[end]),
  ];
}

/** A bass note each time the invaders change their pose. */
function march(ticks: number): Note[] {
  const beat = ticks / (TICKS_PER_SECOND / 2);
  const hertz = Number.isInteger(beat) ? MARCH[beat % MARCH.length] : undefined;
  return hertz === undefined ? [] : [{ wave: "triangle", hertz, seconds: 0.14, volume: 0.18 }];
}
