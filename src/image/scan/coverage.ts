/**
 * How much of each pixel a polygon covers. The rounding is Cairo's, which Racket draws with: a row
 * that holds a corner or a crossing is sampled on 15 lines, and any other is measured by area.
 */
import type { Box } from "../geometry/box.ts";
import { type Contour, UNIT } from "./contour.ts";
import { type Edge, EXACTLY, edgesOf, LINES } from "./edges.ts";

/** Takes a run of pixels in row `y`, from `left` up to `right`, with a coverage from 1 to 255. */
export type RunVisitor = (y: number, left: number, right: number, coverage: number) => void;

/** One row's coverage, kept as its changes from each pixel to the next. */
class Row {
  private readonly changes: Int32Array;
  /** The places in `changes` that are in use, in order. */
  private readonly used: number[] = [];
  private count = 0;

  constructor(
    private readonly left: number,
    private readonly right: number,
  ) {
    this.changes = new Int32Array(right - left + 1);
  }

  private change(column: number, area: number): void {
    const { changes, used } = this;
    if (area === 0 || column >= this.right) return;
    const place = Math.max(column - this.left, 0);
    if (changes[place] === 0) {
      let at = this.count++;
      for (; at > 0 && (used[at - 1] as number) > place; at--) used[at] = used[at - 1] as number;
      used[at] = place;
    }
    (changes[place] as number) += area;
  }

  /** Covers `lines` of all that is right of a piece of edge. `indent` is twice its mean offset. */
  cover(column: number, lines: number, indent: number): void {
    this.change(column, lines * (2 * UNIT - indent));
    this.change(column + 1, lines * indent);
  }

  /** Covers all that is right of an edge that crosses the whole row, or uncovers it. */
  coverSlope(enters: number, leaves: number, sign: number): void {
    const [from, to] = [Math.min(enters, leaves), Math.max(enters, leaves)];
    const [first, last] = [Math.floor(from / UNIT), Math.floor(to / UNIT)];
    let indent = Math.floor(from) - first * UNIT;
    let done = 0;
    for (let column = first; column < last; column++) {
      const lines = Math.floor((((column + 1) * UNIT - from) * LINES) / (to - from) + EXACTLY);
      this.cover(column, sign * (lines - done), indent + UNIT);
      [done, indent] = [lines, 0];
    }
    this.cover(last, sign * (LINES - done), indent + Math.floor(to) - last * UNIT);
  }

  /** Visits the runs as those of each row from `top` up to `bottom`, and starts afresh. */
  flush(top: number, bottom: number, visit: RunVisitor): void {
    const { changes, used, count, left } = this;
    let area = 0;
    for (let at = 0; at < count; at++) {
      const place = used[at] as number;
      area += changes[place] as number;
      changes[place] = 0;
      const end = at + 1 < count ? left + (used[at + 1] as number) : this.right;
      const coverage = Math.min((17 * area + 256) >> 9, 255);
      if (coverage <= 0 || end === left + place) continue;
      for (let y = top; y < bottom; y++) visit(y, left + place, end, coverage);
    }
    this.count = 0;
  }
}

/** Leaves in `active` the edges that cross `line`, from left to right. They seldom change places. */
function advance(active: Edge[], waiting: Edge[], line: number): void {
  while (waiting.length > 0 && (waiting.at(-1) as Edge).first <= line) {
    active.push(waiting.pop() as Edge);
  }
  let count = 0;
  for (let index = 0; index < active.length; index++) {
    const edge = active[index] as Edge;
    if (edge.end <= line) continue;
    edge.x = Math.round(edge.xAt(line));
    let at = count++;
    for (; at > 0 && (active[at - 1] as Edge).x > edge.x; at--) active[at] = active[at - 1] as Edge;
    active[at] = edge;
  }
  while (active.length > count) active.pop();
}

function keepOrder(active: readonly Edge[], line: number): boolean {
  let previous = -Infinity;
  for (const edge of active) {
    const x = Math.round(edge.xAt(line));
    if (x < previous) return false;
    previous = x;
  }
  return true;
}

/** Covers what lies inside the edges: on one sample line, or on the whole row from `line`. */
function coverInside(row: Row, active: readonly Edge[], line: number, isWhole: boolean): void {
  let winding = 0;
  let isInside = false;
  for (let index = 0; index < active.length; index++) {
    const edge = active[index] as Edge;
    winding += edge.winding;
    if (isInside && (winding !== 0 || active[index + 1]?.x === edge.x)) continue;
    isInside = !isInside;
    const sign = isInside ? 1 : -1;
    if (isWhole) row.coverSlope(edge.xAbove(line), edge.xAbove(line + LINES), sign);
    else row.cover(Math.floor(edge.x / UNIT), sign, 2 * (edge.x & (UNIT - 1)));
  }
}

/** Visits the pixels of `region` that `contours` wind around inside `limits`, a box in pixels. */
export function scan(
  contours: readonly Contour[],
  limits: Box,
  region: Box,
  visit: RunVisitor,
): void {
  const waiting = edgesOf(contours, limits);
  const active: Edge[] = [];
  const row = new Row(region.left, region.right);
  for (let y = region.top; y < region.bottom; ) {
    const line = y * LINES;
    advance(active, waiting, line);
    let nextCorner = waiting.at(-1)?.first ?? Infinity;
    for (const { end } of active) nextCorner = Math.min(nextCorner, end);
    let next = y + 1;
    if (nextCorner >= line + LINES && keepOrder(active, line + LINES)) {
      coverInside(row, active, line, true);
      const rowsRepeat = active.every((edge) => edge.isUpright);
      if (rowsRepeat) next = Math.min(Math.floor(nextCorner / LINES), region.bottom);
    } else {
      for (let sample = line; sample < line + LINES; sample++) {
        if (sample > line) advance(active, waiting, sample);
        coverInside(row, active, sample, false);
      }
    }
    row.flush(y, next, visit);
    y = next;
  }
}
