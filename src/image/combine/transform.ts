/** Scaling, turning, flipping and cropping. */

import { checkImage, checkLength, checkNumber, checkPositive, ImageError } from "../check.ts";
import { shapeBounds } from "../geometry/bounds.ts";
import { apply, IDENTITY, moved, movedPinhole, rotation, scaling } from "../geometry/matrix.ts";
import { boxed, type Image, type Matrix } from "../image.ts";
import { walk } from "../render/walk.ts";
import { type XPlace, xOf, type YPlace, yOf } from "./align.ts";

function scaled(xFactor: number, yFactor: number, image: Image): Image {
  const matrix = scaling(xFactor, yFactor);
  return {
    width: xFactor * image.width,
    height: yFactor * image.height,
    baseline: yFactor * image.baseline,
    pinhole: image.pinhole && apply(matrix, image.pinhole),
    shape: { kind: "transform", matrix, shape: image.shape },
  };
}

/** `image`, `factor` times as wide and as tall. */
export function scale(factor: number, image: Image): Image {
  checkPositive("scale", "factor", factor);
  checkImage("scale", "image", image);
  return scaled(factor, factor, image);
}

/** `image`, `xFactor` times as wide and `yFactor` times as tall. */
export function scaleXy(xFactor: number, yFactor: number, image: Image): Image {
  checkPositive("scaleXy", "xFactor", xFactor);
  checkPositive("scaleXy", "yFactor", yFactor);
  checkImage("scaleXy", "image", image);
  return scaled(xFactor, yFactor, image);
}

/** `image` moved by `turn`, in a new box that just holds its shapes. */
function refitted(turn: Matrix, image: Image): Image {
  const { left, top, right, bottom } = shapeBounds(image.shape, turn);
  const matrix = { a: turn.a, b: turn.b, c: turn.c, d: turn.d, e: -left, f: -top };
  const height = Math.max(bottom - top, 0);
  return {
    width: Math.max(right - left, 0),
    height,
    baseline: height,
    pinhole: image.pinhole && apply(matrix, image.pinhole),
    shape: { kind: "transform", matrix, shape: image.shape },
  };
}

/** `image` turned counterclockwise by `angle` degrees. */
export function rotate(angle: number, image: Image): Image {
  checkNumber("rotate", "angle", angle);
  checkImage("rotate", "image", image);
  return refitted(rotation(angle), image);
}

/** Whether any part of `image` is text. */
export function containsText(image: Image): boolean {
  let found = false;
  walk(image.shape, IDENTITY, {
    leaf(leaf) {
      found ||= leaf.kind === "text";
    },
    enterCrop: () => false,
    leaveCrop() {},
  });
  return found;
}

function flipped(who: string, mirror: Matrix, image: Image): Image {
  checkImage(who, "image", image);
  if (containsText(image)) throw new ImageError(`${who}: cannot flip text; freeze the image first`);
  return refitted(mirror, image);
}

/** `image` with its left and right exchanged. It must hold no text. */
export function flipHorizontal(image: Image): Image {
  return flipped("flipHorizontal", scaling(-1, 1), image);
}

/** `image` with its top and bottom exchanged. It must hold no text. */
export function flipVertical(image: Image): Image {
  return flipped("flipVertical", scaling(1, -1), image);
}

function checkWindow(who: string, width: number, height: number, image: Image): void {
  checkLength(who, "width", width);
  checkLength(who, "height", height);
  checkImage(who, "image", image);
}

/** The rectangle of `image` whose top left corner is (x, y). */
export function crop(x: number, y: number, width: number, height: number, image: Image): Image {
  checkNumber("crop", "x", x);
  checkNumber("crop", "y", y);
  checkWindow("crop", width, height, image);
  return {
    width,
    height,
    baseline: Math.min(height, image.baseline),
    pinhole: movedPinhole(image.pinhole, -x, -y),
    shape: { kind: "crop", width, height, shape: moved(image.shape, -x, -y) },
  };
}

/** The rectangle of `image` that is lined up with it at the given places. */
export function cropAlign(
  xPlace: XPlace,
  yPlace: YPlace,
  width: number,
  height: number,
  image: Image,
): Image {
  const who = "cropAlign";
  checkWindow(who, width, height, image);
  const window = { ...boxed(width, height, image.shape), pinhole: { x: width / 2, y: height / 2 } };
  const x = xOf(who, xPlace, image) - xOf(who, xPlace, window);
  const y = yOf(who, yPlace, image) - yOf(who, yPlace, window);
  return crop(x, y, width, height, image);
}
