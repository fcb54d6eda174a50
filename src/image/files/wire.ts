/** Images as flat JSON, for a socket or `postMessage`, which both fail on deep nesting. */

import { checkImage, ImageError } from "../check.ts";
import {
  type Ellipse,
  type Image,
  type Matrix,
  type Path,
  type Pixels,
  partsOf,
  type Shape,
  type Text,
} from "../image.ts";
import { fromBase64, toBase64 } from "./bytes.ts";

const VERSION = 1;

/** A shape whose parts are the numbers of earlier rows. A shared shape has one row. */
type Row =
  | readonly ["leaf", Path | Ellipse | Text]
  | readonly ["bitmap", pixels: number, crisp: boolean]
  | readonly ["pair", top: number, x: number, y: number, bottom: number, x: number, y: number]
  | readonly ["crop", shape: number, width: number, height: number]
  | readonly ["transform", shape: number, matrix: Matrix];

/** Pixels in base 64, or their number in the image that was sent before. */
type EncodedPixels =
  { readonly width: number; readonly height: number; readonly rgba: string } | number;

export interface EncodedImage extends Omit<Image, "shape"> {
  readonly version: number;
  /** The last row is the whole shape. */
  readonly rows: readonly Row[];
  readonly pixels: readonly EncodedPixels[];
}

function rowOf(
  shape: Shape,
  numbers: ReadonlyMap<Shape, number>,
  pixels: Map<Pixels, number>,
): Row {
  const row = (part: Shape): number => numbers.get(part) ?? -1;
  switch (shape.kind) {
    case "pair":
      return [
        "pair",
        row(shape.top),
        shape.topX,
        shape.topY,
        row(shape.bottom),
        shape.bottomX,
        shape.bottomY,
      ];
    case "crop":
      return ["crop", row(shape.shape), shape.width, shape.height];
    case "transform":
      return ["transform", row(shape.shape), shape.matrix];
    case "bitmap": {
      const number = pixels.get(shape.pixels) ?? pixels.size;
      pixels.set(shape.pixels, number);
      return ["bitmap", number, shape.crisp];
    }
    default:
      return ["leaf", shape];
  }
}

/** The rows of `root`, parts first. Numbers each set of pixels in `pixels`. */
function rowsOf(root: Shape, pixels: Map<Pixels, number>): Row[] {
  const rows: Row[] = [];
  const numbers = new Map<Shape, number>();
  const waiting = [root];
  for (let shape = waiting.pop(); shape !== undefined; shape = waiting.pop()) {
    if (numbers.has(shape)) continue;
    const missing = partsOf(shape).filter((part) => !numbers.has(part));
    if (missing.length > 0) waiting.push(shape, ...missing);
    else numbers.set(shape, rows.push(rowOf(shape, numbers, pixels)) - 1);
  }
  return rows;
}

function entry<T>(table: readonly T[], number: number): T {
  const found = table[number];
  if (found === undefined) throw new ImageError("decodeImage: a part of the image is missing");
  return found;
}

function shapeOf(row: Row, shapes: readonly Shape[], pixels: readonly Pixels[]): Shape {
  switch (row[0]) {
    case "pair": {
      const [kind, top, topX, topY, bottom, bottomX, bottomY] = row;
      return {
        kind,
        top: entry(shapes, top),
        topX,
        topY,
        bottom: entry(shapes, bottom),
        bottomX,
        bottomY,
      };
    }
    case "crop":
      return { kind: "crop", width: row[2], height: row[3], shape: entry(shapes, row[1]) };
    case "transform":
      return { kind: "transform", matrix: row[2], shape: entry(shapes, row[1]) };
    case "bitmap":
      return { kind: "bitmap", pixels: entry(pixels, row[1]), crisp: row[2] };
    case "leaf":
      return row[1];
  }
}

/**
 * An encoder for the frames of an animation. It leaves out the bitmaps that the frame before had,
 * so one `createImageDecoder` must be given all of its results, in order.
 */
export function createImageEncoder(): (image: Image) => EncodedImage {
  let sent = new Map<Pixels, number>();
  return (image) => {
    checkImage("encodeImage", "image", image);
    const used = new Map<Pixels, number>();
    const rows = rowsOf(image.shape, used);
    const pixels = [...used.keys()].map(
      (each) =>
        sent.get(each) ?? { width: each.width, height: each.height, rgba: toBase64(each.rgba) },
    );
    sent = used;
    const { width, height, baseline, pinhole } = image;
    return { version: VERSION, width, height, baseline, pinhole, rows, pixels };
  };
}

/** A decoder for the results of one `createImageEncoder`. */
export function createImageDecoder(): (encoded: EncodedImage) => Image {
  let received: readonly Pixels[] = [];
  return (encoded) => {
    if (encoded?.version !== VERSION || ![encoded.rows, encoded.pixels].every(Array.isArray)) {
      throw new ImageError("decodeImage: this is not an image that this release of posn encoded");
    }
    received = encoded.pixels.map((each) =>
      typeof each === "number" ? entry(received, each) : { ...each, rgba: fromBase64(each.rgba) },
    );
    const shapes: Shape[] = [];
    for (const row of encoded.rows) shapes.push(shapeOf(row, shapes, received));
    const { width, height, baseline, pinhole } = encoded;
    return { width, height, baseline, pinhole, shape: entry(shapes, shapes.length - 1) };
  };
}

/** `image` as flat data that survives JSON. */
export function encodeImage(image: Image): EncodedImage {
  return createImageEncoder()(image);
}

/** The image that `encodeImage` was given. */
export function decodeImage(encoded: EncodedImage): Image {
  return createImageDecoder()(encoded);
}
