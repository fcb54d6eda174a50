/**
 * posn/image against 2htdp/image, on frames of 50 sprites.
 *
 * Each side builds its frames anew for every job, and counts its own processor time.
 */
import { execFileSync } from "node:child_process";
import { setImmediate } from "node:timers/promises";
import {
  circle,
  emptyScene,
  freeze,
  type Image,
  imageEqual,
  imageWidth,
  overlay,
  type Posn,
  placeImage,
  rectangle,
  square,
  triangle,
} from "../../src/image/index.ts";
import { atLeast, type Table, times } from "../table.ts";
import { leastCpu } from "../timing.ts";

const TARGET = 10;
const FRAMES = 50;
/** The best round counts. The first few are mostly V8's compiler. */
const ROUNDS = 8;

const INVADER = overlay(circle(6, "solid", "white"), rectangle(30, 20, "solid", "red"));
const BULLET = circle(3, "solid", "black");
const SHIP = triangle(30, "solid", "blue");
const INVADERS = Array.from({ length: 36 }, (_, i) => ({
  x: 50 + 50 * (i % 9),
  y: 40 + 40 * Math.floor(i / 9),
}));

function placeAll(image: Image, posns: readonly Posn[], scene: Image): Image {
  return posns.reduceRight((below, { x, y }) => placeImage(image, x, y, below), scene);
}

function draw(tick: number, invaders = INVADERS, ground = emptyScene(500, 500)): Image {
  const bullets = Array.from({ length: 13 }, (_, i) => ({
    x: 20 + 37 * i,
    y: (5 * tick + 41 * i) % 500,
  }));
  const scene = placeAll(BULLET, bullets, placeAll(INVADER, invaders, ground));
  return placeImage(SHIP, (3 * tick) % 500, 470, scene);
}

const RACKET_FRAMES = `
(require 2htdp/image)
(define INVADER (overlay (circle 6 "solid" "white") (rectangle 30 20 "solid" "red")))
(define BULLET (circle 3 "solid" "black"))
(define SHIP (triangle 30 "solid" "blue"))
(define INVADERS (build-list 36 (λ (i) (cons (+ 50 (* 50 (modulo i 9))) (+ 40 (* 40 (quotient i 9)))))))
(define (place-all image posns scene)
  (foldr (λ (p below) (place-image image (car p) (cdr p) below)) scene posns))
(define (draw tick [invaders INVADERS] [ground (empty-scene 500 500)])
  (define bullets (build-list 13 (λ (i) (cons (+ 20 (* 37 i)) (modulo (+ (* 5 tick) (* 41 i)) 500)))))
  (place-image SHIP (modulo (* 3 tick) 500) 470
               (place-all BULLET bullets (place-all INVADER invaders ground))))
(define (report job)
  (displayln
   (apply min (for/list ([round ${ROUNDS}])
                (define start (current-process-milliseconds))
                (for ([tick ${FRAMES}]) (unless (job tick) (error "wrong answer")))
                (- (current-process-milliseconds) start)))))`;

/** The same question in both languages. Its answer must be true for every tick. */
interface Job {
  readonly name: string;
  readonly ours: (tick: number) => boolean;
  readonly racket: string;
}

const JOBS: readonly Job[] = [
  {
    name: "build, paint and keep the pixels",
    ours: (tick) => imageWidth(freeze(draw(tick))) === 500,
    racket: "(= (image-width (freeze (draw tick))) 500)",
  },
  {
    name: "compare: built alike",
    ours: (tick) => imageEqual(draw(tick), draw(tick)),
    racket: "(equal? (draw tick) (draw tick))",
  },
  {
    name: "compare: sprites in another order",
    ours: (tick) => imageEqual(draw(tick), draw(tick, INVADERS.toReversed())),
    racket: "(equal? (draw tick) (draw tick (reverse INVADERS)))",
  },
  {
    name: "compare: different frames",
    ours: (tick) => !imageEqual(draw(tick), draw(tick + 1)),
    racket: "(not (equal? (draw tick) (draw (+ tick 1))))",
  },
  {
    name: "compare: every pixel",
    ours: (tick) =>
      imageEqual(
        draw(tick),
        draw(tick, INVADERS, overlay(emptyScene(500, 500), square(500, "solid", "red"))),
      ),
    racket: `(equal? (draw tick) (draw tick INVADERS (overlay (empty-scene 500 500) (square 500 "solid" "red"))))`,
  },
];

async function everyFrame({ name, ours }: Job): Promise<void> {
  for (let tick = 0; tick < FRAMES; tick++) {
    if (!ours(tick)) throw new Error(`wrong answer: ${name}`);
    // As between a game's frames: the canvas frees its pixels only when the event loop turns.
    await setImmediate();
  }
}

export async function image(): Promise<Table[]> {
  const reports = JOBS.map(({ racket }) => `(report (λ (tick) ${racket}))`);
  const program = [RACKET_FRAMES, ...reports].join("\n");
  const lines = execFileSync("racket", ["-e", program], { encoding: "utf8" }).split("\n");
  const rows = [];
  for (const [index, job] of JOBS.entries()) {
    const [ours, theirs] = [await leastCpu(ROUNDS, () => everyFrame(job)), Number(lines[index])];
    rows.push({
      Work: job.name,
      "posn CPU, ms": ours / FRAMES,
      "Racket CPU, ms": theirs / FRAMES,
      Faster: times(theirs / ours),
      Target: atLeast(TARGET, theirs / ours),
    });
  }
  return [{ title: "One frame of 50 sprites, against 2htdp/image", rows }];
}
