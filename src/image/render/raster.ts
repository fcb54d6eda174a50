/** Turns images into pixels. */

import { checkImage, checkInteger, checkNumbers } from "../check.ts";
import { encodePng } from "../files/png.ts";
import { IDENTITY, offset } from "../geometry/matrix.ts";
import type { Image, Pixels } from "../image.ts";
import { divideByAlpha } from "../scan/blend.ts";
import { Surface } from "../scan/surface.ts";
import { bitmapOf } from "../shapes/bitmap.ts";
import { imageHeight, imageWidth } from "../size.ts";
import type { Rgba } from "../style/color.ts";
import { forEachMark } from "./marks.ts";

/** The pixels of the rectangle of `image` whose top left corner is (x, y). */
export function pixelsOf(
  who: string,
  image: Image,
  x: number,
  y: number,
  width: number,
  height: number,
  isErased = true,
): Pixels {
  checkNumbers(who, { x, y });
  checkInteger(who, "width", width, 0, Infinity);
  checkInteger(who, "height", height, 0, Infinity);
  const page = { left: 0, top: 0, right: width, bottom: height };
  const surface = new Surface(who, page, page, isErased);
  forEachMark(image, (mark) => surface.draw(mark), offset(IDENTITY, -x, -y));
  return { width, height, rgba: divideByAlpha(surface.colors) };
}

/** The color of each pixel of `image`, row by row from the top left. */
export function imageToColorList(image: Image): Rgba[] {
  const who = "imageToColorList";
  checkImage(who, "image", image);
  const { rgba } = pixelsOf(who, image, 0, 0, imageWidth(image), imageHeight(image));
  return Array.from({ length: rgba.length / 4 }, (_, index) => {
    const [red = 0, green = 0, blue = 0, alpha = 0] = rgba.subarray(4 * index, 4 * index + 4);
    // Racket's blank pixels are white.
    return alpha === 0 ? { red: 255, green: 255, blue: 255, alpha } : { red, green, blue, alpha };
  });
}

type FreezeArguments =
  | [image: Image]
  | [width: number, height: number, image: Image]
  | [x: number, y: number, width: number, height: number, image: Image];

/** A bitmap of `image`, or of a rectangle of it. It draws quickly however many shapes it had. */
export function freeze(...args: FreezeArguments): Image {
  const image = args.at(-1) as Image;
  checkImage("freeze", "image", image);
  if (args.length === 1) return freeze(0, 0, imageWidth(image), imageHeight(image), image);
  if (args.length === 3) return freeze(0, 0, args[0], args[1], image);
  const [x, y, width, height] = args;
  return bitmapOf(pixelsOf("freeze", image, x, y, width, height, false));
}

/** A PNG file of `image`, or of its top left `width` by `height` pixels. */
export function toPng(image: Image, width?: number, height?: number): Uint8Array {
  checkImage("toPng", "image", image);
  // A PNG file cannot be empty.
  const across = Math.max(Math.ceil(width ?? imageWidth(image)), 1);
  const down = Math.max(Math.ceil(height ?? imageHeight(image)), 1);
  return encodePng(pixelsOf("toPng", image, 0, 0, across, down));
}
