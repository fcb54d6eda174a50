/** What a canvas or an SVG needs in order to draw a line of text. */
import type { Box } from "../geometry/box.ts";
import type { Font, Text, Typeface } from "../image.ts";
import { letterWidth, textExtent } from "./font.ts";

export interface Lettering {
  /** The letters that leave a mark, each with the place of its left edge. */
  readonly letters: readonly { readonly letter: string; readonly x: number }[];
  readonly baseline: number;
  readonly underline: Box | null;
}

function isBlank(letter: string): boolean {
  if (letter > " " && letter <= "~") return false;
  return letter === " " || /[\s\p{Cc}\p{Cf}\p{Cs}\p{Noncharacter_Code_Point}]/u.test(letter);
}

/** Where each letter of `text` goes. */
export function letteringOf({ text, font }: Text): Lettering {
  const letters = [];
  let x = 0;
  for (const letter of text) {
    if (!isBlank(letter)) letters.push({ letter, x });
    x += letterWidth(letter, font);
  }
  const baseline = textExtent(text, font).ascent;
  const thickness = Math.max(Math.round(font.size * (font.bold ? 0.1 : 0.07)), 1);
  const top = baseline + Math.max(Math.round(font.size * 0.03), 1);
  const underline = font.underline ? { left: 0, top, right: x, bottom: top + thickness } : null;
  return { letters, baseline, underline };
}

/** The fonts that have each typeface's measurements, or come near them. */
const LOOK_ALIKES: Readonly<Record<Typeface, string>> = {
  arial: "",
  times: '"Liberation Serif", "Times New Roman", ',
  courier: '"Liberation Mono", "Courier New", ',
  sans: '"DejaVu Sans", Verdana, ',
  serif: '"DejaVu Serif", Georgia, ',
  mono: '"DejaVu Sans Mono", Menlo, Consolas, "Courier New", ',
};

/** The CSS list of fonts to draw `font` in. `arimo` is that font's name where it is drawn. */
export function fontFamilies({ face, typeface }: Font, arimo: string): string {
  const wanted = face ? `"${face.replace(/[^\p{L}\p{N} .-]/gu, "")}", ` : "";
  return `${wanted}${LOOK_ALIKES[typeface]}${arimo}, "Liberation Sans", Arial, "DejaVu Sans", sans-serif`;
}
