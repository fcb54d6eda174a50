/** Lines, curves and polygons drawn on images: `add` grows the image, and `scene` cuts them off. */

import { checkImage, checkNumbers } from "../check.ts";
import { drawnOn } from "../combine/scene.ts";
import { over, stack } from "../combine/stack.ts";
import { type Box, boxAround } from "../geometry/box.ts";
import { moved } from "../geometry/matrix.ts";
import {
  type Corner,
  checkCorners,
  closedPath,
  polygonImage,
  straightTo,
} from "../geometry/path.ts";
import { boxed, type Image, type Ink, type Path } from "../image.ts";
import type { Color } from "../style/color.ts";
import { type Mode, type Pen, shapeInk, strokeInk } from "../style/pen.ts";
import { curvePath, strokeBounds } from "./curve.ts";

function segment(
  who: string,
  x1: number,
  y1: number,
  x2: number,
  y2: number,
  color: Color | Pen,
): Path {
  checkNumbers(who, { x1, y1, x2, y2 });
  const steps = [straightTo({ x: x1, y: y1 }), straightTo({ x: x2, y: y2 })];
  return { kind: "path", steps, closed: false, ink: strokeInk(who, color) };
}

/** `image` with `path` on it, grown to hold `bounds`. As in Racket, the pinhole does not move. */
function grown(image: Image, path: Path, bounds: Box): Image {
  const dx = Math.max(-bounds.left, 0);
  const dy = Math.max(-bounds.top, 0);
  return {
    width: dx + Math.max(image.width, bounds.right),
    height: dy + Math.max(image.height, bounds.bottom),
    baseline: dy + image.baseline,
    pinhole: image.pinhole,
    shape: moved(over(path, 0, 0, image.shape), dx, dy),
  };
}

/** The line from (0, 0) to (x, y). Its box is one pixel wider and taller than that. */
export function line(x: number, y: number, color: Color | Pen): Image {
  checkNumbers("line", { x, y });
  const [left, top] = [Math.min(x, 0), Math.min(y, 0)];
  const path = segment("line", -left, -top, x - left, y - top, color);
  return boxed(Math.abs(x) + 1, Math.abs(y) + 1, path);
}

/** `image` with a line from (x1, y1) to (x2, y2), grown to hold it. */
export function addLine(
  image: Image,
  x1: number,
  y1: number,
  x2: number,
  y2: number,
  color: Color | Pen,
): Image {
  checkImage("addLine", "image", image);
  const path = segment("addLine", x1, y1, x2, y2, color);
  return grown(image, path, boxAround(path.steps));
}

/** `scene` with a line from (x1, y1) to (x2, y2), cut off at its edges. */
export function sceneLine(
  scene: Image,
  x1: number,
  y1: number,
  x2: number,
  y2: number,
  color: Color | Pen,
): Image {
  checkImage("sceneLine", "scene", scene);
  return drawnOn(scene, segment("sceneLine", x1, y1, x2, y2, color));
}

/** `image` with the polygon through `points`, grown to hold it. */
export function addPolygon(
  image: Image,
  points: readonly Corner[],
  mode: Mode,
  color: Color | Pen,
): Image {
  checkImage("addPolygon", "image", image);
  checkCorners("addPolygon", points);
  const { left, top } = boxAround(points);
  return stack(
    polygonImage(points, shapeInk("addPolygon", mode, color)),
    -left,
    -top,
    image,
    "top",
  );
}

/** `scene` with the polygon through `points`, cut off at its edges. */
export function scenePolygon(
  scene: Image,
  points: readonly Corner[],
  mode: Mode,
  color: Color | Pen,
): Image {
  checkImage("scenePolygon", "scene", scene);
  checkCorners("scenePolygon", points);
  return drawnOn(scene, closedPath(points, shapeInk("scenePolygon", mode, color)));
}

/** Each end of a curve: where it is, its heading in degrees, and how long it keeps that heading. */
type CurveEnds = [
  x1: number,
  y1: number,
  angle1: number,
  pull1: number,
  x2: number,
  y2: number,
  angle2: number,
  pull2: number,
];

function curve(who: string, ends: readonly [...CurveEnds, unknown], ink: Ink): Path {
  const [x1, y1, angle1, pull1, x2, y2, angle2, pull2] = ends;
  checkNumbers(who, { x1, y1, angle1, pull1, x2, y2, angle2, pull2 });
  const start = { x: x1, y: y1, angle: angle1, pull: pull1 };
  return curvePath(start, { x: x2, y: y2, angle: angle2, pull: pull2 }, ink);
}

/** `image` with a curve from (x1, y1) to (x2, y2), grown to hold it. */
export function addCurve(image: Image, ...ends: [...CurveEnds, color: Color | Pen]): Image {
  checkImage("addCurve", "image", image);
  const path = curve("addCurve", ends, strokeInk("addCurve", ends[8]));
  return grown(image, path, strokeBounds(path));
}

/** `image` with the region between a curve and its chord filled in, grown to hold it. */
export function addSolidCurve(image: Image, ...ends: [...CurveEnds, color: Color]): Image {
  checkImage("addSolidCurve", "image", image);
  const path = curve("addSolidCurve", ends, shapeInk("addSolidCurve", "solid", ends[8]));
  return grown(image, path, strokeBounds(path));
}

/** `scene` with a curve from (x1, y1) to (x2, y2), cut off at its edges. */
export function sceneCurve(scene: Image, ...ends: [...CurveEnds, color: Color | Pen]): Image {
  checkImage("sceneCurve", "scene", scene);
  return drawnOn(scene, curve("sceneCurve", ends, strokeInk("sceneCurve", ends[8])));
}
