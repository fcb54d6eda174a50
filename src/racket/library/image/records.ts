/** The constructors, predicates and selectors of colors, pens and pulled points. */

import type { PenCap, PenJoin, PenStyle } from "../../../image/index.ts";
import { PEN_CAPS, PEN_JOINS, PEN_STYLES } from "../../../image/style/pen.ts";
import type { Entry } from "../../syntax/entry.ts";
import type { Contract } from "../../values/contract.ts";
import {
  divide,
  floor,
  isReal,
  isZero,
  multiply,
  type Real,
  subtract,
  toDouble,
} from "../../values/numbers/index.ts";
import type { Primitive } from "../../values/primitive.ts";
import type { StructType } from "../../values/struct.ts";
import { nameOf, Str, symbolNamed } from "../../values/text.ts";
import { type Export, primitive } from "../declare.ts";
import { BuiltInStructure } from "../structure.ts";
import { expecting } from "../teachpack.ts";
import { angle, byte, coordinate, kept, oneOf } from "./contracts.ts";
import { IMAGE_LIBRARY } from "./drawing.ts";
import { COLOR, colorOrPen, PEN, PULLED_POINT } from "./structures.ts";

export const penStyle: Contract<PenStyle> = oneOf("pen-style", PEN_STYLES);
export const penCap: Contract<PenCap> = oneOf("pen-cap", PEN_CAPS);
export const penJoin: Contract<PenJoin> = oneOf("pen-join", PEN_JOINS);
const penWidth: Contract<Real> = expecting(
  "real between 0 and 255",
  (value) => isReal(value) && toDouble(value) >= 0 && toDouble(value) <= 255,
  (width: Real) => width,
);

/** A pulled point keeps its angle from 0 up to 360, and has none where it has no pull. */
function angleOfPull(pull: Real, degrees: Real): Real {
  return isZero(pull) ? 0 : subtract(degrees, multiply(360, floor(divide(degrees, 360))));
}

type Maker = (name: string) => Primitive & Entry;

function colorMaker(name: string): Primitive & Entry {
  return primitive({
    name,
    in: IMAGE_LIBRARY,
    doc: "The color with the given red, green, blue and optional alpha, each from 0 to 255.",
    example: [`(color-alpha (${name} 255 128 0))`, "255"],
    params: [byte, byte, byte],
    optional: [byte],
    run: (red, green, blue, alpha = 255) => COLOR.make(red, green, blue, alpha),
  });
}

function penMaker(name: string): Primitive & Entry {
  return primitive({
    name,
    in: IMAGE_LIBRARY,
    doc: "A pen for lines and outlines, of the given color, width, style, cap and join.",
    example: [`(pen-width (${name} "red" 3 "solid" "round" "round"))`, "3"],
    params: [kept(colorOrPen), penWidth, penStyle, penCap, penJoin],
    run(color, width, ...words) {
      const spelled = typeof color === "symbol" ? new Str(nameOf(color)) : color;
      return PEN.make(spelled, width, ...words.map(symbolNamed));
    },
  });
}

function pulledPointMaker(name: string): Primitive & Entry {
  const [real, degrees] = [kept<Real>(coordinate), kept<Real>(angle)];
  return primitive({
    name,
    in: IMAGE_LIBRARY,
    doc: "A corner that bends its edges: a pull and an angle, x and y, and another pull and angle.",
    example: [`(pulled-point-x (${name} 1/2 20 5 6 1/2 -20))`, "5"],
    params: [real, degrees, real, real, real, degrees],
    run: (lpull, langle, x, y, rpull, rangle) =>
      PULLED_POINT.make(lpull, angleOfPull(lpull, langle), x, y, rpull, angleOfPull(rpull, rangle)),
  });
}

/** All the procedures of `type`. `sample` makes an instance, whose fields print as `printed`. */
function record(
  type: StructType,
  maker: Maker,
  sample: string,
  printed: readonly string[],
): Export[] {
  const { name } = type.shape;
  const structure = new BuiltInStructure(IMAGE_LIBRARY, type, {
    expression: sample,
    fields: printed,
  });
  const make = maker(name);
  const struct = structure.name(make, { doc: make.doc, example: make.example, constructs: true });
  return [struct, maker(`make-${name}`), ...structure.readers];
}

export const records = (): Export[] => [
  ...record(COLOR, colorMaker, "(color 1 2 3 4)", ["1", "2", "3", "4"]),
  ...record(PEN, penMaker, '(pen "red" 3 "dot" "butt" "miter")', [
    '"red"',
    "3",
    "'dot",
    "'butt",
    "'miter",
  ]),
  ...record(PULLED_POINT, pulledPointMaker, "(pulled-point 1 2 3 4 5 6)", [
    "1",
    "2",
    "3",
    "4",
    "5",
    "6",
  ]),
];
