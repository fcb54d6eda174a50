/** Single Bézier curves, and the room that they take. */
import { type Box, boxAround, NOWHERE } from "./box.ts";
import type { Ink, Path, Posn } from "./image.ts";
import { polar } from "./matrix.ts";
import { straightTo } from "./path.ts";
import { type Stroke, strokeOf } from "./stroke.ts";

export interface CurveEnd extends Posn {
  readonly angle: number;
  readonly pull: number;
}

const SAMPLES = 64;
/** A step along a curve that is short enough to give its direction. */
const INSTANT = 1e-4;

/** The curve that leaves `start` and reaches `end`, each at its own angle. */
export function curvePath(start: CurveEnd, end: CurveEnd, ink: Ink): Path {
  const chord = Math.hypot(end.x - start.x, end.y - start.y);
  const leaving = polar(start.pull * chord, start.angle);
  const arriving = polar(end.pull * chord, end.angle);
  const controls: [Posn, Posn] = [
    { x: start.x + leaving.x, y: start.y + leaving.y },
    { x: end.x - arriving.x, y: end.y - arriving.y },
  ];
  return {
    kind: "path",
    steps: [straightTo(start), { x: end.x, y: end.y, controls }],
    closed: false,
    ink,
  };
}

function bezier(t: number, from: number, first: number, second: number, to: number): number {
  const s = 1 - t;
  return s ** 3 * from + 3 * s * s * t * first + 3 * s * t * t * second + t ** 3 * to;
}

/** The points `reach` away from `point`, on either side of a line that heads from `from` to `to`. */
function flanks(point: Posn, from: Posn, to: Posn, reach: number): Posn[] {
  const { x, y } = heading(from, to, reach);
  return [
    { x: point.x - y, y: point.y + x },
    { x: point.x + y, y: point.y - x },
  ];
}

function heading(from: Posn, to: Posn, length: number): Posn {
  const distance = Math.hypot(to.x - from.x, to.y - from.y) || 1;
  return { x: (length * (to.x - from.x)) / distance, y: (length * (to.y - from.y)) / distance };
}

/** The outermost points of the cap on a stroke that comes from `from` and stops at `end`. */
function capPoints(from: Posn, end: Posn, { width, cap }: Stroke): Posn[] {
  const reach = width / 2;
  const beyond = heading(from, end, cap === "square" ? reach : 0);
  const edge = flanks({ x: end.x + beyond.x, y: end.y + beyond.y }, from, end, reach);
  if (cap !== "round") return edge;
  // Racket's round pen is a polygon that comes within a tenth of a pixel of a circle.
  const sides = 2 * Math.ceil(Math.PI / Math.acos(1 - Math.min(0.1 / reach, 1)));
  const rim = Array.from({ length: sides }, (_, index) => polar(reach, (360 * index) / sides));
  const ahead = rim.filter(({ x, y }) => x * (end.x - from.x) + y * (end.y - from.y) > 0);
  return [...edge, ...ahead.map(({ x, y }) => ({ x: end.x + x, y: end.y + y }))];
}

/** The box around the stroke of a `curvePath`. */
export function strokeBounds({ steps: [start, end], ink }: Path): Box {
  if (!start || !end?.controls) return NOWHERE;
  const [first, second] = end.controls;
  const stroke = strokeOf(ink);
  const at = (t: number): Posn => ({
    x: bezier(t, start.x, first.x, second.x, end.x),
    y: bezier(t, start.y, first.y, second.y, end.y),
  });
  const points = [
    ...capPoints(at(INSTANT), start, stroke),
    ...capPoints(at(1 - INSTANT), end, stroke),
  ];
  for (let sample = 1; sample < SAMPLES; sample++) {
    const t = sample / SAMPLES;
    points.push(...flanks(at(t), at(t), at(t + INSTANT), stroke.width / 2));
  }
  return boxAround(points);
}
