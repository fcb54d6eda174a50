/** The polygon that a pen covers along a route, with its corners where Cairo puts them. */
import type { Posn } from "../image.ts";
import type { Stroke } from "../style/stroke.ts";
import {
  between,
  type Contour,
  cross,
  forEachPiece,
  type Route,
  samePoint,
  TOLERANCE,
  UNIT,
} from "./contour.ts";

/** A sharper corner, whose miter would be this many times the pen's width, is beveled. */
const MITER_LIMIT = 10;

/** The pen at one point. `heading` has any length, and `unit` is the same direction. */
interface Stance {
  readonly at: Posn;
  readonly heading: Posn;
  readonly unit: Posn;
}

/** The pen's left and right. The left is the outside of a clockwise turn. */
type Side = -1 | 1;
const SIDES: readonly Side[] = [-1, 1];

function stance(at: Posn, heading: Posn): Stance {
  const length = Math.sqrt(heading.x ** 2 + heading.y ** 2);
  return { at, heading, unit: { x: heading.x / length, y: heading.y / length } };
}

function reversed({ at, heading }: Stance): Stance {
  return stance(at, { x: -heading.x, y: -heading.y });
}

function dot(one: Posn, other: Posn): number {
  return one.x * other.x + one.y * other.y;
}

function outsideOf(from: Stance, to: Stance): Side {
  return cross(from.heading, to.heading) > 0 ? -1 : 1;
}

/** The corners of a round pen's tip, clockwise. */
function tipOf(radius: number): Posn[] {
  const needed = radius > TOLERANCE ? Math.PI / Math.acos(1 - TOLERANCE / radius) : 2;
  const count = 2 * Math.min(Math.max(Math.ceil(needed), 2), 2000);
  return Array.from({ length: count }, (_, index) => ({
    x: Math.round(radius * Math.cos((2 * Math.PI * index) / count)),
    y: Math.round(radius * Math.sin((2 * Math.PI * index) / count)),
  }));
}

class Outliner {
  private readonly left: Posn[] = [];
  private readonly right: Posn[] = [];
  private readonly radius: number;
  /** The cosine of the widest turn whose rounding would not show. */
  private readonly slightTurn: number;
  private tip: readonly Posn[] | undefined;
  private first: Stance | undefined;
  private last: Stance | undefined;

  constructor(private readonly stroke: Stroke) {
    this.radius = (stroke.width * UNIT) / 2;
    this.slightTurn = 2 * (1 - TOLERANCE / this.radius) ** 2 - 1;
  }

  private points(side: Side): Posn[] {
    return side < 0 ? this.left : this.right;
  }

  private beside({ at, unit }: Stance, side: Side): Posn {
    const [x, y] = [Math.round(-unit.y * this.radius), Math.round(unit.x * this.radius)];
    return { x: at.x + side * x, y: at.y + side * y };
  }

  private stand(next: Stance): void {
    for (const side of SIDES) this.points(side).push(this.beside(next, side));
    this.first ??= next;
    this.last = next;
  }

  /** The corners of the tip that come to the outside while the pen turns on the spot. */
  private fan({ at, heading }: Stance, to: Posn, side: Side): Posn[] {
    this.tip ??= tipOf(this.radius);
    const tip = side < 0 ? this.tip : this.tip.toReversed();
    const corner = (index: number): Posn => tip[index % tip.length] as Posn;
    const edgeTo = (index: number): Posn => between(corner(index + tip.length - 1), corner(index));
    const isAhead = (edge: Posn, of: Posn): boolean => side * cross(edge, of) > 0;
    const start = tip.findIndex(
      (_, index) => isAhead(heading, edgeTo(index)) && !isAhead(heading, edgeTo(index + 1)),
    );
    const fan: Posn[] = [];
    if (start < 0 || isAhead(edgeTo(start + 1), to)) return fan;
    for (let index = start; index <= start + tip.length / 2 + 1; index++) {
      if (index > start && isAhead(edgeTo(index), to)) break;
      fan.push({ x: at.x + corner(index).x, y: at.y + corner(index).y });
    }
    // On a clockwise turn, Cairo leaves out the corners nearest to the pen's two sides.
    return side < 0 ? fan.slice(1, -1) : fan;
  }

