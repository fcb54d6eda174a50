/** The outline of a path or an ellipse, in the coordinates of the whole image. */

import type { Ellipse, Matrix, Path, Posn, Step } from "../image.ts";
import { NOISE } from "../size.ts";
import { fromUnitCircle } from "./bounds.ts";
import { type Box, boxAround } from "./box.ts";
import { apply, degrees, polar, properAngle, radians } from "./matrix.ts";
import { straightTo } from "./path.ts";

/**
 * An upright rectangle or ellipse is always a box or an oval, however it was made: those draw
 * fastest, and a canvas shades their edges a little differently from a path's.
 */
export type Figure = (Box & { readonly kind: "box" | "oval" }) | Trace;

export interface Trace {
  readonly kind: "trace";
  readonly steps: readonly Step[];
  readonly closed: boolean;
}

/** Whatever can follow a trace: a canvas, or a writer of SVG. */
export type Tracer = Pick<CanvasPath, "moveTo" | "lineTo" | "bezierCurveTo" | "closePath">;

/** Racket draws to 1/256 of a pixel. Doing so too hides floating-point noise from comparisons. */
export function onGrid(value: number): number {
  return Math.round(value * 256) / 256;
}

function gridPoint({ x, y }: Posn): Posn {
  return { x: onGrid(x), y: onGrid(y) };
}

/** A hairline outline runs through the centers of pixels, which keeps it sharp. */
function pixelCenter({ x, y }: Posn): Posn {
  return { x: Math.floor(x + NOISE) + 0.5, y: Math.floor(y + NOISE) + 0.5 };
}

function isUprightRectangle(steps: readonly Step[]): boolean {
  const [p, q, r, s] = steps;
  if (!p || !q || !r || !s || steps.length > 4 || steps.some((step) => step.controls)) return false;
  const startsLevel = p.y === q.y && q.x === r.x && r.y === s.y && s.x === p.x;
  return startsLevel || (p.x === q.x && q.y === r.y && r.x === s.x && s.y === p.y);
}

function precedes(one: Posn, other: Posn): boolean {
  return one.x < other.x || (one.x === other.x && one.y < other.y);
}

/**
 * A polygon's corners from its leftmost one, in a fixed direction. A canvas shades an outline by
 * the order of its edges, and a star that is turned onto itself must look the same.
 */
function inStandardOrder(steps: readonly Step[]): readonly Step[] {
  if (steps.some((step) => step.controls)) return steps;
  const start = steps.indexOf(
    steps.reduce((least, step) => (precedes(step, least) ? step : least)),
  );
  const rest = [...steps.slice(start + 1), ...steps.slice(0, start)];
  if (precedes(rest.at(-1) as Step, rest[0] as Step)) rest.reverse();
  return [steps[start] as Step, ...rest];
}

/** The figure of a closed path through `steps`, which are already in place. */
export function closedFigure(steps: readonly Step[]): Figure {
  if (!isUprightRectangle(steps))
    return { kind: "trace", steps: inStandardOrder(steps), closed: true };
  const { left, top, right, bottom } = boxAround(steps);
  return { kind: "box", left, top, right, bottom };
}

/** `steps`, moved by `matrix` and then onto the grid. */
export function placedSteps(steps: readonly Step[], matrix: Matrix, snap = gridPoint): Step[] {
  return steps.map((step) => {
    const { x, y } = snap(apply(matrix, step));
    if (!step.controls) return { x, y, controls: null };
    const [first, second] = step.controls;
    return { x, y, controls: [snap(apply(matrix, first)), snap(apply(matrix, second))] };
  });
}

/** The figure of `path` once `matrix` has moved it. */
export function pathFigure({ steps, closed, ink }: Path, matrix: Matrix): Figure {
  const placed = placedSteps(
    steps,
    matrix,
    closed && ink.kind === "hairline" ? pixelCenter : gridPoint,
  );
  // A pen's dashes and round corners depend on where its path starts, and which way it runs.
  const keepsOrder = ink.kind === "pen" && (ink.style !== "solid" || !isUprightRectangle(placed));
  return closed && !keepsOrder ? closedFigure(placed) : { kind: "trace", steps: placed, closed };
}

