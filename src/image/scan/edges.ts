/** The edges of polygons, as the lines on which rows are sampled meet them. */
import type { Box } from "../geometry/box.ts";
import type { Posn } from "../image.ts";
import { type Contour, UNIT } from "./contour.ts";

/** The sample lines in one row of pixels. */
export const LINES = 15;

/** Keeps a quotient that should be whole from falling just short. */
export const EXACTLY = 1e-7;

/** The part of the line from `top` to `bottom` that is between two heights. */
export class Edge {
  /** The sample lines that it crosses are from `first` up to `end`. */
  readonly first: number;
  readonly end: number;
  /** Where it crosses the line in hand. */
  x = 0;

  constructor(
    private readonly top: Posn,
    private readonly bottom: Posn,
    readonly winding: number,
    from: number,
    to: number,
  ) {
    this.first = Math.round((from * LINES) / UNIT);
    this.end = Math.round((to * LINES) / UNIT);
  }

  get isUpright(): boolean {
    return this.top.x === this.bottom.x;
  }

  xAt(line: number): number {
    const { top, bottom } = this;
    const down = (line + 0.5) * UNIT - top.y * LINES;
    return top.x + (down * (bottom.x - top.x)) / ((bottom.y - top.y) * LINES);
  }

  /** Where it enters the row that starts with `line`: half a line earlier, but for rounding. */
  xAbove(line: number): number {
    const { top, bottom } = this;
    const step = (UNIT * (bottom.x - top.x)) / ((bottom.y - top.y) * LINES);
    return this.xAt(line) - (step - (Math.trunc(step) % 2)) / 2 + EXACTLY;
  }
}

/** The edges of `contours`, lowest first. Any part beyond a side of `limits` is pressed onto it. */
export function edgesOf(contours: readonly Contour[], limits: Box): Edge[] {
  const [left, right] = [limits.left * UNIT, limits.right * UNIT];
  const edges: Edge[] = [];
  const add = (top: Posn, bottom: Posn, winding: number, from: number, to: number): void => {
    const [start, end] = [Math.max(from, limits.top * UNIT), Math.min(to, limits.bottom * UNIT)];
    const edge = new Edge(top, bottom, winding, start, end);
    if (edge.first < edge.end) edges.push(edge);
  };
  const addWithin = (top: Posn, bottom: Posn, winding: number): void => {
    const enters = { x: Math.min(Math.max(top.x, left), right), y: top.y };
    const leaves = { x: Math.min(Math.max(bottom.x, left), right), y: bottom.y };
    if (enters.x === leaves.x) {
      add(enters, leaves, winding, top.y, bottom.y);
      return;
    }
    const yAt = (x: number): number =>
      top.y + ((x - top.x) * (bottom.y - top.y)) / (bottom.x - top.x);
    const from = enters.x === top.x ? top.y : Math.ceil(yAt(enters.x));
    const to = leaves.x === bottom.x ? bottom.y : Math.max(Math.floor(yAt(leaves.x)), from);
    if (top.y < from) add(enters, { x: enters.x, y: bottom.y }, winding, top.y, from);
    add(top, bottom, winding, from, to);
    if (to < bottom.y) add({ x: leaves.x, y: top.y }, leaves, winding, to, bottom.y);
  };
  for (const contour of contours) {
    let from = contour.at(-1) as Posn;
    for (const to of contour) {
      if (from.y < to.y) addWithin(from, to, 1);
      else if (to.y < from.y) addWithin(to, from, -1);
      from = to;
    }
  }
  return edges.sort((one, other) => other.first - one.first);
}
