/**
 * Measures text from tables, so that layout needs no canvas and is the same on every device. As in
 * Racket, each letter is set by itself and takes a whole number of pixels.
 */

import type { Font, Typeface } from "../image.ts";
import {
  ARIAL,
  MORE_LETTERS,
  SANS,
  SERIF,
  SIGN_WIDTHS,
  SIGNS,
  TIMES,
  TIMES_ITALIC,
  type Widths,
} from "./font-widths.ts";

/** The room that text takes: its width, and how far it reaches above and below its baseline. */
export interface Extent {
  readonly width: number;
  readonly ascent: number;
  readonly descent: number;
}

interface Metrics {
  readonly ascent: number;
  readonly boldAscent?: number;
  readonly descent: number;
  /** A single number if all letters are equally wide. */
  readonly widths: Widths | number;
  readonly italicWidths?: Widths;
}

const EM = 2048;
const ASCII_COUNT = 95;

const METRICS: Readonly<Record<Typeface, Metrics>> = {
  arial: { ascent: 1854, descent: 434, widths: ARIAL },
  times: { ascent: 1825, descent: 443, widths: TIMES, italicWidths: TIMES_ITALIC },
  courier: { ascent: 1705, descent: 615, widths: 1229 },
  sans: { ascent: 1901, descent: 483, widths: SANS },
  serif: { ascent: 1901, boldAscent: 1923, descent: 483, widths: SERIF },
  mono: { ascent: 1901, descent: 483, widths: 1233 },
};

const EMOJI_WIDTH = 2135;
/** The pixels that Racket gives a tab in a font so small that its spaces take none. */
const FALLBACK_TAB = 50;

function pick(widths: Widths, index: number, { bold }: Font): number | undefined {
  return (bold ? widths.bold : widths.regular)[index];
}

function listedWidth(letter: string, font: Font): number | undefined {
  const metrics = METRICS[font.typeface];
  const widths = (font.italic && metrics.italicWidths) || metrics.widths;
  const ascii = letter.charCodeAt(0) - 32;
  if (ascii >= 0 && ascii < ASCII_COUNT) {
    return typeof widths === "number" ? widths : pick(widths, ascii, font);
  }
  const more = MORE_LETTERS.indexOf(letter);
  if (more < 0) return undefined;
  return typeof widths === "number" ? widths : pick(ARIAL, ASCII_COUNT + more, font);
}

/** The width of a letter that the font itself has. An accent adds nothing to a letter's width. */
function ownWidth(letter: string, font: Font): number | undefined {
  const listed = listedWidth(letter, font);
  if (listed !== undefined) return listed;
  const isInvisible = /[\p{Cc}\p{Cf}\p{Mn}]/u.test(letter);
  return isInvisible ? 0 : listedWidth(letter.normalize("NFKD").charAt(0), font);
}

/** The width of a letter from some other font. Beyond the signs, it is an estimate. */
function borrowedWidth(letter: string, font: Font): number {
  const sign = pick(SIGN_WIDTHS, SIGNS.indexOf(letter), font);
  const { widths } = METRICS[font.typeface];
  if (sign !== undefined) return typeof widths === "number" ? widths : sign;
  if (letter.length > 1) return EMOJI_WIDTH;
  return letter >= "\u2190" ? EM : 0.6 * EM;
}

function letterExtent(letter: string, font: Font): Extent {
  if (letter === "\t") {
    const space = letterExtent(" ", font);
    return { ...space, width: space.width > 0 ? 8 * space.width : FALLBACK_TAB };
  }
  const own = letter === "" ? 0 : ownWidth(letter, font);
  const metrics = METRICS[own === undefined ? "sans" : font.typeface];
  const ascent = Math.ceil(
    (((font.bold && metrics.boldAscent) || metrics.ascent) * font.size) / EM,
  );
  const descent = Math.ceil((metrics.descent * font.size) / EM);
  // Racket first rounds a width to 1024ths of a pixel, which can carry it up to a half.
  const exact = ((own ?? borrowedWidth(letter, font)) * font.size) / EM;
  const width = Math.round(Math.round(1024 * exact) / 1024);
  const breaksLine = letter === "\n" || letter === "\r";
  return { width, ascent, descent: breaksLine ? ascent + 2 * descent : descent };
}

/** The width of one letter. */
export function letterWidth(letter: string, font: Font): number {
  return letterExtent(letter, font).width;
}

/** The room that one line of `text` takes. With no letters, it still has the font's height. */
export function textExtent(text: string, font: Font): Extent {
  let [width, ascent, descent] = [0, 0, 0];
  for (const letter of text === "" ? [""] : text) {
    const extent = letterExtent(letter, font);
    width += extent.width;
    ascent = Math.max(ascent, extent.ascent);
    descent = Math.max(descent, extent.descent);
  }
  return { width, ascent, descent };
}
