import { MAX_SIZE, scoreOf } from "../../programs/simon/index.ts";
import { type Handlers, Session } from "../../world/index.ts";
import type { Cartridge } from "../arcade/cabinet.ts";
import type { Records } from "../arcade/records.ts";
import { oneOf } from "../shell/storage.ts";
import { drawToy, toyDraw } from "./draw.ts";
import { toySounds } from "./sounds.ts";
import {
  isOver,
  litPads,
  newToy,
  shownCount,
  TICKS_PER_SECOND,
  type Toy,
  type ToyOptions,
  toyKey,
  toyTick,
} from "./toy.ts";

/** The sizes of the toy's four levels. */
export const LEVELS = [8, 14, 20, 31] as const;

/** Is `value` the size of a game? */
export function isSize(value: unknown): value is number {
  return typeof value === "number" && Number.isInteger(value) && value >= 1 && value <= MAX_SIZE;
}

/** The toy as a world program. */
export const toyHandlers: Handlers<Toy> = {
  name: "Simon",
  toDraw: toyDraw,
  onTick: toyTick,
  tickRate: 1 / TICKS_PER_SECOND,
  onKey: toyKey,
  stopWhen: isOver,
  lastPicture: toyDraw,
  describe: (toy) => `Lit: ${litPads(toy).join(", ") || "no pad"}.`,
};

/** Simon for a cabinet. As in the handout, `scores` has one best for each variant. */
export function simonCartridge(scores: Records): Cartridge<Toy, ToyOptions> {
  return {
    game: "simon",
    options: {
      variant: oneOf("full", "simple"),
      size: (value) => (isSize(value) ? value : LEVELS[0]),
      timed: oneOf(true, false),
    },
    amendments: { eager: true },
    hasSecret: true,
    start: newToy,
    handlers: toyHandlers,
    attract: (screen) =>
      new Session(null, { name: "Simon", toDraw: () => drawToy([]) }, { screen }),
    sounds: toySounds,
    isOver,
    // A first game is the best so far however it goes, but one with no right press earns no cheer.
    record: ({ game }) => scores.submit(game.variant, scoreOf(game)) && game.correctPresses > 0,
    digest: (toy) => `${toy.phase} ${toy.presses.length} ${shownCount(toy)}`,
  };
}
