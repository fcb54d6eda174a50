/** Paths through corners, which may be pulled into curves. */

import { checkArray, checkNumbers, checkPosn, reject } from "../check.ts";
import { boxed, type Image, type Ink, type Path, type Posn, type Step } from "../image.ts";
import { boxAround } from "./box.ts";
import { apply, moved, rotation } from "./matrix.ts";

/** A corner that bends its edges. Each pull is a fraction of that edge's length. */
export interface PulledPoint extends Posn {
  /** For the edge that arrives here. */
  readonly lpull: number;
  readonly langle: number;
  /** For the edge that leaves. */
  readonly rpull: number;
  readonly rangle: number;
}

export type Corner = Posn | PulledPoint;

/** A polygon's corner at (x, y) whose edges arrive and leave at an angle, in degrees. */
export function pulledPoint(
  lpull: number,
  langle: number,
  x: number,
  y: number,
  rpull: number,
  rangle: number,
): PulledPoint {
  const point = { lpull, langle, x, y, rpull, rangle };
  checkNumbers("pulledPoint", point);
  return point;
}

/** Throws unless `who` was given the corners of a polygon. */
export function checkCorners(who: string, points: readonly Corner[]): void {
  checkArray(who, "points", points);
  if (points.length < 3) reject(who, "points", "an array of at least three points", points);
  for (const point of points) checkPosn(who, "each point", point);
}

/** The step that goes straight to `point`. */
export function straightTo({ x, y }: Posn): Step {
  return { x, y, controls: null };
}

function controlPoint(from: Posn, toward: Posn, pull: number, angle: number): Posn {
  const turned = apply(rotation(-angle), { x: toward.x - from.x, y: toward.y - from.y });
  return { x: from.x + pull * turned.x, y: from.y + pull * turned.y };
}

function edge(from: Corner, to: Corner): Step {
  const { rpull = 0, rangle = 0 }: Partial<PulledPoint> = from;
  const { lpull = 0, langle = 0 }: Partial<PulledPoint> = to;
  if (rpull === 0 && lpull === 0) return straightTo(to);
  const leaving = controlPoint(from, to, rpull, rangle);
  const arriving = controlPoint(to, from, lpull, langle);
  return { x: to.x, y: to.y, controls: [leaving, arriving] };
}

/** The closed path through `points`. Its first step is the edge from the last point. */
export function closedPath(points: readonly Corner[], ink: Ink): Path {
  const steps = points.map((point, index) => edge(points.at(index - 1) ?? point, point));
  return { kind: "path", steps, closed: true, ink };
}

/** The polygon through `points`, in a box that just holds them. */
export function polygonImage(points: readonly Corner[], ink: Ink): Image {
  const { left, top, right, bottom } = boxAround(points);
  return boxed(right - left, bottom - top, moved(closedPath(points, ink), -left, -top));
}
