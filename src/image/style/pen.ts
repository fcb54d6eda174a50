/** Modes and pens: whether a shape is filled or outlined, and with what. */
import { checkChoice, checkLength, reject } from "../check.ts";
import type { Ink, PenCap, PenJoin, PenStyle } from "../image.ts";
import { type Color, faded, hexColor } from "./color.ts";

/** Filled, outlined, or filled with an opacity from 0 to 255. */
export type Mode = "solid" | "outline" | number;

/** Draws lines and outlines of any width. */
export interface Pen {
  readonly color: Color;
  readonly width: number;
  readonly style: PenStyle;
  readonly cap: PenCap;
  readonly join: PenJoin;
}

/** Every way to dash a line. */
export const PEN_STYLES: readonly PenStyle[] = [
  "solid",
  "dot",
  "long-dash",
  "short-dash",
  "dot-dash",
];
/** Every way to end a line, and to join two. */
export const PEN_CAPS: readonly PenCap[] = ["round", "projecting", "butt"];
export const PEN_JOINS: readonly PenJoin[] = ["round", "bevel", "miter"];

/** A pen, to pass in place of the color of a line or an outline. */
export function pen(
  color: Color,
  width: number,
  style: PenStyle = "solid",
  cap: PenCap = "round",
  join: PenJoin = "round",
): Pen {
  const made = { color, width, style, cap, join };
  strokeInk("pen", made);
  return made;
}

/** Whether `value` is a pen. */
export function isPen(value: unknown): value is Pen {
  return typeof value === "object" && value !== null && "cap" in value && "join" in value;
}

/** Whether `value` is a mode. */
export function isMode(value: unknown): value is Mode {
  if (typeof value === "number") return (value & 255) === value;
  return value === "solid" || value === "outline";
}

/** The ink of a line that `who` was asked to draw with `stroke`. */
export function strokeInk(who: string, stroke: Color | Pen): Ink {
  if (!isPen(stroke)) return { kind: "hairline", color: hexColor(who, stroke) };
  const { color, width, style, cap, join } = stroke;
  checkLength(who, "width", width);
  checkChoice(who, "style", style, PEN_STYLES);
  checkChoice(who, "cap", cap, PEN_CAPS);
  checkChoice(who, "join", join, PEN_JOINS);
  return { kind: "pen", color: hexColor(who, color), width, style, cap, join };
}

/** The ink of a shape that `who` was asked to draw in `mode` and `color`. */
export function shapeInk(who: string, mode: Mode, color: Color | Pen): Ink {
  if (!isMode(mode)) reject(who, "mode", '"solid", "outline" or an integer from 0 to 255', mode);
  if (mode === "outline") return strokeInk(who, color);
  if (isPen(color)) reject(who, "mode", '"outline" when drawing with a pen', mode);
  const hex = hexColor(who, color);
  return { kind: "fill", color: mode === "solid" ? hex : faded(hex, mode) };
}
