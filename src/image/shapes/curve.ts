/** Single Bézier curves, and the room that they take. */
import { type Box, boxAround, NOWHERE } from "../geometry/box.ts";
import { polar } from "../geometry/matrix.ts";
import { straightTo } from "../geometry/path.ts";
import type { Ink, Path, Posn } from "../image.ts";
import { type Stroke, strokeOf } from "../style/stroke.ts";

export interface CurveEnd extends Posn {
  readonly angle: number;
  readonly pull: number;
}

type Bezier = readonly [start: Posn, first: Posn, second: Posn, end: Posn];

/** Racket draws a curve, and the rim of a round pen, as straight pieces that stray this far. */
const TOLERANCE = 0.1;
const MOST_HALVINGS = 12;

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

function midpoint(one: Posn, other: Posn): Posn {
  return { x: (one.x + other.x) / 2, y: (one.y + other.y) / 2 };
}

function distanceToSegment(point: Posn, from: Posn, to: Posn): number {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const along = ((point.x - from.x) * dx + (point.y - from.y) * dy) / (dx * dx + dy * dy || 1);
  const share = Math.min(Math.max(along, 0), 1);
  return Math.hypot(from.x + share * dx - point.x, from.y + share * dy - point.y);
}

/** `curve`, halved again and again until each piece is nearly straight. */
function pieces(curve: Bezier, halvings = 0): Bezier[] {
  const [start, first, second, end] = curve;
  const isStraight = [first, second].every(
    (control) => distanceToSegment(control, start, end) < TOLERANCE,
  );
  if (isStraight || halvings === MOST_HALVINGS) return [curve];
  const [early, between, late] = [
    midpoint(start, first),
    midpoint(first, second),
    midpoint(second, end),
  ];
  const [before, after] = [midpoint(early, between), midpoint(between, late)];
  const middle = midpoint(before, after);
  const halves: Bezier[] = [
    [start, early, before, middle],
    [middle, after, late, end],
  ];
  return halves.flatMap((half) => pieces(half, halvings + 1));
}

/** The point that `curve` first heads for. With no pull, its first control is its start. */
function aimOf([start, ...others]: Bezier): Posn {
  return others.find(({ x, y }) => x !== start.x || y !== start.y) ?? start;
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
  const sides = 2 * Math.ceil(Math.PI / Math.acos(1 - Math.min(TOLERANCE / reach, 1)));
  const rim = Array.from({ length: sides }, (_, index) => polar(reach, (360 * index) / sides));
  const ahead = rim.filter(({ x, y }) => x * (end.x - from.x) + y * (end.y - from.y) > 0);
  return [...edge, ...ahead.map(({ x, y }) => ({ x: end.x + x, y: end.y + y }))];
}

/** The box around the stroke of a `curvePath`. */
export function strokeBounds({ steps: [start, end], ink }: Path): Box {
  if (!start || !end?.controls) return NOWHERE;
  const [first, second] = end.controls;
  const stroke = strokeOf(ink);
  const curve: Bezier = [start, first, second, end];
  return boxAround([
    ...capPoints(aimOf(curve), start, stroke),
    ...pieces(curve).flatMap((piece) => flanks(piece[0], piece[0], aimOf(piece), stroke.width / 2)),
    ...capPoints(aimOf([end, second, first, start]), end, stroke),
  ]);
}
