/** Round and rectangular shapes. */

import { checkLength, checkPositive, reject } from "../check.ts";
import { shapeBounds } from "../geometry/bounds.ts";
import { corners } from "../geometry/box.ts";
import { IDENTITY, moved } from "../geometry/matrix.ts";
import { closedPath } from "../geometry/path.ts";
import { boxed, type Ellipse, type Image, type Ink } from "../image.ts";
import type { Color } from "../style/color.ts";
import { type Mode, type Pen, shapeInk } from "../style/pen.ts";

/** A rectangle drawn with `ink`. */
export function inkedRectangle(width: number, height: number, ink: Ink): Image {
  return boxed(width, height, closedPath(corners(width, height), ink));
}

function inkedEllipse(width: number, height: number, ink: Ink): Image {
  if (width === 0 || height === 0) return inkedRectangle(width, height, ink);
  const [x, y] = [width / 2, height / 2];
  return boxed(width, height, { kind: "ellipse", x, y, radiusX: x, radiusY: y, sweep: 360, ink });
}

/** The image with no width and no height. */
export const emptyImage: Image = /* @__PURE__ */ inkedRectangle(0, 0, {
  kind: "fill",
  color: "#000000ff",
});

/** A circle. */
export function circle(radius: number, mode: Mode, color: Color | Pen): Image {
  checkLength("circle", "radius", radius);
  return inkedEllipse(2 * radius, 2 * radius, shapeInk("circle", mode, color));
}

/** An ellipse. */
export function ellipse(width: number, height: number, mode: Mode, color: Color | Pen): Image {
  checkLength("ellipse", "width", width);
  checkLength("ellipse", "height", height);
  return inkedEllipse(width, height, shapeInk("ellipse", mode, color));
}

/** A slice of a circle that opens counterclockwise from the right, by `angle` degrees. */
export function wedge(radius: number, angle: number, mode: Mode, color: Color | Pen): Image {
  checkPositive("wedge", "radius", radius);
  checkPositive("wedge", "angle", angle);
  if (angle >= 360) reject("wedge", "angle", "less than 360", angle);
  const slice: Ellipse = {
    kind: "ellipse",
    x: 0,
    y: 0,
    radiusX: radius,
    radiusY: radius,
    sweep: angle,
    ink: shapeInk("wedge", mode, color),
  };
  const { left, top, right, bottom } = shapeBounds(slice, IDENTITY);
  return boxed(right - left, bottom - top, moved(slice, -left, -top));
}

/** A rectangle. */
export function rectangle(width: number, height: number, mode: Mode, color: Color | Pen): Image {
  checkLength("rectangle", "width", width);
  checkLength("rectangle", "height", height);
  return inkedRectangle(width, height, shapeInk("rectangle", mode, color));
}

/** A square. */
export function square(side: number, mode: Mode, color: Color | Pen): Image {
  checkLength("square", "side", side);
  return inkedRectangle(side, side, shapeInk("square", mode, color));
}
