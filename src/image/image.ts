/** The data definition of an image. Everything here is immutable, and parts are shared freely. */

/** A point. `x` grows to the right and `y` grows downward. */
export interface Posn {
  readonly x: number;
  readonly y: number;
}

/** A shape in a box whose top left corner is (0, 0). The shape may spill over the box. */
export interface Image {
  readonly width: number;
  readonly height: number;
  /** How far below the top the image's text stands. With no text, that is the bottom. */
  readonly baseline: number;
  readonly pinhole: Posn | null;
  readonly shape: Shape;
}

export type Shape = Leaf | Pair | Crop | Transform;

/** A shape with no shapes inside it. */
export type Leaf = Path | Ellipse | Text | Bitmap;

/** A polygon if it is closed, and otherwise a line or a curve. */
export interface Path {
  readonly kind: "path";
  readonly steps: readonly Step[];
  readonly closed: boolean;
  readonly ink: Ink;
}

/** A point of a path, reached from the one before it: straight, or along a Bézier curve. */
export interface Step extends Posn {
  readonly controls: readonly [Posn, Posn] | null;
}

/** An ellipse around (x, y), or the slice of it that sweeps counterclockwise from the right. */
export interface Ellipse extends Posn {
  readonly kind: "ellipse";
  readonly radiusX: number;
  readonly radiusY: number;
  /** In degrees: 360 for the whole ellipse. */
  readonly sweep: number;
  readonly ink: Ink;
}

/** One line of text. */
export interface Text {
  readonly kind: "text";
  readonly text: string;
  readonly font: Font;
  readonly color: HexColor;
}

export interface Bitmap {
  readonly kind: "bitmap";
  readonly pixels: Pixels;
  /** Whether enlarging it keeps the pixels square, rather than blending them. */
  readonly crisp: boolean;
}

/** One shape over another, each moved by its own offset. */
export interface Pair {
  readonly kind: "pair";
  readonly top: Shape;
  readonly topX: number;
  readonly topY: number;
  readonly bottom: Shape;
  readonly bottomX: number;
  readonly bottomY: number;
}

/** What shows of a shape through a window whose top left corner is (0, 0). */
export interface Crop {
  readonly kind: "crop";
  readonly width: number;
  readonly height: number;
  readonly shape: Shape;
}

export interface Transform {
  readonly kind: "transform";
  readonly matrix: Matrix;
  readonly shape: Shape;
}

/** Takes (x, y) to (ax + cy + e, bx + dy + f), as in a canvas or SVG. */
export interface Matrix {
  readonly a: number;
  readonly b: number;
  readonly c: number;
  readonly d: number;
  readonly e: number;
  readonly f: number;
}

/** "#rrggbbaa", in lower case. */
export type HexColor = string;

/** How a path or an ellipse is drawn. A hairline is one pixel wide at any scale. */
export type Ink = { readonly kind: "fill" | "hairline"; readonly color: HexColor } | PenInk;

export interface PenInk {
  readonly kind: "pen";
  readonly color: HexColor;
  readonly width: number;
  readonly style: PenStyle;
  readonly cap: PenCap;
  readonly join: PenJoin;
}

export type PenStyle = "solid" | "dot" | "long-dash" | "short-dash" | "dot-dash";
export type PenCap = "round" | "projecting" | "butt";
export type PenJoin = "round" | "bevel" | "miter";

export interface Font {
  /** In pixels. */
  readonly size: number;
  /** The typeface whose measurements lay the text out. */
  readonly typeface: Typeface;
  /** A font to draw the letters in, if the device has it. */
  readonly face: string | null;
  readonly italic: boolean;
  readonly bold: boolean;
  readonly underline: boolean;
}

export type Typeface = "arial" | "times" | "courier" | "sans" | "serif" | "mono";

/** Rows of pixels from the top, four bytes each: red, green, blue and alpha. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly rgba: Uint8ClampedArray;
}

/** An image of `shape` with no pinhole, whose baseline is its bottom edge. */
export function boxed(width: number, height: number, shape: Shape): Image {
  return { width, height, baseline: height, pinhole: null, shape };
}

/** An image that differs from `image` only in its shape. */
export function reshaped({ width, height, baseline, pinhole }: Image, shape: Shape): Image {
  return { width, height, baseline, pinhole, shape };
}

/** The shapes directly inside `shape`. */
export function partsOf(shape: Shape): Shape[] {
  if (shape.kind === "pair") return [shape.top, shape.bottom];
  return shape.kind === "crop" || shape.kind === "transform" ? [shape.shape] : [];
}

/** Whether `value` is an image. */
export function isImage(value: unknown): value is Image {
  return typeof value === "object" && value !== null && "shape" in value && "baseline" in value;
}
