/** The tight box around a turned or flipped shape, measured as 2htdp/image measures it. */

import type { Ellipse, Leaf, Matrix, Posn, Shape, Text } from "../image.ts";
import { walk } from "../render/walk.ts";
import { roundToEven } from "../size.ts";
import { textExtent } from "../style/font.ts";
import { type Box, boxAround, corners, intersection, NOWHERE, union } from "./box.ts";
import { apply, compose, offset, polar, properAngle, scaling } from "./matrix.ts";

/** The box around `shape` once `matrix` has moved it. Pens' widths do not count. */
export function shapeBounds(shape: Shape, matrix: Matrix): Box {
  const crops: { readonly window: Box; readonly before: Box }[] = [];
  let bounds = NOWHERE;
  walk(shape, matrix, {
    leaf(leaf, placed) {
      bounds = union(bounds, leafBounds(leaf, placed));
    },
    enterCrop({ width, height }, placed) {
      crops.push({ window: placedBox(corners(width, height), placed), before: bounds });
      bounds = NOWHERE;
      return true;
    },
    leaveCrop() {
      const crop = crops.pop();
      if (crop) bounds = union(crop.before, intersection(crop.window, bounds));
    },
  });
  return bounds;
}

/** The box around `points` once `matrix` has moved them. */
export function placedBox(points: readonly Posn[], matrix: Matrix): Box {
  return boxAround(points.map((point) => apply(matrix, point)));
}

export function leafBounds(leaf: Leaf, matrix: Matrix): Box {
  switch (leaf.kind) {
    case "path": {
      const { left, top, right, bottom } = placedBox(leaf.steps, matrix);
      const thickness = leaf.closed ? 0 : 1;
      return { left, top, right: right + thickness, bottom: bottom + thickness };
    }
    case "ellipse":
      return ellipseBounds(leaf, matrix);
    case "text":
      return textBounds(leaf, matrix);
    case "bitmap":
      return placedBox(corners(leaf.pixels.width, leaf.pixels.height), matrix);
  }
}

/** Takes the circle of radius 1 around the origin to where `matrix` puts `ellipse`. */
export function fromUnitCircle(ellipse: Ellipse, matrix: Matrix): Matrix {
  return compose(offset(matrix, ellipse.x, ellipse.y), scaling(ellipse.radiusX, ellipse.radiusY));
}

function ellipseBounds(ellipse: Ellipse, matrix: Matrix): Box {
  const placed = fromUnitCircle(ellipse, matrix);
  const { a, b, c, d, e, f } = placed;
  if (ellipse.sweep === 360) {
    const [across, down] = [Math.hypot(a, c), Math.hypot(b, d)];
    return { left: e - across, top: f - down, right: e + across, bottom: f + down };
  }
  const rightmost = (Math.atan2(-c, a) * 180) / Math.PI;
  const lowest = (Math.atan2(-d, b) * 180) / Math.PI;
  const extremes = [rightmost, rightmost + 180, lowest, lowest + 180];
  const reached = extremes.filter((angle) => properAngle(angle) <= ellipse.sweep);
  const rim = [0, ellipse.sweep, ...reached].map((angle) => polar(1, angle));
  return placedBox([{ x: 0, y: 0 }, ...rim], placed);
}

/** Racket measures each letter of scaled text afresh, in the nearest whole font size. */
function textBounds({ text, font }: Text, matrix: Matrix): Box {
  const factor = Math.hypot(matrix.a, matrix.b);
  const size = Math.min(Math.max(roundToEven(font.size * factor), 1), 255);
  const scaledFont = { ...font, size };
  const [cos, sin] = [Math.abs(matrix.a / factor), Math.abs(matrix.b / factor)];
  const baseline = textExtent(text, font).ascent;
  let bounds = NOWHERE;
  let x = 0;
  for (const letter of text === "" ? [""] : text) {
    const { width: advance, ascent, descent } = textExtent(letter, font);
    const center = apply(matrix, { x: x + advance / 2, y: baseline + (descent - ascent) / 2 });
    const scaled = textExtent(letter, scaledFont);
    const [width, height] = [scaled.width, scaled.ascent + scaled.descent];
    const [across, down] = [(width * cos + height * sin) / 2, (width * sin + height * cos) / 2];
    bounds = union(bounds, {
      left: center.x - across,
      top: center.y - down,
      right: center.x + across,
      bottom: center.y + down,
    });
    x += advance;
  }
  return bounds;
}
