/** An image's measurements in whole pixels. Inside an image they keep their fractions. */
import { checkImage } from "./check.ts";
import type { Image } from "./image.ts";

/** Differences below this are floating-point noise: Racket would have computed exactly. */
export const NOISE = 1e-9;

/** The nearest integer, or the even one of two that are equally near. */
export function roundToEven(value: number): number {
  const below = Math.floor(value);
  const isTie = Math.abs(value - below - 0.5) < NOISE;
  if (isTie) return below % 2 === 0 ? below : below + 1;
  return Math.floor(value + 0.5);
}

/** The width of `image`, rounded. */
export function imageWidth(image: Image): number {
  checkImage("imageWidth", "image", image);
  return roundToEven(image.width);
}

/** The height of `image`, rounded. */
export function imageHeight(image: Image): number {
  checkImage("imageHeight", "image", image);
  return roundToEven(image.height);
}

/** The distance from the top of `image` to the line that its text stands on, rounded. */
export function imageBaseline(image: Image): number {
  checkImage("imageBaseline", "image", image);
  return roundToEven(image.baseline);
}
