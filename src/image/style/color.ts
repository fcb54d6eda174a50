import { checkInteger, reject } from "../check.ts";
import type { HexColor } from "../image.ts";
import { NAMED_COLORS } from "./color-names.ts";

/** A name from Racket's color database, "#rgb", "#rrggbb", "#rrggbbaa", or four components. */
export type Color = string | Rgba;

/** Each component is an integer from 0 to 255. An alpha of 0 is invisible. */
export interface Rgba {
  readonly red: number;
  readonly green: number;
  readonly blue: number;
  readonly alpha: number;
}

/** The color with these components, each from 0 to 255. */
export function color(red: number, green: number, blue: number, alpha = 255): Rgba {
  checkInteger("color", "red", red, 0, 255);
  checkInteger("color", "green", green, 0, 255);
  checkInteger("color", "blue", blue, 0, 255);
  checkInteger("color", "alpha", alpha, 0, 255);
  return { red, green, blue, alpha };
}

function lookUp(name: string): HexColor | undefined {
  return Object.hasOwn(NAMED_COLORS, name) ? NAMED_COLORS[name] : undefined;
}

function namedColor(name: string): HexColor | undefined {
  const lower = name.toLowerCase();
  return lookUp(lower) ?? lookUp(lower.replaceAll(" ", "").replace("grey", "gray"));
}

/** Whether Racket knows a color by this name. Case and spaces do not matter. */
export function isColorName(name: string): boolean {
  return namedColor(name) !== undefined;
}

function hexNotation(text: string): HexColor | undefined {
  if (!/^#([\da-f]{3}|[\da-f]{6}|[\da-f]{8})$/i.test(text)) return undefined;
  const long = text.length === 4 ? text.replace(/\w/g, "$&$&") : text;
  return long.toLowerCase().padEnd(9, "f");
}

function isByte(value: unknown): boolean {
  return typeof value === "number" && (value & 255) === value;
}

function isRgba(value: unknown): value is Rgba {
  const { red, green, blue, alpha } = Object(value);
  return isByte(red) && isByte(green) && isByte(blue) && isByte(alpha);
}

function hexOfRgba({ red, green, blue, alpha }: Rgba): HexColor {
  const packed = red * 2 ** 24 + (green << 16) + (blue << 8) + alpha;
  return `#${packed.toString(16).padStart(8, "0")}`;
}

function parseColor(value: unknown): HexColor | undefined {
  if (typeof value === "string") return namedColor(value) ?? hexNotation(value);
  return isRgba(value) ? hexOfRgba(value) : undefined;
}

/** Whether `value` is a color. */
export function isImageColor(value: unknown): value is Color {
  return parseColor(value) !== undefined;
}

/** The form in which images hold `color`, an argument of `who`. */
export function hexColor(who: string, color: Color): HexColor {
  const expected = 'a name such as "red", a code such as "#ff8800" or a color(r, g, b)';
  return parseColor(color) ?? reject(who, "color", expected, color);
}

/** The components of `hex`. */
export function rgbaOf(hex: HexColor): Rgba {
  const packed = Number.parseInt(hex.slice(1), 16);
  return {
    red: packed >>> 24,
    green: (packed >>> 16) & 255,
    blue: (packed >>> 8) & 255,
    alpha: packed & 255,
  };
}

/** The components of `color`, an argument of `who`. */
export function componentsOf(who: string, color: Color): Rgba {
  return isRgba(color) ? color : rgbaOf(hexColor(who, color));
}

/** `hex` with its alpha scaled by `opacity`, from 0 to 255. */
export function faded(hex: HexColor, opacity: number): HexColor {
  const { red, green, blue, alpha } = rgbaOf(hex);
  return hexOfRgba({ red, green, blue, alpha: Math.round((alpha * opacity) / 255) });
}

/** Whether `hex` leaves no trace. */
export function isInvisible(hex: HexColor): boolean {
  return hex.endsWith("00");
}
