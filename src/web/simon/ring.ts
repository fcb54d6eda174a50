/** The outline of a pad. Angles are in radians, clockwise from the right. */
import type { Posn } from "../../image/index.ts";

const RIGHT_ANGLE = Math.PI / 2;
const ROUNDING = 14;

/** The point `radius` away from `center`, in the direction of `angle`. */
export function polar(radius: number, angle: number, center: Posn = { x: 0, y: 0 }): Posn {
  return { x: center.x + radius * Math.cos(angle), y: center.y + radius * Math.sin(angle) };
}

/** The bottom right quarter of a ring round (0, 0), `margin` off each axis, with round corners. */
export function quarterRing(inner: number, outer: number, margin: number): Posn[] {
  const rounding = Math.min(ROUNDING, (outer - inner) / 2);
  return [...edge(outer, rounding, margin), ...edge(inner, -rounding, margin).reverse()];
}

/** An arc with a corner at each end. `rounding` is negative for the edge that faces the center. */
function edge(radius: number, rounding: number, margin: number): Posn[] {
  const size = Math.abs(rounding);
  const start = Math.asin((margin + size) / (radius - rounding));
  const pivot = polar(radius - rounding, start);
  const corner = arc(size, -RIGHT_ANGLE, rounding > 0 ? start : start - Math.PI, 5, pivot);
  const mirrored = corner.map(({ x, y }) => ({ x: y, y: x })).reverse();
  return [...corner, ...arc(radius, start, RIGHT_ANGLE - start, 20), ...mirrored];
}

function arc(radius: number, from: number, to: number, pieces: number, center?: Posn): Posn[] {
  return Array.from({ length: pieces + 1 }, (_, piece) =>
    polar(radius, from + ((to - from) * piece) / pieces, center),
  );
}
