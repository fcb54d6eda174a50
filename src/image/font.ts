/** Measures text from tables, so that layout needs no canvas and is the same on every device. */
import { SANS, SANS_BOLD } from "./font-tables.ts";
import type { Font } from "./image.ts";

const UNITS_PER_EM = 2048;

/** The distance from the top of a line to its baseline. */
export function fontAscent(font: Font): number {
  return Math.ceil((1854 * font.size) / UNITS_PER_EM);
}

/** The height of a line. */
export function fontHeight(font: Font): number {
  return fontAscent(font) + Math.ceil((434 * font.size) / UNITS_PER_EM);
}

/** The width of one letter, in whole pixels. */
export function letterWidth(letter: string, font: Font): number {
  if (letter === "") return 0;
  const advance = (font.bold ? SANS_BOLD : SANS)[letter.charCodeAt(0) - 32] ?? 1139;
  return Math.round((advance * font.size) / UNITS_PER_EM);
}

/** The CSS list of fonts to draw `font` in. */
export function fontFamilies(_font: Font): string {
  return 'Arimo, "Liberation Sans", Arial, sans-serif';
}
