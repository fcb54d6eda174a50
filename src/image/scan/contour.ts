/** Figures as straight edges. Coordinates in this folder count 256ths of a pixel, as Racket's do. */
import type { Figure } from "../geometry/figure.ts";
import { straightTo } from "../geometry/path.ts";
import type { Posn, Step } from "../image.ts";

/** The units in one pixel. */
export const UNIT = 256;

/** How far a straight edge may stray from the curve that it stands for. */
export const TOLERANCE = UNIT / 10;

/** The corners of a closed polygon. */
export type Contour = readonly Posn[];

/** A path whose first step is only where it starts. */
export interface Route {
  readonly steps: readonly Step[];
  readonly closed: boolean;
}

function inUnits({ x, y }: Posn): Posn {
  return { x: Math.round(x * UNIT), y: Math.round(y * UNIT) };
}

/** The route along steps that are given in pixels. */
export function routeThrough(steps: readonly Step[], closed: boolean): Route {
  const inside = steps.map(
    ({ x, y, controls }): Step => ({
      x: Math.round(x * UNIT),
      y: Math.round(y * UNIT),
      controls: controls && [inUnits(controls[0]), inUnits(controls[1])],
    }),
  );
  if (inside[0]?.controls) inside.push(inside[0]);
  return { steps: inside, closed };
}

/** The route around a box or along a trace. */
export function routeOf(figure: Figure): Route {
  if (figure.kind === "trace") return routeThrough(figure.steps, figure.closed);
  const { left, top, right, bottom } = figure;
  const corners = [
    { x: left, y: top },
    { x: right, y: top },
    { x: right, y: bottom },
    { x: left, y: bottom },
  ];
  return routeThrough(corners.map(straightTo), true);
}

export function samePoint(one: Posn, other: Posn): boolean {
  return one.x === other.x && one.y === other.y;
}

/** The vector from one point to another. */
export function between(from: Posn, to: Posn): Posn {
  return { x: to.x - from.x, y: to.y - from.y };
}

/** Positive if `other` points clockwise of `one`, on a page whose y grows downward. */
export function cross(one: Posn, other: Posn): number {
  return one.x * other.y - one.y * other.x;
}

function halfway(from: Posn, to: Posn): Posn {
  return { x: Math.floor((from.x + to.x) / 2), y: Math.floor((from.y + to.y) / 2) };
}

function isNearSegment(point: Posn, from: Posn, to: Posn): boolean {
  const [dx, dy, x, y] = [to.x - from.x, to.y - from.y, point.x - from.x, point.y - from.y];
  const along = Math.min(Math.max((x * dx + y * dy) / (dx * dx + dy * dy || 1), 0), 1);
  return (x - along * dx) ** 2 + (y - along * dy) ** 2 < TOLERANCE ** 2;
}

/** Halving a curve more often than this gains nothing, and a vast one would never be done. */
const MOST_HALVINGS = 12;

/** Halves a Bézier curve until each piece is straight enough, and visits where each one starts. */
export function forEachPiece(
  a: Posn,
  b: Posn,
  c: Posn,
  d: Posn,
  visit: (start: Posn, toward: Posn) => void,
  halvings = 0,
): void {
  if (halvings === MOST_HALVINGS || (isNearSegment(b, a, d) && isNearSegment(c, a, d))) {
    visit(a, b);
    return;
  }
  const [ab, bc, cd] = [halfway(a, b), halfway(b, c), halfway(c, d)];
  const [abc, bcd] = [halfway(ab, bc), halfway(bc, cd)];
  const middle = halfway(abc, bcd);
  forEachPiece(a, ab, abc, middle, visit, halvings + 1);
  forEachPiece(middle, bcd, cd, d, visit, halvings + 1);
}

/** The corners along `route`, with its curves made straight. */
export function flattened({ steps }: Route): Contour {
  const points: Posn[] = [];
  let from: Posn | undefined;
  for (const step of steps) {
    if (from && step.controls) {
      points.pop();
      forEachPiece(from, step.controls[0], step.controls[1], step, (start) => points.push(start));
    }
    from = { x: step.x, y: step.y };
    points.push(from);
  }
  return points;
}

/** The part of `contour` inside `window`, which is convex and runs clockwise. */
export function clipped(contour: Contour, window: Contour): Contour {
  let points = contour;
  for (const [index, corner] of window.entries()) {
    const side = between(window.at(index - 1) as Posn, corner);
    // Allow for rounding, which can move a point on the edge to just outside it.
    const slack = Math.hypot(side.x, side.y);
    const depth = ({ x, y }: Posn): number => side.x * (y - corner.y) - side.y * (x - corner.x);
    if (points.every((point) => depth(point) >= -slack)) continue;
    const kept: Posn[] = [];
    let from = points.at(-1) as Posn;
    for (const to of points) {
      const [before, after] = [depth(from), depth(to)];
      if (before < 0 !== after < 0) {
        const part = before / (before - after);
        kept.push({
          x: from.x + part * (to.x - from.x),
          y: from.y + part * (to.y - from.y),
        });
      }
      if (after >= 0) kept.push(to);
      from = to;
    }
    points = kept;
  }
  return points;
}
