import type { Ink, PenStyle } from "../image.ts";

/** A stroke in the terms that a canvas and SVG share. */
export interface Stroke {
  readonly width: number;
  readonly cap: "round" | "square" | "butt";
  readonly join: "round" | "bevel" | "miter";
  /** Lengths drawn and skipped, by turns. */
  readonly dashes: number[];
  readonly dashOffset: number;
}

const HAIRLINE: Stroke = { width: 1, cap: "round", join: "miter", dashes: [], dashOffset: 0 };

/** In widths of the pen. A thin pen doubles the gaps. */
const DASHES: Readonly<Record<PenStyle, readonly number[]>> = {
  solid: [],
  dot: [1, 2],
  "long-dash": [4, 2],
  "short-dash": [2, 2],
  "dot-dash": [1, 2, 4, 2],
};

/** How to stroke with `ink`. */
export function strokeOf(ink: Ink): Stroke {
  if (ink.kind !== "pen") return HAIRLINE;
  const { width, style, cap, join } = ink;
  return {
    width: width || HAIRLINE.width,
    cap: width <= 1 ? "round" : cap === "projecting" ? "square" : cap,
    join,
    dashes: DASHES[style].map((length, index) => length * (width > 1 ? width : 1 + (index % 2))),
    dashOffset: style === "dot-dash" ? 4 : 2,
  };
}
