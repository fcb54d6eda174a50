/** The color of one pixel, where that is plain from an image's marks with nothing drawn. */
import { type Box, contains, corners, overlap, wholePixels } from "../geometry/box.ts";
import type { Figure } from "../geometry/figure.ts";
import { reachOf } from "../geometry/reach.ts";
import type { HexColor } from "../image.ts";
import type { Mark } from "../render/marks.ts";

/** The color of a pixel that no mark touches. */
const BLANK: HexColor = "#00000000";

/** The color that `marks` give `pixel`, unless an edge, a letter or a blend leaves it in doubt. */
export function plainColorAt(pixel: Box, marks: readonly Mark[]): HexColor | undefined {
  const clips: Figure[] = [];
  let color: HexColor | undefined = BLANK;
  for (const mark of marks) {
    if (mark.kind === "clip") clips.push(mark.figure);
    else if (mark.kind === "unclip") clips.pop();
    else if (touches(mark, pixel)) {
      const isWhole = clips.every((clip) => covers(clip, pixel));
      color = isWhole ? opaqueColorAt(pixel, mark) : undefined;
    }
  }
  return color;
}

function touches(mark: Mark, pixel: Box): boolean {
  const reach = reachOf(mark);
  if (!overlap(reach, pixel)) return false;
  if (mark.kind !== "figure") return true;
  const { figure, ink } = mark;
  if (ink.kind === "fill" || figure.kind !== "box") return true;
  // An outline, such as a scene's border, covers only a strip along the box's edge.
  const margin = figure.left - reach.left + 1;
  return !contains(figure, wholePixels(pixel, margin));
}

function opaqueColorAt(pixel: Box, mark: Mark): HexColor | undefined {
  if (mark.kind !== "figure" || mark.ink.kind !== "fill") return undefined;
  return mark.ink.color.endsWith("ff") && covers(mark.figure, pixel) ? mark.ink.color : undefined;
}

function covers(figure: Figure, pixel: Box): boolean {
  if (figure.kind === "trace") return false;
  if (figure.kind === "box") return contains(figure, pixel);
  // A canvas only comes near a true curve, so the pixel must be well inside.
  const { left, top, right, bottom } = wholePixels(pixel, 1);
  const [radiusX, radiusY] = [(figure.right - figure.left) / 2, (figure.bottom - figure.top) / 2];
  const [dx, dy] = [left - figure.left - radiusX, top - figure.top - radiusY];
  return corners(right - left, bottom - top).every(
    ({ x, y }) => Math.hypot((x + dx) / radiusX, (y + dy) / radiusY) < 1,
  );
}
