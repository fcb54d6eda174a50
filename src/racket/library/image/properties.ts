/** Measurements of images, and the predicates of 2htdp/image. */

import * as draw from "../../../image/index.ts";
import { type Contract, refusing } from "../../values/contract.ts";
import { integerFromDouble } from "../../values/numbers/conversion.ts";
import { translating } from "../../values/picture-errors.ts";
import { failure } from "../../values/problem.ts";
import type { Value } from "../../values/value.ts";
import { anything } from "../contracts.ts";
import { type Export, effect, primitive } from "../declare.ts";
import { chargeComparison } from "./charge.ts";
import { angle, image, mode, sideCount, stepCount, xPlace, yPlace } from "./contracts.ts";
import { IMAGE_LIBRARY } from "./drawing.ts";
import { penCap, penJoin, penStyle } from "./records.ts";
import { color, isRealPosn } from "./structures.ts";

const comparedImage: Contract<draw.Image> = refusing(
  image,
  ({ who, given, position, args }) =>
    failure`${who}: expects a image; given: ${given}; other arguments: ${args[1 - position] as Value}`,
);

function predicate(
  name: string,
  what: string,
  sample: string,
  run: (value: Value) => boolean,
): Export {
  const example = [`(${name} ${sample})`, "#true"] as const;
  const doc = `Whether the value is ${what}.`;
  return primitive({ name, in: IMAGE_LIBRARY, doc, example, params: [anything], run });
}

export const properties = (): Export[] => [
  primitive({
    name: "image-width",
    in: IMAGE_LIBRARY,
    doc: "An image's width, rounded to a whole number of pixels.",
    example: ['(image-width (rectangle 30 10 "solid" "red"))', "30"],
    params: [image],
    run: (image) => integerFromDouble(draw.imageWidth(image)),
  }),
  primitive({
    name: "image-height",
    in: IMAGE_LIBRARY,
    doc: "An image's height, rounded to a whole number of pixels.",
    example: ['(image-height (rectangle 30 10 "solid" "red"))', "10"],
    params: [image],
    run: (image) => integerFromDouble(draw.imageHeight(image)),
  }),
  primitive({
    name: "image-baseline",
    in: IMAGE_LIBRARY,
    doc: "The distance from an image's top to the line that its text stands on.",
    example: ['(image-baseline (rectangle 30 10 "solid" "red"))', "10"],
    params: [image],
    run: (image) => integerFromDouble(draw.imageBaseline(image)),
  }),
  // The teaching languages have these two without the teachpack.
  { ...predicate("image?", "an image", "empty-image", image.accepts), in: [IMAGE_LIBRARY, "bsl"] },
  effect({
    name: "image=?",
    in: "bsl",
    doc: "Whether two images look the same.",
    example: ['(require 2htdp/image) (image=? (square 0 "solid" "red") empty-image)', "#true"],
    params: [comparedImage, comparedImage],
    run(machine, one, other) {
      chargeComparison(machine, one);
      return translating("image=?", () => draw.imageEqual(one, other));
    },
  }),
  predicate("image-color?", "a color structure or a color's name", '"red"', color.accepts),
  predicate("mode?", '"solid", "outline" or an opacity from 0 to 255', '"solid"', mode.accepts),
  predicate("x-place?", 'a place across an image, such as "left"', '"left"', xPlace.accepts),
  predicate("y-place?", 'a place down an image, such as "top"', '"top"', yPlace.accepts),
  predicate("angle?", "a finite real number", "-30", angle.accepts),
  predicate("side-count?", "an integer of at least 3", "5", sideCount.accepts),
  predicate("step-count?", "an integer of at least 1", "2", stepCount.accepts),
  predicate("pen-style?", "a way to dash a line", '"dot"', penStyle.accepts),
  predicate("pen-cap?", "a way to end a line", '"butt"', penCap.accepts),
  predicate("pen-join?", "a way to join lines", '"miter"', penJoin.accepts),
  predicate("real-valued-posn?", "a posn of two real numbers", "(make-posn 1 2)", isRealPosn),
];
