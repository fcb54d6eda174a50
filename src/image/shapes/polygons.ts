/** Polygons and stars. */
import { checkInteger, checkLength, checkNumber, reject } from "../check.ts";
import { properAngle, radians } from "../geometry/matrix.ts";
import { type Corner, checkCorners, polygonImage, pulledPoint } from "../geometry/path.ts";
import type { Image, Posn } from "../image.ts";
import type { Color } from "../style/color.ts";
import { type Mode, type Pen, shapeInk } from "../style/pen.ts";

/** The most sides of a regular polygon, or points of a star. */
const MAX_SIDES = 1_000_000;

/** The polygon through `points`, in a box that just holds them. */
export function polygon(points: readonly Corner[], mode: Mode, color: Color | Pen): Image {
  checkCorners("polygon", points);
  return polygonImage(points, shapeInk("polygon", mode, color));
}

/** The corners of a regular polygon with a level bottom edge. */
export function regularCorners(who: string, side: number, sideCount: number): Posn[] {
  checkLength(who, "side", side);
  checkInteger(who, "sideCount", sideCount, 3, MAX_SIDES);
  const points: Posn[] = [];
  let [x, y] = [0, 0];
  for (let index = 0; index < sideCount; index++) {
    points.push({ x, y });
    const heading = -2 * Math.PI * (index / sideCount);
    x += side * Math.cos(heading);
    y += side * Math.sin(heading);
  }
  return points;
}

/** A polygon whose sides and angles are all alike. */
export function regularPolygon(
  side: number,
  sideCount: number,
  mode: Mode,
  color: Color | Pen,
): Image {
  const points = regularCorners("regularPolygon", side, sideCount);
  return polygonImage(points, shapeInk("regularPolygon", mode, color));
}

/** A regular polygon whose sides bulge: each leaves its corners at `angle`, as hard as `pull`. */
export function pulledRegularPolygon(
  side: number,
  sideCount: number,
  pull: number,
  angle: number,
  mode: Mode,
  color: Color | Pen,
): Image {
  const who = "pulledRegularPolygon";
  checkNumber(who, "pull", pull);
  checkNumber(who, "angle", angle);
  const pulled = ({ x, y }: Posn): Corner => pulledPoint(pull, angle, x, y, pull, -angle);
  return polygonImage(regularCorners(who, side, sideCount).map(pulled), shapeInk(who, mode, color));
}

/** Whether going `stepCount` corners at a time visits all `sideCount` of them. */
export function visitsEveryCorner(sideCount: number, stepCount: number): boolean {
  let [larger, smaller] = [sideCount, stepCount];
  while (smaller !== 0) [larger, smaller] = [smaller, larger % smaller];
  return larger === 1;
}

function starCorners(who: string, side: number, sideCount: number, stepCount: number): Posn[] {
  const points = regularCorners(who, side, sideCount);
  checkInteger(who, "stepCount", stepCount, 1, sideCount - 1);
  if (!visitsEveryCorner(sideCount, stepCount)) {
    reject(who, "stepCount", `relatively prime to ${sideCount}`, stepCount);
  }
  return points.map((point, index) => points[(index * stepCount) % sideCount] ?? point);
}

/** The star that joins every `stepCount`th corner of a regular polygon. */
export function starPolygon(
  side: number,
  sideCount: number,
  stepCount: number,
  mode: Mode,
  color: Color | Pen,
): Image {
  const points = starCorners("starPolygon", side, sideCount, stepCount);
  return polygonImage(points, shapeInk("starPolygon", mode, color));
}

/** A five-pointed star whose neighboring tips are `side` apart. */
export function star(side: number, mode: Mode, color: Color | Pen): Image {
  return polygonImage(starCorners("star", side, 5, 2), shapeInk("star", mode, color));
}

/** A star whose corners lie by turns on two circles. */
export function radialStar(
  pointCount: number,
  innerRadius: number,
  outerRadius: number,
  mode: Mode,
  color: Color | Pen,
): Image {
  checkInteger("radialStar", "pointCount", pointCount, 2, MAX_SIDES);
  checkLength("radialStar", "innerRadius", innerRadius);
  checkLength("radialStar", "outerRadius", outerRadius);
  const points = Array.from({ length: 2 * pointCount }, (_, index) => {
    // Racket's stars fall one pixel short of each radius.
    const radius = (index % 2 === 0 ? innerRadius : outerRadius) - 1;
    const heading = 2 * Math.PI * ((pointCount - 1 - index / 2) / pointCount);
    return { x: radius * Math.cos(heading), y: radius * Math.sin(heading) };
  });
  return polygonImage(points, shapeInk("radialStar", mode, color));
}

/** The right and left ends of two sides that hang from the origin, `angle` degrees apart. */
export function hangingSides(who: string, side: number, angle: number): [Posn, Posn] {
  checkLength(who, "side", side);
  checkNumber(who, "angle", angle);
  const half = radians(properAngle(angle)) / 2;
  const [x, y] = [side * Math.sin(half), side * Math.cos(half)];
  return [
    { x, y },
    { x: -x, y },
  ];
}

/** A diamond with four equal sides, whose top and bottom corners have `angle` degrees. */
export function rhombus(side: number, angle: number, mode: Mode, color: Color | Pen): Image {
  const [right, left] = hangingSides("rhombus", side, angle);
  const points = [{ x: 0, y: 0 }, right, { x: 0, y: 2 * right.y }, left];
  return polygonImage(points, shapeInk("rhombus", mode, color));
}
