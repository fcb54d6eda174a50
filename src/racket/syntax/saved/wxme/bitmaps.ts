/** The two ways in which Racket has stored pixels. Neither is decoded until it is drawn. */

import { scale } from "../../../../image/combine/transform.ts";
import { bitmapFromBytes } from "../../../../image/files/picture-file.ts";
import { boxed, type Image } from "../../../../image/image.ts";
import { bitmapOf, checkPixelCount } from "../../../../image/shapes/bitmap.ts";
import { Damage } from "./stream.ts";

/** The picture in the file `bytes`, which has `density` pixels to a unit, as on a Retina screen. */
export function storedBitmap(bytes: Uint8Array, density: number): Image {
  const image = bitmapFromBytes(bytes);
  if (density === 1) return image;
  const { width, height, shape } = scale(1 / density, image);
  return boxed(Math.ceil(width), Math.ceil(height), shape);
}

/** The picture whose pixels are the bytes alpha, red, green and blue, row by row. */
export function argbBitmap(argb: Uint8Array, width: number, height: number): Image {
  if (![width, height].every((side) => Number.isInteger(side) && side >= 0)) {
    throw new Damage("its size is not in whole pixels");
  }
  checkPixelCount("bitmap", width, height);
  if (argb.length !== 4 * width * height) throw new Damage("its pixels do not fit its size");
  let rgba: Uint8ClampedArray | undefined;
  return bitmapOf({
    width,
    height,
    get rgba(): Uint8ClampedArray {
      rgba ??= withAlphaLast(argb);
      return rgba;
    },
  });
}

function withAlphaLast(argb: Uint8Array): Uint8ClampedArray {
  const rgba = new Uint8ClampedArray(argb.length);
  rgba.set(argb.subarray(1));
  for (let at = 0; at < argb.length; at += 4) rgba[at + 3] = argb[at] as number;
  return rgba;
}
