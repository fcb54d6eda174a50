/** A pinhole is a point that travels with an image, to line it up by. It shows as a cross. */
import { checkImage, checkNumbers } from "../check.ts";
import type { Image } from "../image.ts";

/** `image` with its pinhole at (x, y). */
export function putPinhole(x: number, y: number, image: Image): Image {
  checkNumbers("putPinhole", { x, y });
  checkImage("putPinhole", "image", image);
  return { ...image, pinhole: { x, y } };
}

/** `image` with its pinhole halfway across and halfway down to its baseline. */
export function centerPinhole(image: Image): Image {
  checkImage("centerPinhole", "image", image);
  return { ...image, pinhole: { x: image.width / 2, y: image.baseline / 2 } };
}

/** `image` with no pinhole. */
export function clearPinhole(image: Image): Image {
  checkImage("clearPinhole", "image", image);
  return { ...image, pinhole: null };
}

/** How far the pinhole of `image` is from its left, if it has one. */
export function pinholeX(image: Image): number | undefined {
  checkImage("pinholeX", "image", image);
  return image.pinhole?.x;
}

/** How far the pinhole of `image` is from its top, if it has one. */
export function pinholeY(image: Image): number | undefined {
  checkImage("pinholeY", "image", image);
  return image.pinhole?.y;
}
