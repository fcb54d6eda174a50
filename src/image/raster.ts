/** Turns images into pixels. */
import { createContext, takePixels } from "#canvas";
import { bitmapOf, checkPixelCount } from "./bitmap.ts";
import type { Box } from "./box.ts";
import { checkImage, checkInteger, checkNumbers } from "./check.ts";
import type { Rgba } from "./color.ts";
import type { Image, Pixels } from "./image.ts";
import { type Context2d, paint } from "./paint.ts";
import { encodePng } from "./png.ts";
import { imageHeight, imageWidth } from "./size.ts";

/** The pixels in `region` of what `draw` draws. The region's sides must have whole lengths. */
export function rasterize(who: string, region: Box, draw: (context: Context2d) => void): Pixels {
  const width = Math.round(region.right - region.left);
  const height = Math.round(region.bottom - region.top);
  if (width === 0 || height === 0) return { width, height, rgba: new Uint8ClampedArray() };
  checkPixelCount(who, width, height);
  const context = createContext(width, height);
  context.translate(-region.left, -region.top);
  draw(context);
  return { width, height, rgba: takePixels(context) };
}

/** The pixels of the rectangle of `image` whose top left corner is (x, y). */
export function pixelsOf(
  who: string,
  image: Image,
  x: number,
  y: number,
  width: number,
  height: number,
): Pixels {
  checkNumbers(who, { x, y });
  checkInteger(who, "width", width, 0, Infinity);
  checkInteger(who, "height", height, 0, Infinity);
  const region = { left: x, top: y, right: x + width, bottom: y + height };
  return rasterize(who, region, (context) => paint(image, context));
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
  return bitmapOf(pixelsOf("freeze", image, x, y, width, height));
}

/** A PNG file of `image`, or of its top left `width` by `height` pixels. */
export function toPng(image: Image, width?: number, height?: number): Uint8Array {
  checkImage("toPng", "image", image);
  // A PNG file cannot be empty.
  const across = Math.max(Math.ceil(width ?? imageWidth(image)), 1);
  const down = Math.max(Math.ceil(height ?? imageHeight(image)), 1);
  return encodePng(pixelsOf("toPng", image, 0, 0, across, down));
}
