/** Single Bézier curves, and the room that they take. */
import { type Box, boxAround } from "./box.ts";
import type { Ink, Path, Posn } from "./image.ts";
import { polar } from "./matrix.ts";
import { straightTo } from "./path.ts";

export interface CurveEnd extends Posn {
  readonly angle: number;
  readonly pull: number;
}

const SAMPLES = 64;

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

/** The box around the stroke of a `curvePath`. */
export function strokeBounds({ steps: [start, end], ink }: Path): Box {
  if (!start || !end?.controls) return boxAround([]);
  const [first, second] = end.controls;
  const points = Array.from({ length: SAMPLES + 1 }, (_, index) => ({
    x: bezier(index / SAMPLES, start.x, first.x, second.x, end.x),
    y: bezier(index / SAMPLES, start.y, first.y, second.y, end.y),
  }));
  const { left, top, right, bottom } = boxAround(points);
  const reach = (ink.kind === "pen" ? ink.width || 1 : 1) / 2;
  return { left: left - reach, top: top - reach, right: right + reach, bottom: bottom + reach };
}