  private miter(from: Stance, to: Stance, side: Side): Posn | undefined {
    if (MITER_LIMIT ** 2 * (1 + dot(from.unit, to.unit)) < 2) return undefined;
    const [start, end] = [this.beside(from, side), this.beside(to, side)];
    const along = cross(between(start, end), to.unit) / cross(from.unit, to.unit);
    const point = { x: start.x + along * from.unit.x, y: start.y + along * from.unit.y };
    const turnTo = (each: Posn): number =>
      Math.sign(cross(between(to.at, each), between(to.at, point)));
    if (!Number.isFinite(along) || turnTo(start) === turnTo(end)) return undefined;
    return { x: Math.round(point.x), y: Math.round(point.y) };
  }

  /** Turns the pen on the spot. `isLast` says that this joins a route's end to its start. */
  private turn(to: Stance, isLast = false): void {
    const from = this.last;
    if (!from) {
      this.stand(to);
      return;
    }
    const side = outsideOf(from, to);
    const outer = this.points(side);
    this.points(-side as Side).push(to.at, this.beside(to, -side as Side));
    this.last = to;
    if (samePoint(this.beside(from, side), this.beside(to, side))) return;
    const { join } = this.stroke;
    const isRound = join === "round" && !(isLast && dot(from.unit, to.unit) >= this.slightTurn);
    const miter = isRound || join === "bevel" ? undefined : this.miter(from, to, side);
    if (isRound) outer.push(...this.fan(from, to.heading, side));
    if (!miter) outer.push(this.beside(to, side));
    else outer[outer.length - 1] = miter;
    if (miter && isLast) outer[0] = miter;
  }

  line(from: Posn, to: Posn): void {
    if (samePoint(from, to)) return;
    const start = stance(from, between(from, to));
    const heading = this.last?.heading;
    const goesOn =
      heading && cross(heading, start.heading) === 0 && dot(heading, start.heading) > 0;
    if (!goesOn) this.turn(start);
    this.stand({ ...start, at: to });
  }

  curve(a: Posn, b: Posn, c: Posn, d: Posn): void {
    if (samePoint(a, b) && samePoint(c, d)) {
      this.line(a, d);
      return;
    }
    const toward = [b, c, d].find((point) => !samePoint(point, a)) as Posn;
    const behind = [c, b, a].find((point) => !samePoint(point, d)) as Posn;
    this.turn(stance(a, between(a, toward)));
    forEachPiece(a, b, c, d, (start, next) => {
      const isNew = !samePoint(start, (this.last as Stance).at) && !samePoint(start, next);
      if (isNew) this.bend(stance(start, between(start, next)));
    });
    this.bend(stance(d, between(behind, d)));
  }

  /** Goes on along a curve, and rounds the turn if it is sharp. */
  private bend(to: Stance): void {
    const from = this.last as Stance;
    if (dot(from.unit, to.unit) < this.slightTurn) {
      const side = outsideOf(from, to);
      this.stand({ ...from, at: to.at });
      this.points(side).push(...this.fan(from, to.heading, side));
    }
    this.stand(to);
  }

  /** The corners on the way from the pen's right to its left, around its front. */
  private cap(end: Stance): Posn[] {
    if (this.stroke.cap === "butt") return [];
    if (this.stroke.cap === "round") return this.fan(end, reversed(end).heading, 1);
    const [x, y] = [Math.round(end.unit.x * this.radius), Math.round(end.unit.y * this.radius)];
    const beyond = { ...end, at: { x: end.at.x + x, y: end.at.y + y } };
    return [this.beside(beyond, 1), this.beside(beyond, -1)];
  }

  finish(start: Posn, closed: boolean): Contour[] {
    if (closed && this.first) {
      this.turn(this.first, true);
      return [this.right, this.left.reverse()];
    }
    // A round pen that goes nowhere leaves a dot, so even an outline of size 0 shows.
    if (!this.first && this.stroke.cap === "round") this.stand(stance(start, { x: 1, y: 0 }));
    const { first, last, left, right } = this;
    if (!first || !last) return [];
    return [[...right, ...this.cap(last), ...left.reverse(), ...this.cap(reversed(first))]];
  }
}

/** What an unbroken `stroke` along `route` covers. */
export function outlineOf({ steps, closed }: Route, stroke: Stroke): Contour[] {
  const [start] = steps;
  if (!start) return [];
  const outliner = new Outliner(stroke);
  let from = start;
  for (const to of steps.slice(1)) {
    if (to.controls) outliner.curve(from, to.controls[0], to.controls[1], to);
    else outliner.line(from, to);
    from = to;
  }
  if (closed) outliner.line(from, start);
  return outliner.finish(start, closed);
}
