/** Turns 2htdp/image's stored structures into posn's shapes. Old files lack the later fields. */

import { over } from "../../../../image/combine/stack.ts";
import { boxAround } from "../../../../image/geometry/box.ts";
import { compose, moved, rotation, scaling } from "../../../../image/geometry/matrix.ts";
import { closedPath, pulledPoint, straightTo } from "../../../../image/geometry/path.ts";
import type { Image, Matrix, PenCap, PenJoin, PenStyle, Shape } from "../../../../image/image.ts";
import { type CurveEnd, curvePath } from "../../../../image/shapes/curve.ts";
import {
  type FontFamily,
  type FontStyle,
  type FontWeight,
  textFont,
} from "../../../../image/shapes/text.ts";
import { color } from "../../../../image/style/color.ts";
import { pen, shapeInk, strokeInk } from "../../../../image/style/pen.ts";
import { argbBitmap, storedBitmap } from "./bitmaps.ts";
import { Fields, type Part, type Structure } from "./fields.ts";
import { Damage } from "./stream.ts";

/** The name in the image library's complaints about a stored field. */
const WHO = "image";

/** What the vector of `parts` stands for. Its first part is a structure's name, or pixels. */
export function structureOf([head, ...rest]: readonly Part[]): Structure | Fields {
  const fields = new Fields(rest);
  if (head instanceof Uint8Array) {
    if (rest.length === 2) return { bitmap: argbBitmap(head, fields.number(), fields.number()) };
    return { bitmap: storedBitmap(head, fields.number()) };
  }
  const number = (): number => fields.number();
  switch (head) {
    case "struct:bb":
      return fields;
    case "struct:point":
      return { corner: { x: number(), y: number() } };
    case "struct:pulled-point":
      return { corner: pulledPoint(number(), number(), number(), number(), number(), number()) };
    case "struct:color":
      return { paint: color(number(), number(), number(), fields.optional(number) ?? 255) };
    case "struct:pen": {
      const [paint, width] = [fields.color(), number()];
      const [style, cap, join] = [fields.word(), fields.word(), fields.word()];
      return { paint: pen(paint, width, style as PenStyle, cap as PenCap, join as PenJoin) };
    }
    default:
      return { shape: shapeOf(head, fields) };
  }
}

function shapeOf(name: Part | undefined, fields: Fields): Shape {
  switch (name) {
    case "struct:overlay":
      return over(fields.shape(), 0, 0, fields.shape());
    case "struct:translate": {
      const [x, y] = [fields.number(), fields.number()];
      return moved(fields.shape(), x, y);
    }
    case "struct:scale":
      return transformed(scaling(fields.number(), fields.number()), fields.shape());
    case "struct:flip":
      return fields.flag() ? upsideDown(fields.shape()) : fields.shape();
    case "struct:crop":
      return crop(fields);
    case "struct:polygon":
      return closedPath(fields.corners(), shapeInk(WHO, fields.mode(), fields.paint()));
    case "struct:line-segment": {
      const steps = [straightTo(fields.corner()), straightTo(fields.corner())];
      return { kind: "path", steps, closed: false, ink: strokeInk(WHO, fields.paint()) };
    }
    case "struct:curve-segment": {
      const [start, end] = [curveEnd(fields), curveEnd(fields)];
      const mode = fields.left > 1 ? fields.mode() : "outline";
      return curvePath(start, end, shapeInk(WHO, mode, fields.paint()));
    }
    case "struct:ellipse":
      return ellipse(fields);
    case "struct:text":
      return text(fields);
    case "struct:bitmap":
    case "struct:ibitmap":
      return bitmap(fields);
    default:
      throw new Damage("it holds an unknown shape");
  }
}

function transformed(matrix: Matrix, shape: Shape): Shape {
  return { kind: "transform", matrix, shape };
}

/** Ellipses, text and bitmaps are stored by their centers, and turn about them. */
function centered({ width, height, shape }: Image, angle: number, stretch: Matrix): Shape {
  return transformed(compose(rotation(angle), stretch), moved(shape, -width / 2, -height / 2));
}

/** A `centered` bitmap is flipped before it is turned. */
function upsideDown(bitmap: Shape): Shape {
  if (bitmap.kind !== "transform") throw new Damage("only a bitmap is stored flipped");
  return transformed(compose(bitmap.matrix, scaling(1, -1)), bitmap.shape);
}

function curveEnd(fields: Fields): CurveEnd {
  return { ...fields.corner(), angle: fields.number(), pull: fields.number() };
}

function ellipse(fields: Fields): Shape {
  const [radiusX, radiusY, angle] = [fields.length() / 2, fields.length() / 2, fields.number()];
  const ink = shapeInk(WHO, fields.mode(), fields.paint());
  const sweep = Math.min(fields.optional(() => fields.length()) ?? 360, 360);
  return transformed(rotation(angle), {
    kind: "ellipse",
    x: 0,
    y: 0,
    radiusX,
    radiusY,
    sweep,
    ink,
  });
}

function text(fields: Fields): Shape {
  const [string, angle, yScale] = [fields.word(), fields.number(), fields.number()];
  const [paint, size] = [fields.color(), fields.length()];
  // Scaling leaves sizes that no font has, so the nearest one is stretched to fit.
  const fontSize = Math.min(Math.max(Math.round(size), 1), 255);
  const image = textFont(
    string,
    fontSize,
    paint,
    fields.optional(() => fields.word()),
    fields.word() as FontFamily,
    fields.word() as FontStyle,
    fields.word() as FontWeight,
    fields.flag(),
  );
  return centered(image, angle, scaling(size / fontSize, (yScale * size) / fontSize));
}

function bitmap(fields: Fields): Shape {
  const image = fields.bitmap();
  const hasMask = fields.left > 4;
  if (hasMask) fields.skip();
  return centered(image, fields.number(), scaling(fields.number(), fields.number()));
}

/** The window is stored as four corners, since it may have been turned along with its shape. */
function crop(fields: Fields): Shape {
  const [corners, shape] = [fields.corners(), fields.shape()];
  const [origin, across, , down] = corners;
  if (!origin || !across || !down) throw new Damage("a cropped part has too few corners");
  const [a, b] = [across.x - origin.x, across.y - origin.y];
  const [c, d] = [down.x - origin.x, down.y - origin.y];
  const area = a * d - b * c;
  if (area === 0 || (b === 0 && c === 0) || (a === 0 && d === 0)) {
    const { left, top, right, bottom } = boxAround(corners);
    const [width, height] = area === 0 ? [0, 0] : [right - left, bottom - top];
    return moved({ kind: "crop", width, height, shape: moved(shape, -left, -top) }, left, top);
  }
  const toUnitSquare = { a: d / area, b: -b / area, c: -c / area, d: a / area, e: 0, f: 0 };
  const inside = transformed(toUnitSquare, moved(shape, -origin.x, -origin.y));
  const window: Shape = { kind: "crop", width: 1, height: 1, shape: inside };
  return transformed({ a, b, c, d, e: origin.x, f: origin.y }, window);
}
