/** Lines, curves, added polygons and text in 2htdp/image. */
import * as draw from "../../../image/index.ts";
import { FONT_FAMILIES, FONT_STYLES, FONT_WEIGHTS } from "../../../image/shapes/text.ts";
import type { Contract } from "../../values/contract.ts";
import { Str } from "../../values/text.ts";
import { anything } from "../contracts.ts";
import type { Export } from "../declare.ts";
import { expecting } from "../teachpack.ts";
import { angle, coordinate, image, integerFrom, oneOf, string } from "./contracts.ts";
import { drawing, shape } from "./drawing.ts";
import { color, colorOfPen, colorOrPen, corners } from "./structures.ts";

const POINT = [coordinate, coordinate] as const;
const CURVE_END = [...POINT, angle, coordinate] as const;

const fontSize: Contract<number> = integerFrom("font-size", 1, 255);
const face: Contract<string | null> = expecting(
  "face",
  (value) => value === false || value instanceof Str,
  (value: Str | false) => (value ? value.text : null),
);

export const lines = (): Export[] => [
  drawing({
    name: "line",
    doc: "The line from the origin to the given x and y.",
    example: ['(image-width (line 20 10 "black"))', "21"],
    params: [...POINT, colorOrPen],
    run: draw.line,
  }),
  drawing({
    name: "add-line",
    doc: "An image with a line between two points, grown to hold it.",
    example: ['(image-width (add-line (square 10 "solid" "red") 0 0 30 5 "black"))', "30"],
    params: [image, ...POINT, ...POINT, colorOrPen],
    run: draw.addLine,
  }),
  drawing({
    name: "scene+line",
    doc: "A scene with a line between two points, cut off at its edges.",
    example: ['(image-width (scene+line (square 10 "solid" "red") 0 0 30 5 "black"))', "10"],
    params: [image, ...POINT, ...POINT, colorOrPen],
    run: draw.sceneLine,
  }),
  drawing({
    name: "add-curve",
    doc: "An image with a curve, given by a point, an angle and a pull at each end.",
    example: ['(image-width (add-curve (empty-scene 50 40) 5 5 0 1/3 30 9 0 1/3 "black"))', "50"],
    params: [image, ...CURVE_END, ...CURVE_END, colorOrPen],
    run: draw.addCurve,
  }),
  drawing({
    name: "add-solid-curve",
    doc: "An image with the region between a curve and its chord filled in.",
    example: [
      '(image-width (add-solid-curve (empty-scene 50 40) 5 5 0 1/3 30 9 0 1/3 "red"))',
      "50",
    ],
    params: [image, ...CURVE_END, ...CURVE_END, color],
    run: draw.addSolidCurve,
  }),
  drawing({
    name: "scene+curve",
    doc: "A scene with a curve, cut off at its edges.",
    example: [
      '(image-width (scene+curve (square 10 "solid" "red") 0 0 0 1/3 30 5 0 1/3 "black"))',
      "10",
    ],
    params: [image, ...CURVE_END, ...CURVE_END, colorOrPen],
    run: draw.sceneCurve,
  }),
  shape({
    name: "add-polygon",
    doc: "An image with a polygon on it, grown to hold it.",
    example: [
      '(image-width (add-polygon (square 10 "solid" "red") (list (make-posn 0 0) (make-posn 30 0) (make-posn 0 9)) "solid" "red"))',
      "30",
    ],
    params: [image, corners],
    penBlame: ["add-polygon", 2],
    run: draw.addPolygon,
  }),
  shape({
    name: "scene+polygon",
    doc: "A scene with a polygon on it, cut off at its edges.",
    example: [
      '(image-width (scene+polygon (square 10 "solid" "red") (list (make-posn 0 0) (make-posn 30 0) (make-posn 0 9)) "solid" "red"))',
      "10",
    ],
    params: [image, corners],
    run: draw.scenePolygon,
  }),
  drawing({
    name: "text",
    doc: "A string in a plain font of the given size and color.",
    example: ['(image-width (text "Hello" 24 "black"))', "53"],
    params: [string, fontSize, colorOfPen],
    run: draw.text,
  }),
  drawing({
    name: "text/font",
    doc: "Text with a size, color, face, family, style, weight and choice of underlining.",
    example: ['(image-width (text/font "Hi" 20 "red" #f "modern" "normal" "bold" #f))', "24"],
    params: [
      string,
      fontSize,
      colorOfPen,
      face,
      oneOf("family", FONT_FAMILIES),
      oneOf("style", FONT_STYLES),
      oneOf("weight", FONT_WEIGHTS),
      anything,
    ],
    run: (text, size, color, face, family, style, weight, underline) =>
      draw.textFont(text, size, color, face, family, style, weight, underline !== false),
  }),
];
