/** The curves that Racket draws an ellipse with. */

import type { Box } from "../geometry/box.ts";
import type { PlacedEllipse } from "../geometry/figure.ts";
import { radians } from "../geometry/matrix.ts";
import { straightTo } from "../geometry/path.ts";
import type { Posn, Step } from "../image.ts";
import { flattened, type Route, routeThrough } from "./contour.ts";
import { type RunVisitor, scan } from "./coverage.ts";

type Curve = readonly [Posn, Posn, Posn, Posn];

/** The unit circle from the right through `sweep` radians, at most a quarter turn to a curve. */
function arcs(sweep: number): Curve[] {
  const curves: Curve[] = [];
  for (let from = 0; from < sweep; from += Math.PI / 2) {
    const half = Math.min(sweep - from, Math.PI / 2) / 2;
    // The curve is laid out around the x axis, and then turned into place.
    const [cos, sin] = [Math.cos(from + half), Math.sin(from + half)];
    const turned = (x: number, y: number): Posn => ({ x: cos * x + sin * y, y: cos * y - sin * x });
    const [x, y] = [Math.cos(half), Math.sin(half)];
    const [pullX, pullY] = [(4 - x) / 3, ((1 - x) * (3 - x)) / (3 * y)];
    curves.push([turned(x, y), turned(pullX, pullY), turned(pullX, -pullY), turned(x, -y)]);
  }
  return curves;
}

const CIRCLE: readonly Curve[] = /* @__PURE__ */ arcs(2 * Math.PI)
  .reverse()
  .map(([a, b, c, d]) => [d, c, b, a]);

/** The route around `ellipse`. A hairline's points, controls too, go to the centers of pixels. */
export function ellipseRoute(ellipse: PlacedEllipse, isHairline: boolean): Route {
  const { radiusX, radiusY, angle, sweep } = ellipse;
  const [cos, sin] = [Math.cos(radians(angle)), Math.sin(radians(angle))];
  const placed = (point: Posn): Posn => {
    // Adding and then subtracting the radius repeats Racket's rounding, which can change a pixel.
    const across = point.x * radiusX + radiusX - radiusX;
    const down = point.y * radiusY + radiusY - radiusY;
    const x = across * cos + down * sin + ellipse.x;
    const y = down * cos - across * sin + ellipse.y;
    return isHairline ? { x: Math.floor(x) + 0.5, y: Math.floor(y) + 0.5 } : { x, y };
  };
  const steps: Step[] = sweep < 360 ? [straightTo(placed({ x: 0, y: 0 }))] : [];
  for (const [a, b, c, d] of sweep < 360 ? arcs(radians(sweep)) : CIRCLE) {
    const { x, y } = placed(d);
    steps.push(straightTo(placed(a)), { x, y, controls: [placed(b), placed(c)] });
  }
  return routeThrough(steps, true);
}

const MOST_KEPT = 64;

/** A scene has the same sprite in many places, so each filled ellipse is scanned only once. */
export class FilledEllipses {
  /** The arguments of each visit, from the corner of the ellipse's reach. */
  private readonly runs = new Map<string, number[]>();

  scan(ellipse: PlacedEllipse, { left, top, right, bottom }: Box, visit: RunVisitor): void {
    const { radiusX, radiusY, angle, sweep } = ellipse;
    const [x, y] = [ellipse.x - left, ellipse.y - top];
    const key = `${x} ${y} ${radiusX} ${radiusY} ${angle} ${sweep}`;
    const runs = this.runs.get(key) ?? [];
    if (runs.length === 0) {
      const route = ellipseRoute({ x, y, radiusX, radiusY, angle, sweep }, false);
      const box = { left: 0, top: 0, right: right - left, bottom: bottom - top };
      scan([flattened(route)], box, box, (row, from, to, coverage) =>
        runs.push(row, from, to, coverage),
      );
      if (this.runs.size < MOST_KEPT) this.runs.set(key, runs);
    }
    for (let at = 0; at < runs.length; at += 4) {
      const [from, to] = [runs[at + 1] as number, runs[at + 2] as number];
      visit(top + (runs[at] as number), left + from, left + to, runs[at + 3] as number);
    }
  }
}
