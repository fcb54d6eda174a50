/** Pixels in 2htdp/image: color lists and frozen images. */

import * as draw from "../../../image/index.ts";
import { pass } from "../../runtime/arguments.ts";
import type { Machine } from "../../runtime/machine.ts";
import { argumentError, type Contract } from "../../values/contract.ts";
import { listFrom } from "../../values/list.ts";
import {
  isExactInteger,
  isZero,
  multiply,
  numbersEqual,
  numberToString,
  type Real,
  toDouble,
} from "../../values/numbers/index.ts";
import { translating } from "../../values/picture-errors.ts";
import { failure } from "../../values/problem.ts";
import { arityError, exactly } from "../../values/procedure.ts";
import { Picture, type Value } from "../../values/value.ts";
import { anything } from "../contracts.ts";
import { type Export, effect } from "../declare.ts";
import { coordinate, image, kept, length } from "./contracts.ts";
import { drawing, IMAGE_LIBRARY } from "./drawing.ts";
import { COLOR, colors } from "./structures.ts";

const BYTES_PER_PIXEL = 4;
/** A pair and a color structure, and the record that the structure is made from. */
const BYTES_PER_LISTED_PIXEL = 160;

/** The contracts of `freeze`, for each number of arguments that it takes. */
const FREEZE_CASES: readonly (readonly Contract[])[] = [
  [image],
  [length, length, image],
  [coordinate, coordinate, length, length, image],
];

/** Racket leaves the sides of a bitmap for `make-bitmap` to check, unless one of them is 0. */
function checkSides(sides: readonly Real[]): void {
  const wrong = sides.find((side) => !isExactInteger(side));
  if (wrong === undefined || sides.some(isZero)) return;
  const error = argumentError("make-bitmap", "exact-positive-integer?", wrong);
  throw error.withHint("A bitmap's width and height must be exact whole numbers.");
}

function bitmapOfColors(colors: readonly draw.Color[], width: Real, height: Real): draw.Image {
  if (!numbersEqual(multiply(width, height), colors.length)) {
    const demand = "the length of the color list to match the product of the width and the height";
    const sides = `${numberToString(width)} and ${numberToString(height)}`;
    throw failure`color-list->bitmap: ${demand}, but the list has ${colors.length} elements and the width and height are ${sides} respectively`;
  }
  if (isZero(width) || isZero(height)) {
    return draw.rectangle(toDouble(width), toDouble(height), "solid", "black");
  }
  checkSides([width, height]);
  return draw.colorListToBitmap(colors, toDouble(width), toDouble(height));
}

function freeze(machine: Machine, args: readonly Value[]): Picture {
  const contracts = FREEZE_CASES.find((each) => each.length === args.length);
  if (!contracts) {
    const cases = FREEZE_CASES.map((each) => exactly(each.length));
    throw arityError({ name: "freeze", arity: { min: 1, max: 5, cases } }, args.length);
  }
  const received = contracts.map((contract, position) => pass("freeze", contract, args, position));
  checkSides(args.slice(-3, -1) as Real[]);
  const frozen = translating("freeze", () => draw.freeze(...(received as [draw.Image])));
  machine.allocate(BYTES_PER_PIXEL * frozen.width * frozen.height);
  return new Picture(frozen);
}

export const bitmaps = (): Export[] => [
  effect({
    name: "image->color-list",
    in: IMAGE_LIBRARY,
    doc: "The color of each pixel of an image, row by row from the top left.",
    example: ['(color-red (first (image->color-list (square 1 "solid" "red"))))', "255"],
    params: [image],
    run(machine, image) {
      machine.allocate(BYTES_PER_LISTED_PIXEL * image.width * image.height);
      const pixels = translating("image->color-list", () => draw.imageToColorList(image));
      return listFrom(
        pixels.map(({ red, green, blue, alpha }) => COLOR.make(red, green, blue, alpha)),
      );
    },
  }),
  drawing({
    name: "color-list->bitmap",
    doc: "The bitmap of the given colors, row by row, and the given width and height.",
    example: ['(image-width (color-list->bitmap (list "red" "blue") 2 1))', "2"],
    params: [colors, kept<Real>(length), kept<Real>(length)],
    run: bitmapOfColors,
  }),
  effect({
    name: "freeze",
    in: IMAGE_LIBRARY,
    doc: "A bitmap of an image, or of the part with an optional x and y, and a width and height.",
    example: ['(image-width (freeze 5 5 (circle 9 "solid" "red")))', "5"],
    params: [anything],
    optional: [anything, anything, anything, anything],
    run: (machine, ...args) =>
      freeze(
        machine,
        args.filter((each) => each !== undefined),
      ),
  }),
];
