/** Images on top of one another. An overlay puts its first image on top; an underlay, its last. */

import { checkImage, checkNumber } from "../check.ts";
import type { Image } from "../image.ts";
import { type XPlace, xOf, type YPlace, yOf } from "./align.ts";
import { centerPinhole } from "./pinhole.ts";
import { joinAll, stack } from "./stack.ts";

function layers(
  who: string,
  xPlace: XPlace,
  yPlace: YPlace,
  topFirst: readonly Image[],
  pinholeOf: "top" | "bottom",
): Image {
  return joinAll(who, topFirst, (top, bottom) => {
    const dx = xOf(who, xPlace, top) - xOf(who, xPlace, bottom);
    const dy = yOf(who, yPlace, top) - yOf(who, yPlace, bottom);
    return stack(top, dx, dy, bottom, pinholeOf);
  });
}

/** The images of `who`, lined up at the given places, with the first on top. */
export function overlaid(
  who: string,
  xPlace: XPlace,
  yPlace: YPlace,
  images: readonly Image[],
): Image {
  return layers(who, xPlace, yPlace, images, "top");
}

/** The images of `who`, lined up at the given places, with the last on top. */
export function underlaid(
  who: string,
  xPlace: XPlace,
  yPlace: YPlace,
  images: readonly Image[],
): Image {
  return layers(who, xPlace, yPlace, images.toReversed(), "bottom");
}

/** The images, centered on one another, with the first on top. */
export function overlay(...images: Image[]): Image {
  return overlaid("overlay", "middle", "middle", images);
}

/** The images, centered on one another, with the last on top. */
export function underlay(...images: Image[]): Image {
  return underlaid("underlay", "middle", "middle", images);
}

/** The images, lined up at the given places, with the first on top. */
export function overlayAlign(xPlace: XPlace, yPlace: YPlace, ...images: Image[]): Image {
  return overlaid("overlayAlign", xPlace, yPlace, images);
}

/** The images, lined up at the given places, with the last on top. */
export function underlayAlign(xPlace: XPlace, yPlace: YPlace, ...images: Image[]): Image {
  return underlaid("underlayAlign", xPlace, yPlace, images);
}

/** The images of `who`, with a pinhole at the center of each that has none. */
export function withPinholes(who: string, images: readonly Image[]): Image[] {
  for (const image of images) checkImage(who, "each image", image);
  return images.map((image) => (image.pinhole ? image : centerPinhole(image)));
}

/** The images, lined up at their pinholes (or else their centers), with the first on top. */
export function overlayPinhole(...images: Image[]): Image {
  const who = "overlayPinhole";
  return overlaid(who, "pinhole", "pinhole", withPinholes(who, images));
}

/** The images, lined up at their pinholes (or else their centers), with the last on top. */
export function underlayPinhole(...images: Image[]): Image {
  const who = "underlayPinhole";
  return underlaid(who, "pinhole", "pinhole", withPinholes(who, images));
}

function checkOffset(who: string, first: Image, x: number, y: number, second: Image): void {
  checkImage(who, "the first image", first);
  checkNumber(who, "x", x);
  checkNumber(who, "y", y);
  checkImage(who, "the second image", second);
}

/** `top` over `bottom`, whose top left corner is moved (x, y) from that of `top`. */
export function overlayXy(top: Image, x: number, y: number, bottom: Image): Image {
  checkOffset("overlayXy", top, x, y, bottom);
  return stack(top, x, y, bottom, "top");
}

/** `bottom` under `top`, whose top left corner is moved (x, y) from that of `bottom`. */
export function underlayXy(bottom: Image, x: number, y: number, top: Image): Image {
  checkOffset("underlayXy", bottom, x, y, top);
  return stack(top, -x, -y, bottom, "bottom");
}

function shifted(
  who: string,
  xPlace: XPlace,
  yPlace: YPlace,
  top: Image,
  x: number,
  y: number,
  bottom: Image,
): Image {
  const dx = xOf(who, xPlace, top) - xOf(who, xPlace, bottom) + x;
  const dy = yOf(who, yPlace, top) - yOf(who, yPlace, bottom) + y;
  return stack(top, dx, dy, bottom, "top");
}

/** `top` over `bottom`, whose center is moved (x, y) from that of `top`. */
export function overlayOffset(top: Image, x: number, y: number, bottom: Image): Image {
  checkOffset("overlayOffset", top, x, y, bottom);
  return shifted("overlayOffset", "middle", "middle", top, x, y, bottom);
}

/** `bottom` under `top`, whose center is moved (x, y) from that of `bottom`. */
export function underlayOffset(bottom: Image, x: number, y: number, top: Image): Image {
  checkOffset("underlayOffset", bottom, x, y, top);
  return shifted("underlayOffset", "middle", "middle", top, -x, -y, bottom);
}

/** `top` over `bottom`, which is lined up with it and then moved by (x, y). */
export function overlayAlignOffset(
  xPlace: XPlace,
  yPlace: YPlace,
  top: Image,
  x: number,
  y: number,
  bottom: Image,
): Image {
  checkOffset("overlayAlignOffset", top, x, y, bottom);
  return shifted("overlayAlignOffset", xPlace, yPlace, top, x, y, bottom);
}

/** `bottom` under `top`, which is lined up with it and then moved by (x, y). */
export function underlayAlignOffset(
  xPlace: XPlace,
  yPlace: YPlace,
  bottom: Image,
  x: number,
  y: number,
  top: Image,
): Image {
  checkOffset("underlayAlignOffset", bottom, x, y, top);
  return shifted("underlayAlignOffset", xPlace, yPlace, top, -x, -y, bottom);
}
