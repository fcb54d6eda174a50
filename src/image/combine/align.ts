/** The places by which images are lined up. */
import { checkChoice, ImageError } from "../check.ts";
import type { Image, Posn } from "../image.ts";

export type XPlace = "left" | "right" | "middle" | "center" | "pinhole";
export type YPlace = "top" | "bottom" | "middle" | "center" | "baseline" | "pinhole";

/** Every place across an image, and down it. */
export const X_PLACES: readonly XPlace[] = ["middle", "center", "left", "right", "pinhole"];
export const Y_PLACES: readonly YPlace[] = [
  "middle",
  "center",
  "top",
  "bottom",
  "baseline",
  "pinhole",
];

function pinholeOf(who: string, image: Image): Posn {
  if (image.pinhole) return image.pinhole;
  throw new ImageError(`${who}: an image that is lined up by "pinhole" must have a pinhole`);
}

/** How far `place` is from the left of `image`. */
export function xOf(who: string, place: XPlace, image: Image): number {
  checkChoice(who, "xPlace", place, X_PLACES);
  switch (place) {
    case "left":
      return 0;
    case "right":
      return image.width;
    case "pinhole":
      return pinholeOf(who, image).x;
    default:
      return image.width / 2;
  }
}

/** How far `place` is from the top of `image`. */
export function yOf(who: string, place: YPlace, image: Image): number {
  checkChoice(who, "yPlace", place, Y_PLACES);
  switch (place) {
    case "top":
      return 0;
    case "bottom":
      return image.height;
    case "baseline":
      return image.baseline;
    case "pinhole":
      return pinholeOf(who, image).y;
    default:
      return image.height / 2;
  }
}
