/** Images made of pixels. */
import { checkArray, checkInteger, ImageLimitError, reject } from "../check.ts";
import { boxed, type Image, type Pixels } from "../image.ts";
import { type Color, componentsOf } from "../style/color.ts";
import { rectangle } from "./shapes.ts";

/** The most pixels in a bitmap, or in an image that is turned into pixels: 5,000 by 5,000. */
const MAX_PIXELS = 25_000_000;

/** The longest side of such a bitmap or image. */
const MAX_SIDE = 32_000;

export interface BitmapOptions {
  /** Keeps the pixels square when the bitmap is enlarged, as pixel art needs. */
  readonly crisp?: boolean;
}

/** Refuses to make more pixels than the limits allow. */
export function checkPixelCount(who: string, width: number, height: number): void {
  if (width * height <= MAX_PIXELS && Math.max(width, height) <= MAX_SIDE) return;
  const limit = `the limit is ${MAX_PIXELS} pixels, and ${MAX_SIDE} on a side`;
  throw new ImageLimitError(`${who}: a ${width} by ${height} image is too large; ${limit}`);
}

/** The image that shows `pixels`. */
export function bitmapOf(pixels: Pixels, { crisp = false }: BitmapOptions = {}): Image {
  const { width, height } = pixels;
  if (width === 0 || height === 0) return rectangle(width, height, "solid", "black");
  return boxed(width, height, { kind: "bitmap", pixels, crisp });
}

/** The bitmap whose pixels are `colors`, row by row from the top left. */
export function colorListToBitmap(
  colors: readonly Color[],
  width: number,
  height: number,
  options?: BitmapOptions,
): Image {
  const who = "colorListToBitmap";
  checkArray(who, "colors", colors);
  checkInteger(who, "width", width, 0, MAX_SIDE);
  checkInteger(who, "height", height, 0, MAX_SIDE);
  if (colors.length !== width * height) {
    reject(who, "colors", `${width * height} colors, for ${width} by ${height} pixels`, colors);
  }
  checkPixelCount(who, width, height);
  const rgba = new Uint8ClampedArray(4 * colors.length);
  for (const [index, color] of colors.entries()) {
    const { red, green, blue, alpha } = componentsOf(who, color);
    rgba.set([red, green, blue, alpha], 4 * index);
  }
  return bitmapOf({ width, height, rgba }, options);
}
