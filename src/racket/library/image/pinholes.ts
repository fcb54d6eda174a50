/** Pinholes in 2htdp/image. */
import * as draw from "../../../image/index.ts";
import { NOISE } from "../../../image/size.ts";
import { argumentError } from "../../values/contract.ts";
import { Flonum, fraction, type Real } from "../../values/numbers/index.ts";
import { failure } from "../../values/problem.ts";
import { Str, symbolNamed } from "../../values/text.ts";
import { type Export, primitive } from "../declare.ts";
import { coordinate, image } from "./contracts.ts";
import { drawing, IMAGE_LIBRARY } from "./drawing.ts";

const LARGEST_DENOMINATOR = 1000;

/** Images hold doubles. One that is a simple fraction would have been exact in Racket. */
function realOf(double: number | undefined): Real | false {
  if (double === undefined) return false;
  for (let denominator = 1; denominator <= LARGEST_DENOMINATOR; denominator++) {
    const numerator = Math.round(double * denominator) || 0;
    const isClose = Math.abs(double * denominator - numerator) < NOISE;
    if (isClose && Number.isSafeInteger(numerator)) return fraction(numerator, denominator);
  }
  return new Flonum(double);
}

/** Refuses to line up `images` by their pinholes, as `places` may ask, if any has none. */
export function checkPinholes(
  who: string,
  places: readonly string[],
  images: readonly draw.Image[],
): void {
  if (!places.includes("pinhole") || images.every(({ pinhole }) => pinhole)) return;
  const oneWay = who === "above/align" ? "x-place" : "y-place";
  const which = places.length === 2 ? "x-place or y-place" : oneWay;
  const demand =
    images.length === 1
      ? "the the first image argument must have a pinhole"
      : "then all of the arguments must have pinholes";
  throw failure`${who}: when ${which} is ${symbolNamed("pinhole")} or ${new Str("pinhole")}, ${demand}`;
}

/** Like `checkPinholes`, where Racket checks nothing and trips over the missing point. */
export function reachPinholes(
  across: draw.XPlace,
  down: draw.YPlace,
  images: readonly draw.Image[],
): void {
  if ((across !== "pinhole" && down !== "pinhole") || images.every(({ pinhole }) => pinhole))
    return;
  const error = argumentError(across === "pinhole" ? "point-x" : "point-y", "point?", false);
  throw error.withHint('Only an image that has a pinhole can be lined up by "pinhole".');
}

export const pinholes = (): Export[] => [
  drawing({
    name: "put-pinhole",
    doc: "An image with its pinhole at the given x and y.",
    example: ['(pinhole-x (put-pinhole 2 3 (square 10 "solid" "red")))', "2"],
    params: [coordinate, coordinate, image],
    run: draw.putPinhole,
  }),
  drawing({
    name: "center-pinhole",
    doc: "An image with its pinhole at its center.",
    example: ['(pinhole-x (center-pinhole (square 10 "solid" "red")))', "5"],
    params: [image],
    run: draw.centerPinhole,
  }),
  drawing({
    name: "clear-pinhole",
    doc: "An image with no pinhole.",
    example: ['(image-width (clear-pinhole (center-pinhole (square 10 "solid" "red"))))', "10"],
    params: [image],
    run: draw.clearPinhole,
  }),
  primitive({
    name: "pinhole-x",
    in: IMAGE_LIBRARY,
    doc: "How far an image's pinhole is from its left, or false if it has none.",
    example: ['(pinhole-x (put-pinhole 2 3 (square 10 "solid" "red")))', "2"],
    params: [image],
    run: (image) => realOf(draw.pinholeX(image)),
  }),
  primitive({
    name: "pinhole-y",
    in: IMAGE_LIBRARY,
    doc: "How far an image's pinhole is from its top, or false if it has none.",
    example: ['(pinhole-y (put-pinhole 2 3 (square 10 "solid" "red")))', "3"],
    params: [image],
    run: (image) => realOf(draw.pinholeY(image)),
  }),
];
