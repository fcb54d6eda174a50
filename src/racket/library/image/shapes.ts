/** The shapes of 2htdp/image, other than triangles. */
import * as draw from "../../../image/index.ts";
import { visitsEveryCorner } from "../../../image/shapes/polygons.ts";
import { type Real, toDouble, toExactReal } from "../../values/numbers/index.ts";
import { Picture } from "../../values/value.ts";
import { constant, type Export } from "../declare.ts";
import { teachpackError } from "../teachpack.ts";
import {
  angle,
  coordinate,
  integerFrom,
  kept,
  length,
  positive,
  sideCount,
  stepCount,
  wedgeAngle,
} from "./contracts.ts";
import { IMAGE_LIBRARY, shape } from "./drawing.ts";
import { corners } from "./structures.ts";

function checkSteps(givenSides: Real, givenSteps: Real): void {
  const [sides, steps] = [toDouble(givenSides), toDouble(givenSteps)];
  const count = toExactReal(givenSides);
  const refusal = (quality: string): unknown =>
    teachpackError(
      "star-polygon",
      `number that is ${quality} the side-count (${count})`,
      2,
      toExactReal(givenSteps),
    );
  if (steps >= sides) throw refusal("smaller than");
  if (!visitsEveryCorner(sides, steps)) throw refusal("relatively prime to");
}

export const shapes = (): Export[] => [
  constant({
    name: "empty-image",
    in: IMAGE_LIBRARY,
    doc: "The image with no width and no height.",
    example: ["(image-width empty-image)", "0"],
    value: new Picture(draw.emptyImage),
  }),
  shape({
    name: "circle",
    doc: "A circle of the given radius, mode and color.",
    example: ['(image-width (circle 10 "solid" "red"))', "20"],
    params: [length],
    run: draw.circle,
  }),
  shape({
    name: "ellipse",
    doc: "An ellipse of the given width, height, mode and color.",
    example: ['(image-width (ellipse 30 10 "solid" "red"))', "30"],
    params: [length, length],
    run: draw.ellipse,
  }),
  shape({
    name: "wedge",
    doc: "A slice of a circle of the given radius that opens by the given angle.",
    example: ['(image-width (wedge 20 90 "solid" "red"))', "20"],
    params: [positive, wedgeAngle],
    penBlame: ["ellipse", 3],
    run: draw.wedge,
  }),
  shape({
    name: "rectangle",
    doc: "A rectangle of the given width, height, mode and color.",
    example: ['(image-width (rectangle 30 10 "solid" "red"))', "30"],
    params: [length, length],
    run: draw.rectangle,
  }),
  shape({
    name: "square",
    doc: "A square of the given side, mode and color.",
    example: ['(image-width (square 10 "solid" "red"))', "10"],
    params: [length],
    run: draw.square,
  }),
  shape({
    name: "rhombus",
    doc: "A diamond of the given side, with the given angle at its top and bottom.",
    example: ['(image-width (rhombus 30 60 "solid" "red"))', "30"],
    params: [length, angle],
    penBlame: ["rhombus", 2],
    run: draw.rhombus,
  }),
  shape({
    name: "polygon",
    doc: "The polygon through a list of posns or pulled points.",
    example: [
      '(image-width (polygon (list (make-posn 0 0) (make-posn 30 0) (make-posn 0 9)) "solid" "red"))',
      "30",
    ],
    params: [corners],
    run: draw.polygon,
  }),
  shape({
    name: "regular-polygon",
    doc: "A polygon with the given length and number of equal sides.",
    example: ['(image-width (regular-polygon 20 6 "solid" "red"))', "40"],
    params: [length, sideCount],
    run: draw.regularPolygon,
  }),
  shape({
    name: "pulled-regular-polygon",
    doc: "A regular polygon whose sides bulge, by the given pull and angle.",
    example: ['(image-width (pulled-regular-polygon 40 4 1/2 30 "solid" "red"))', "40"],
    params: [length, sideCount, coordinate, angle],
    penBlame: ["regular-polygon", 3],
    run: draw.pulledRegularPolygon,
  }),
  shape({
    name: "star",
    doc: "A five-pointed star whose neighboring tips are the given distance apart.",
    example: ['(image-width (star 25 "solid" "red"))', "40"],
    params: [length],
    run: draw.star,
  }),
  shape({
    name: "star-polygon",
    doc: "The star that joins every so many corners of a regular polygon.",
    example: ['(image-width (star-polygon 20 7 3 "solid" "red"))', "45"],
    params: [length, kept<Real>(sideCount), kept<Real>(stepCount)],
    run: (side, sides, steps, mode, ink) => {
      checkSteps(sides, steps);
      return draw.starPolygon(side, toDouble(sides), toDouble(steps), mode, ink);
    },
  }),
  shape({
    name: "radial-star",
    doc: "A star with the given number of points, between an inner and an outer radius.",
    example: ['(image-width (radial-star 4 11 3 "solid" "red"))', "20"],
    params: [integerFrom("integer greater than or equal to 2", 2), length, length],
    run: draw.radialStar,
  }),
];
