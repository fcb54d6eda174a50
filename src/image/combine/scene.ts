/** Scenes: images that keep their size, and cut off whatever is placed over their edges. */

import { checkArray, checkImage, checkLength, checkNumber, checkPosn, reject } from "../check.ts";
import { boxed, type Image, type Posn, reshaped, type Shape } from "../image.ts";
import { inkedRectangle } from "../shapes/shapes.ts";
import { imageHeight } from "../size.ts";
import type { Color } from "../style/color.ts";
import { pen, shapeInk, strokeInk } from "../style/pen.ts";
import { type XPlace, xOf, type YPlace, yOf } from "./align.ts";
import { over } from "./stack.ts";

/** What shows of `shape` within the box of `scene`. */
function within({ width, height }: Image, shape: Shape): Shape {
  return { kind: "crop", width, height, shape };
}

/** `scene` with `shape` drawn on it, cut off at the scene's edges. */
export function drawnOn(scene: Image, shape: Shape): Image {
  return reshaped(scene, over(within(scene, shape), 0, 0, scene.shape));
}

/** An outline two pixels wide, of which the outer one is to be cut off. */
function border(who: string, { width, height }: Image, color: Color): Shape {
  return inkedRectangle(width, height, strokeInk(who, { ...pen("black", 2), color })).shape;
}

/** A rectangle with a thin black border, to place images on. */
export function emptyScene(width: number, height: number, color: Color = "white"): Image {
  checkLength("emptyScene", "width", width);
  checkLength("emptyScene", "height", height);
  const ground = inkedRectangle(width, height, shapeInk("emptyScene", "solid", color));
  const framed = over(border("emptyScene", ground, "black"), 0, 0, ground.shape);
  return boxed(width, height, within(ground, framed));
}

/** `image` with a thin black border just inside its box. */
export function frame(image: Image): Image {
  checkImage("frame", "image", image);
  return drawnOn(image, border("frame", image, "black"));
}

/** `image` with a thin border of `color` just inside its box. */
export function colorFrame(color: Color, image: Image): Image {
  checkImage("colorFrame", "image", image);
  return drawnOn(image, border("colorFrame", image, color));
}

function place(
  who: string,
  image: Image,
  x: number,
  y: number,
  xPlace: XPlace,
  yPlace: YPlace,
  scene: Image,
): Image {
  checkImage(who, "image", image);
  checkNumber(who, "x", x);
  checkNumber(who, "y", y);
  checkImage(who, "scene", scene);
  const left = x - xOf(who, xPlace, image);
  const top = y - yOf(who, yPlace, image);
  const lowest = Math.max(image.baseline + Math.max(top, 0), scene.baseline + Math.max(-top, 0));
  return {
    width: scene.width,
    height: scene.height,
    baseline: Math.min(scene.height, lowest),
    pinhole: scene.pinhole,
    shape: within(scene, over(image.shape, left, top, scene.shape)),
  };
}

/** `scene` with the center of `image` at (x, y). */
export function placeImage(image: Image, x: number, y: number, scene: Image): Image {
  return place("placeImage", image, x, y, "middle", "middle", scene);
}

/** `scene` with the given place of `image` at (x, y). */
export function placeImageAlign(
  image: Image,
  x: number,
  y: number,
  xPlace: XPlace,
  yPlace: YPlace,
  scene: Image,
): Image {
  return place("placeImageAlign", image, x, y, xPlace, yPlace, scene);
}

/** `scene` with the center of `image` at (x, y), where y counts up from the bottom. */
export function putImage(image: Image, x: number, y: number, scene: Image): Image {
  checkNumber("putImage", "y", y);
  checkImage("putImage", "scene", scene);
  return place("putImage", image, x, imageHeight(scene) - y, "middle", "middle", scene);
}

function placeAll(
  who: string,
  images: readonly Image[],
  posns: readonly Posn[],
  xPlace: XPlace,
  yPlace: YPlace,
  scene: Image,
): Image {
  checkArray(who, "images", images);
  checkArray(who, "posns", posns);
  checkImage(who, "scene", scene);
  if (posns.length !== images.length) {
    reject(who, "posns", `as many as the ${images.length} images`, posns);
  }
  return images.reduceRight((below, image, index) => {
    const posn = posns[index] as Posn;
    checkPosn(who, "each posn", posn);
    return place(who, image, posn.x, posn.y, xPlace, yPlace, below);
  }, scene);
}

/** `scene` with the center of each image at the matching posn, and the first image on top. */
export function placeImages(images: readonly Image[], posns: readonly Posn[], scene: Image): Image {
  return placeAll("placeImages", images, posns, "middle", "middle", scene);
}

/** `scene` with the given place of each image at the matching posn, and the first on top. */
export function placeImagesAlign(
  images: readonly Image[],
  posns: readonly Posn[],
  xPlace: XPlace,
  yPlace: YPlace,
  scene: Image,
): Image {
  return placeAll("placeImagesAlign", images, posns, xPlace, yPlace, scene);
}
