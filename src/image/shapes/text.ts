import { checkChoice, checkInteger, reject } from "../check.ts";
import { column } from "../combine/rows.ts";
import type { Font, HexColor, Image, Typeface } from "../image.ts";
import { type Color, hexColor } from "../style/color.ts";
import { textExtent } from "../style/font.ts";

export type FontFamily =
  "default" | "decorative" | "roman" | "script" | "swiss" | "modern" | "symbol" | "system";
export type FontStyle = "normal" | "italic" | "slant";
export type FontWeight = "normal" | "bold" | "light";

/** Every family that `textFont` takes. */
export const FONT_FAMILIES: readonly FontFamily[] = [
  "default",
  "decorative",
  "roman",
  "script",
  "swiss",
  "modern",
  "symbol",
  "system",
];
/** Every style and weight that `textFont` takes. */
export const FONT_STYLES: readonly FontStyle[] = ["normal", "italic", "slant"];
export const FONT_WEIGHTS: readonly FontWeight[] = ["normal", "bold", "light"];

const FAMILY_TYPEFACES: Readonly<Partial<Record<FontFamily, Typeface>>> = {
  swiss: "arial",
  decorative: "arial",
  roman: "serif",
  modern: "mono",
};

const FACE_TYPEFACES: readonly (readonly [RegExp, Typeface])[] = [
  [/^(arial|helvetica|arimo|liberation sans)$/i, "arial"],
  [/^(times( new roman)?|tinos|liberation serif)$/i, "times"],
  [/^(courier( new)?|cousine|liberation mono)$/i, "courier"],
  [/\bmono(space)?$|consol/i, "mono"],
  [/(?<!sans.)serif$|georgia|palatino|garamond|cambria/i, "serif"],
];

/** The typeface that Racket ends up with on Linux, where it has few fonts to choose from. */
function typefaceOf(face: string | null, family: FontFamily): Typeface {
  if (face === null) return FAMILY_TYPEFACES[family] ?? "sans";
  return FACE_TYPEFACES.find(([names]) => names.test(face))?.[1] ?? "sans";
}

function textLine(text: string, font: Font, color: HexColor): Image {
  const { width, ascent, descent } = textExtent(text, font);
  const shape = { kind: "text", text, font, color } as const;
  return { width, height: ascent + descent, baseline: ascent, pinhole: null, shape };
}

function textLines(who: string, text: string, font: Font, color: Color): Image {
  if (typeof text !== "string") reject(who, "text", "a string", text);
  checkInteger(who, "size", font.size, 1, 255);
  const hex = hexColor(who, color);
  const lines = text.replace(/^\n|\n$/g, "").split("\n");
  if (lines.length === 1) return textLine(text, font, hex);
  return column(
    who,
    "left",
    lines.map((line) => textLine(line, font, hex)),
  );
}

/** `string` in a plain font, `size` pixels high. A newline starts another line. */
export function text(string: string, size: number, color: Color): Image {
  const font: Font = {
    size,
    typeface: "arial",
    face: null,
    italic: false,
    bold: false,
    underline: false,
  };
  return textLines("text", string, font, color);
}

/** `string` in the font named `face` or, if that is null or missing, in one of `family`. */
export function textFont(
  string: string,
  size: number,
  color: Color,
  face: string | null = null,
  family: FontFamily = "swiss",
  style: FontStyle = "normal",
  weight: FontWeight = "normal",
  underline = false,
): Image {
  const who = "textFont";
  if (face !== null && typeof face !== "string") reject(who, "face", "a string or null", face);
  checkChoice(who, "family", family, FONT_FAMILIES);
  checkChoice(who, "style", style, FONT_STYLES);
  checkChoice(who, "weight", weight, FONT_WEIGHTS);
  const font: Font = {
    size,
    typeface: typefaceOf(face, family),
    face,
    italic: style !== "normal",
    bold: weight === "bold",
    underline,
  };
  return textLines(who, string, font, color);
}
