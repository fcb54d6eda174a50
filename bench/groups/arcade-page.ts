/** The part of arcade.ts that runs in the browser. */
import { bigBang } from "../../src/browser/world.ts";
import type { Image } from "../../src/image/index.ts";
import { Painter } from "../../src/image/render/painter.ts";
import { type Bullet, bulletsDraw, bulletsMove } from "../../src/programs/bullets/index.ts";
import { pilotTick } from "../../src/programs/invaders/index.ts";
import { Random } from "../../src/random/index.ts";
import { demoAt } from "../../src/web/invaders/demo.ts";
import { showDraw, showTick } from "../../src/web/invaders/show.ts";
import { toyDraw } from "../../src/web/simon/draw.ts";
import { newToy, toyTick } from "../../src/web/simon/toy.ts";

export type Game = "Invaders" | "Simon" | "2,000 bullets";

const BULLETS = 2000;
const FRAMES = 300;
const BULLET_TICKS = 400;
/** Twice the display's rate, so that each of its frames has a new picture to paint. */
const TICK_RATE = 1 / 120;

/** The median milliseconds to tick, draw, and paint down to the pixels, of frames that change. */
export function frameTime(game: Game): number {
  switch (game) {
    case "Invaders":
      return timeWorld(demoAt(0), (show) => showTick(show, pilotTick), showDraw);
    case "Simon":
      return timeWorld(
        newToy({ variant: "simple", size: FRAMES, timed: true }, 1),
        toyTick,
        toyDraw,
      );
    case "2,000 bullets":
      return timeWorld(bulletsOnCanvas(), bulletsMove, bulletsDraw);
  }
}

function timeWorld<W>(first: W, tick: (world: W) => W, draw: (world: W) => Image): number {
  const { width, height } = draw(first);
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  const painter = new Painter(context);
  const times: number[] = [];
  let world = first;
  while (times.length < FRAMES) {
    const start = performance.now();
    world = tick(world);
    const hasChanged = painter.show(draw(world), 1, 1);
    // A canvas only queues its drawing until a pixel is asked for.
    context.getImageData(0, 0, 1, 1);
    if (hasChanged) times.push(performance.now() - start);
  }
  return times.sort((a, b) => a - b)[FRAMES / 2] ?? Number.NaN;
}

/** How many different pictures a second the viewer shows of the bullets. */
export async function bulletsFrameRate(): Promise<number> {
  const bullets = bulletsOnCanvas();
  const painted = new Set<number>();
  const start = performance.now();
  await bigBang<readonly Bullet[]>(
    bullets,
    { toDraw: bulletsDraw, onTick: bulletsMove, tickRate: TICK_RATE, tickLimit: BULLET_TICKS },
    {
      effects: (_, { ticks }) => {
        painted.add(ticks);
        return false;
      },
    },
  );
  return (1000 * painted.size) / (performance.now() - start);
}

/** Bullets that stay on the canvas while they are timed, so that every one must be painted. */
function bulletsOnCanvas(): Bullet[] {
  const random = new Random(1);
  return Array.from({ length: BULLETS }, (): Bullet => {
    const direction = random.pick(["left", "right"] as const);
    const x = (direction === "left" ? BULLET_TICKS : 0) + random.below(800 - BULLET_TICKS);
    return {
      location: { x, y: random.below(500) },
      radius: 2 + random.below(5),
      direction,
      speed: 1,
    };
  });
}
