/** Space Invaders with explosions: a second world, wrapped round the one that the rules know. */
import { type Image, type Posn, placeImage, square } from "../../image/index.ts";
import {
  handlers,
  isOver,
  PIXEL,
  speciesOf,
  type World,
  worldDraw,
  worldKey,
  worldTick,
} from "../../programs/invaders/index.ts";
import type { Handlers } from "../../world/index.ts";
import { inspect } from "../../world/inspect.ts";
import { prefersCalm } from "../shell/motion.ts";
import { destroyed, lostLife } from "./happenings.ts";

/** An explosion, `age` ticks into a life of `duration`. Its sparks fly as far as `reach`. */
interface Blast extends Posn {
  readonly color: string;
  readonly reach: number;
  readonly duration: number;
  readonly age: number;
}

/** Explosions are part of the world, so they rewind and replay with it. */
export interface Show {
  readonly world: World;
  readonly blasts: readonly Blast[];
}

const SPARKS = 18;
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

/** `world`, with nothing exploding yet. */
export function showOf(world: World): Show {
  return { world, blasts: [] };
}

/** Has the game ended, and its last explosion faded? */
export function isFinished({ world, blasts }: Show): boolean {
  return isOver(world) && blasts.length === 0;
}

/** The game's handlers, with the explosions. */
export const showHandlers: Handlers<Show> = {
  name: handlers.name,
  tickRate: handlers.tickRate,
  toDraw: showDraw,
  onTick: (show) => showTick(show, worldTick),
  onKey: ({ world, blasts }, key) => ({ world: worldKey(world, key), blasts }),
  stopWhen: isFinished,
  lastPicture: showDraw,
  describe: ({ world }) => handlers.describe?.(world) ?? "",
  inspect: ({ world }) => inspect(world),
};

/** The show after `tick` has moved its world on. */
export function showTick({ world, blasts }: Show, tick: (world: World) => World): Show {
  const next = tick(world);
  const older = blasts.map((blast) => ({ ...blast, age: blast.age + 1 }));
  const burning = older.filter(({ age, duration }) => age < duration);
  return { world: next, blasts: [...burning, ...newBlasts(world, next)] };
}

function newBlasts(before: World, after: World): Blast[] {
  const blasts = destroyed(before, after).map(({ x, y, row }) => {
    return { x, y, color: speciesOf(row).color, reach: 46, duration: 30, age: 0 };
  });
  if (!lostLife(before, after)) return blasts;
  const { x, y } = before.ship;
  const flames = { x, y, color: "#ff9f43", reach: 70, duration: 50, age: 0 };
  return [...blasts, flames, { ...flames, color: "#4de3ff", reach: 120 }];
}

/** The picture of a show. */
export function showDraw({ world, blasts }: Show): Image {
  const isCalm = blasts.length > 0 && prefersCalm();
  return blasts.reduce((scene, blast) => drawBlast(blast, isCalm, scene), worldDraw(world));
}

/** Sparks fly out and fade, or for a player who wants `isCalm` pictures only fade. */
function drawBlast(blast: Blast, isCalm: boolean, scene: Image): Image {
  const left = 1 - blast.age / blast.duration;
  const spread = isCalm ? 0.5 : 1 - 0.8 * left ** 3;
  const opacity = Math.round(255 * Math.min(1, 1.6 * left));
  const large = square(2 * PIXEL, opacity, blast.color);
  const small = square(PIXEL, opacity, "#ffffff");
  let drawn = scene;
  for (let spark = 1; spark <= SPARKS; spark++) {
    const angle = spark * GOLDEN_ANGLE + blast.x + blast.reach;
    const distance = blast.reach * spread * Math.sqrt(spark / SPARKS);
    const x = Math.round(blast.x + distance * Math.cos(angle));
    const y = Math.round(blast.y + distance * Math.sin(angle));
    drawn = placeImage(spark % 3 === 0 ? small : large, x, y, drawn);
  }
  return drawn;
}
