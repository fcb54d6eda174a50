/** The structures of 2htdp/image, and what `posn/image` gets for each. */

import type { Color, Corner, Pen, PenCap, PenJoin, PenStyle, Posn } from "../../../image/index.ts";
import { isColorName } from "../../../image/style/color.ts";
import type { Contract } from "../../values/contract.ts";
import { itemsOf, type List, lengthOf } from "../../values/list.ts";
import { isReal, type Real, toDouble } from "../../values/numbers/index.ts";
import { POSN, type Struct, StructType } from "../../values/struct.ts";
import type { Value } from "../../values/value.ts";
import { demanding, expecting } from "../teachpack.ts";
import { coordinateOf, isListOf, wordOf } from "./contracts.ts";

export const COLOR: StructType = new StructType({
  name: "color",
  fields: ["red", "green", "blue", "alpha"],
  transparent: true,
});

export const PEN: StructType = new StructType({
  name: "pen",
  fields: ["color", "width", "style", "cap", "join"],
  transparent: true,
});

export const PULLED_POINT: StructType = new StructType({
  name: "pulled-point",
  fields: ["lpull", "langle", "x", "y", "rpull", "rangle"],
  transparent: true,
});

/** A pen that remembers its structure, to show it in an error. */
export interface GivenPen extends Pen {
  readonly given: Struct;
}

function isColor(value: Value): boolean {
  const name = wordOf(value);
  return name === undefined ? COLOR.has(value) : isColorName(name);
}

function colorOf(value: Value): Color {
  if (PEN.has(value)) return colorOf(value.field(0));
  if (!COLOR.has(value)) return wordOf(value) as string;
  const part = (index: number): number => value.field(index) as number;
  return { red: part(0), green: part(1), blue: part(2), alpha: part(3) };
}

function penOf(given: Struct): GivenPen {
  return {
    color: colorOf(given),
    width: toDouble(given.field(1) as Real),
    style: wordOf(given.field(2)) as PenStyle,
    cap: wordOf(given.field(3)) as PenCap,
    join: wordOf(given.field(4)) as PenJoin,
    given,
  };
}

export const color: Contract<Color> = expecting("image-color", isColor, colorOf);

export const colorOrPen: Contract<Color | GivenPen> = expecting(
  "image-color-or-pen",
  (value) => isColor(value) || PEN.has(value),
  (value) => (PEN.has(value) ? penOf(value) : colorOf(value)),
);

/** Racket lets a pen through where it has no use for one. Its color then stands for it. */
export const colorOfPen: Contract<Color> = { ...colorOrPen, convert: colorOf };

/** In a color list every name is opaque, so Racket shows "transparent" as white. */
export const colors: Contract<Color[]> = expecting("color-list", isListOf(isColor), (list: List) =>
  itemsOf(list).map((item) =>
    wordOf(item)?.toLowerCase() === "transparent" ? "white" : colorOf(item),
  ),
);

export function isRealPosn(value: Value): boolean {
  return POSN.has(value) && isReal(value.field(0)) && isReal(value.field(1));
}

function cornerOf(value: Value): Corner {
  const part = (index: number): number => coordinateOf((value as Struct).field(index) as Real);
  if (POSN.has(value)) return { x: part(0), y: part(1) };
  return {
    lpull: part(0),
    langle: part(1),
    x: part(2),
    y: part(3),
    rpull: part(4),
    rangle: part(5),
  };
}

const REAL_POSNS = "list-of-posns-with-real-valued-x-and-y-coordinates";

export const posns: Contract<Posn[]> = demanding(
  [
    ["list-of-posns", isListOf((item) => POSN.has(item))],
    [REAL_POSNS, isListOf(isRealPosn)],
  ],
  (list: List) => itemsOf(list).map(cornerOf),
);

export const corners: Contract<Corner[]> = demanding(
  [
    [
      "list-of-posns-or-pulled-points",
      isListOf((item) => POSN.has(item) || PULLED_POINT.has(item)),
    ],
    [REAL_POSNS, isListOf((item) => isRealPosn(item) || PULLED_POINT.has(item))],
    ["list-of-at-least-three-posns-or-pulled-points", (list) => lengthOf(list as List) >= 3],
  ],
  (list: List) => itemsOf(list).map(cornerOf),
);