/** The arc of the unit circle from the right through `sweep` degrees, a quarter turn at a time. */
function arcSteps(sweep: number): Step[] {
  const steps = [straightTo(polar(1, 0))];
  for (let from = 0; from < sweep; from += 90) {
    const to = Math.min(from + 90, sweep);
    const reach = (4 / 3) * Math.tan(radians(to - from) / 4);
    const [start, end] = [polar(1, from), polar(1, to)];
    const controls: [Posn, Posn] = [
      { x: start.x + reach * start.y, y: start.y - reach * start.x },
      { x: end.x - reach * end.y, y: end.y + reach * end.x },
    ];
    steps.push({ x: end.x, y: end.y, controls });
  }
  return steps;
}

/** The figure of `ellipse` once `matrix` has moved it. */
export function ellipseFigure(ellipse: Ellipse, matrix: Matrix): Figure {
  const { sweep, ink } = ellipse;
  const snap = ink.kind === "hairline" ? pixelCenter : gridPoint;
  const placed = fromUnitCircle(ellipse, matrix);
  const { a, b, c, d, e, f } = placed;
  const isUpright = Math.abs(a * b + c * d) < NOISE * (a * a + c * c);
  if (sweep < 360) {
    const steps = [straightTo({ x: 0, y: 0 }), ...arcSteps(sweep)];
    return { kind: "trace", steps: placedSteps(steps, placed, snap), closed: true };
  }
  if (!isUpright)
    return { kind: "trace", steps: placedSteps(arcSteps(360), placed, snap), closed: true };
  const [across, down] = [Math.sqrt(a * a + c * c), Math.sqrt(b * b + d * d)];
  const { x: left, y: top } = snap({ x: e - across, y: f - down });
  const { x: right, y: bottom } = snap({ x: e + across, y: f + down });
  return { kind: "oval", left, top, right, bottom };
}

/** An ellipse by its axes, which are turned by `angle` degrees. */
export interface PlacedEllipse extends Posn {
  readonly radiusX: number;
  readonly radiusY: number;
  readonly angle: number;
  readonly sweep: number;
}

function withoutNoise(value: number): number {
  return Math.round(value * 2 ** 24) / 2 ** 24;
}

/**
 * `ellipse` once `matrix` has moved it, in one form however it got there: a whole ellipse is turned
 * by less than a right angle, and a circle not at all. A stretched slice has no such form.
 */
export function placedEllipse(ellipse: Ellipse, matrix: Matrix): PlacedEllipse | undefined {
  const { sweep } = ellipse;
  const { a, b, c, d, e, f } = fromUnitCircle(ellipse, matrix);
  const [across, down, slant] = [a * a + c * c, b * b + d * d, a * b + c * d];
  const isUpright = Math.abs(slant) < NOISE * (across + down);
  let [radiusX, radiusY, angle] = [Math.sqrt(across), Math.sqrt(down), 0];
  if (sweep < 360) {
    if (!isUpright || Math.abs(radiusX - radiusY) > NOISE) return undefined;
    angle = properAngle(degrees(Math.atan2(-b, a)) - (a * d < b * c ? sweep : 0));
  } else if (!isUpright) {
    const spread = Math.hypot(across - down, 2 * slant);
    radiusX = Math.sqrt((across + down + spread) / 2);
    radiusY = Math.abs(a * d - b * c) / radiusX;
    angle = degrees(Math.atan2(-2 * slant, across - down)) / 2;
    if (angle < 0) [radiusX, radiusY, angle] = [radiusY, radiusX, angle + 90];
  }
  return {
    x: withoutNoise(e),
    y: withoutNoise(f),
    radiusX: withoutNoise(radiusX),
    radiusY: withoutNoise(radiusY),
    angle: withoutNoise(angle) % 360,
    sweep,
  };
}

/** Leads `tracer` along `trace`. */
export function follow({ steps, closed }: Trace, tracer: Tracer): void {
  const [first] = steps;
  if (!first) return;
  tracer.moveTo(first.x, first.y);
  const rest = first.controls ? [...steps.slice(1), first] : steps.slice(1);
  for (const { x, y, controls } of rest) {
    if (controls)
      tracer.bezierCurveTo(controls[0].x, controls[0].y, controls[1].x, controls[1].y, x, y);
    else tracer.lineTo(x, y);
  }
  if (closed) tracer.closePath();
}
