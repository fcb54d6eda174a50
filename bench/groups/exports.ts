/** How the TypeScript exports grow with their input, in processor time within this process. */
import { strict as assert } from "node:assert";
import * as images from "../../src/image/index.ts";
import { bulletsDraw, bulletsMove } from "../../src/programs/bullets/index.ts";
import * as trees from "../../src/programs/ibst/index.ts";
import { initialWorld, pilotTick, worldDraw } from "../../src/programs/invaders/index.ts";
import { countOccurrences, countSymbols, swapSymbols } from "../../src/programs/llos/index.ts";
import { FullSimon, type Press, SimpleSimon, simpleSimon } from "../../src/programs/simon/index.ts";
import { Random } from "../../src/random/index.ts";
import { feed, ticks } from "../../src/world/index.ts";
import { growthTable, type Job } from "../growth.ts";
import type { Table } from "../table.ts";
import { leastCpu } from "../timing.ts";

const ROUNDS = 7;

/** `work` gives whether its answer is right. */
function job(name: string, size: Job["size"], work: (size: number) => boolean): Job {
  const time = (n: number): Promise<number> =>
    leastCpu(ROUNDS, () => assert.ok(work(n), `a wrong answer from ${name}`));
  return { name, size, time };
}

function upTo(size: number): number[] {
  return Array.from({ length: size }, (_, index) => index);
}

function playSimple(size: number): boolean {
  const simon = new SimpleSimon(1);
  for (const color of simon.start(size)) simon.press(color);
  const [sequence, first] = simpleSimon(size, 1);
  const end = sequence.reduce<ReturnType<Press>>((press, color) => (press as Press)(color), first);
  return simon.score() === size && Array.isArray(end) && end[1] === size;
}

/** A full game of size n takes n(n + 1)/2 presses. */
function playFull(presses: number): boolean {
  const size = Math.floor(Math.sqrt(2 * presses));
  const simon = new FullSimon(1);
  let reply: ReturnType<FullSimon["press"]> = simon.start(size);
  while (Array.isArray(reply)) for (const color of reply) reply = simon.press(color);
  return reply === "win";
}

function useLists(size: number): boolean {
  const llos = upTo(size / 4).map(() => ["a", "b", "a", "c"]);
  return (
    countSymbols(llos) === size && countOccurrences(swapSymbols(llos, "a", "b"), "b") === size / 2
  );
}

function useTree(size: number): boolean {
  const random = new Random(1);
  const keys = upTo(size).map(() => random.below(2 ** 30));
  const tree = keys.reduce(trees.ibstAdd, trees.emptyIbst);
  const orders = [trees.ibstInorder, trees.ibstPreorder, trees.ibstPostorder];
  const count = trees.ibstSize(trees.ibstFrom(keys));
  return (
    trees.isIbst(tree) &&
    orders.every((order) => order(tree).length === count) &&
    keys.every((key) => trees.ibstContains(tree, key)) &&
    keys.reduce(trees.ibstRemove, tree) === trees.emptyIbst
  );
}

function sceneOf(size: number): images.Image {
  const bullets = upTo(size).map((n) => ({
    location: { x: (7 * n) % 800, y: 10 + (n % 480) },
    radius: 3,
    direction: "up" as const,
    speed: 1,
  }));
  return bulletsDraw(bulletsMove(bullets));
}

function playInvaders(size: number): boolean {
  let world = initialWorld({ seed: 1 });
  return upTo(size).every((tick) => {
    world = tick % 100 === 0 ? initialWorld({ seed: tick }) : pilotTick(world);
    return images.imageWidth(worldDraw(world)) === 800;
  });
}

function lineUp(size: number): boolean {
  const dot = images.square(2, "solid", "red");
  const row = upTo(size).reduce((left) => images.beside(left, dot), images.emptyImage);
  return images.imageWidth(images.scale(2, images.flipHorizontal(row))) === 4 * size;
}

function count(size: number): boolean {
  const handlers = { toDraw: () => images.emptyImage, onTick: (n: number) => n + 1 };
  return feed<number>(0, handlers, ticks(size)) === size;
}

const JOBS: readonly Job[] = [
  job("`posn/simon`: both simple games", [10_000, "presses"], playSimple),
  job("`posn/simon`: the full game", [10_000, "presses"], playFull),
  job("`posn/llos`: count and swap", [100_000, "symbols"], useLists),
  job("`posn/ibst`: add, walk, find and remove", [5000, "keys"], useTree),
  job(
    "`posn/bullets`: move and draw",
    [2000, "bullets"],
    (n) => images.imageWidth(sceneOf(n)) === 800,
  ),
  job("`posn/invaders`: tick and draw", [300, "ticks"], playInvaders),
  job("`posn/image`: line up, flip and scale", [2000, "shapes"], lineUp),
  job("`posn/image`: compare", [2000, "shapes"], (n) => images.imageEqual(sceneOf(n), sceneOf(n))),
  job("`posn/image`: SVG", [500, "shapes"], (n) => images.toSvg(sceneOf(n)).length > 20 * n),
  job(
    "`posn/image`: paint",
    [500, "shapes"],
    (n) => images.imageWidth(images.freeze(sceneOf(n))) === 800,
  ),
  job("`posn/world`: feed events", [20_000, "ticks"], count),
];

export async function typescriptExports(): Promise<Table[]> {
  return [await growthTable("Growth of the TypeScript exports", JOBS)];
}
