/** Flattens an image into the marks that draw it. Painting, SVG and equality all read these. */
import { type Box, contains, corners, EVERYWHERE, intersection } from "../geometry/box.ts";
import {
  closedFigure,
  ellipseFigure,
  type Figure,
  onGrid,
  type PlacedEllipse,
  pathFigure,
  placedEllipse,
  placedSteps,
} from "../geometry/figure.ts";
import { IDENTITY } from "../geometry/matrix.ts";
import { straightTo } from "../geometry/path.ts";
import type { Bitmap, Crop, Image, Ink, Leaf, Matrix, Posn, Text } from "../image.ts";
import { NOISE } from "../size.ts";
import { isInvisible } from "../style/color.ts";
import { walk } from "./walk.ts";

export type Mark =
  | {
      readonly kind: "figure";
      readonly figure: Figure;
      readonly ink: Ink;
      /** What the figure stands for, with nothing rounded to the grid. */
      readonly ellipse?: PlacedEllipse | undefined;
    }
  | { readonly kind: "text"; readonly text: Text; readonly matrix: Matrix }
  | { readonly kind: "bitmap"; readonly bitmap: Bitmap; readonly matrix: Matrix }
  /** Marks show only inside the figure, until the matching "unclip". */
  | { readonly kind: "clip"; readonly figure: Figure }
  | { readonly kind: "unclip" };

/** A crop that is in force, and a box outside which nothing shows while it is. */
interface Clip {
  readonly crop: Crop;
  readonly matrix: Matrix;
  readonly visible: Box;
}

/** Calls `visit` on each mark of `image`, from the bottom one to the top one. */
export function forEachMark(image: Image, visit: (mark: Mark) => void, place = IDENTITY): void {
  const clips: Clip[] = [];
  walk(image.shape, place, {
    leaf(leaf, matrix) {
      if (!("ink" in leaf && isInvisible(leaf.ink.color))) visit(leafMark(leaf, matrix));
    },
    enterCrop(crop, matrix) {
      const outer = clips.at(-1);
      // Each `place-image` crops to the same scene again. Only the first of those crops is needed.
      const isSameSize = outer?.crop.width === crop.width && outer.crop.height === crop.height;
      if (isSameSize && outer.matrix === matrix) return false;
      const figure = closedFigure(
        placedSteps(corners(crop.width, crop.height).map(straightTo), matrix),
      );
      const visible = outer?.visible ?? EVERYWHERE;
      if (figure.kind === "box" && contains(figure, visible)) return false;
      clips.push({
        crop,
        matrix,
        visible: figure.kind === "box" ? intersection(visible, figure) : visible,
      });
      visit({ kind: "clip", figure });
      return true;
    },
    leaveCrop() {
      clips.pop();
      visit({ kind: "unclip" });
    },
  });
  if (image.pinhole) pinholeMarks(image, image.pinhole, place).forEach(visit);
}

/** The marks of `image`, from the bottom one to the top one. */
export function marksOf(image: Image): Mark[] {
  const marks: Mark[] = [];
  forEachMark(image, (mark) => marks.push(mark));
  return marks;
}

function leafMark(leaf: Leaf, matrix: Matrix): Mark {
  switch (leaf.kind) {
    case "path":
      return { kind: "figure", figure: pathFigure(leaf, matrix), ink: scaledInk(leaf.ink, matrix) };
    case "ellipse":
      return {
        kind: "figure",
        figure: ellipseFigure(leaf, matrix),
        ink: scaledInk(leaf.ink, matrix),
        ellipse: placedEllipse(leaf, matrix),
      };
    case "text":
      return { kind: "text", text: leaf, matrix: textMatrix(matrix) };
    case "bitmap":
      return { kind: "bitmap", bitmap: leaf, matrix: gridMatrix(matrix) };
  }
}

function gridMatrix({ a, b, c, d, e, f }: Matrix): Matrix {
  return { a, b, c, d, e: onGrid(e), f: onGrid(f) };
}

/** Level text starts on a whole pixel, as in Racket, which keeps it sharp. */
function textMatrix(matrix: Matrix): Matrix {
  const { a, b, c, d, e, f } = gridMatrix(matrix);
  const isLevel = Math.abs(b) < NOISE && Math.abs(c) < NOISE;
  return isLevel ? { a, b: 0, c: 0, d, e: Math.round(e), f: Math.round(f) } : { a, b, c, d, e, f };
}

/** A pen stays round when its shape is stretched, and grows by the mean of the two factors. */
function scaledInk(ink: Ink, { a, b, c, d }: Matrix): Ink {
  if (ink.kind !== "pen") return ink;
  const factor = (Math.hypot(a, b) + Math.hypot(c, d)) / 2;
  return { ...ink, width: onGrid(ink.width * factor) };
}

/** A light cross and a dark one, so that the pinhole shows on any color. */
function pinholeMarks({ width, height }: Image, { x, y }: Posn, place: Matrix): Mark[] {
  const stroke = (from: Posn, to: Posn, color: string): Mark => ({
    kind: "figure",
    figure: {
      kind: "trace",
      steps: placedSteps([from, to].map(straightTo), place),
      closed: false,
    },
    ink: { kind: "hairline", color },
  });
  const cross = (shift: number, color: string): Mark[] => [
    stroke({ x: x + shift, y: 0.5 }, { x: x + shift, y: height - 0.5 }, color),
    stroke({ x: 0.5, y: y + shift }, { x: width - 0.5, y: y + shift }, color),
  ];
  return [...cross(0.5, "#ffffff80"), ...cross(-0.5, "#00000080")];
}
