import type { Ink } from "../image.ts";
import type { Mark } from "../render/marks.ts";
import { textExtent } from "../style/font.ts";
import { placedBox } from "./bounds.ts";
import { type Box, boxAround, corners, EVERYWHERE, wholePixels } from "./box.ts";
import type { Figure } from "./figure.ts";
import { offset } from "./matrix.ts";

/** A mitered corner juts out by at most this many widths of its pen. */
const MITER_REACH = 5;

/** A box around `figure`. */
export function figureBox(figure: Figure): Box {
  if (figure.kind !== "trace") return figure;
  return boxAround(figure.steps.flatMap((step) => [step, ...(step.controls ?? [])]));
}

function inkMargin(ink: Ink): number {
  if (ink.kind === "fill") return 0;
  if (ink.kind !== "pen") return MITER_REACH;
  return Math.max(ink.width, 1) * (ink.join === "miter" ? MITER_REACH : 1);
}

/** A box of whole pixels, outside which `mark` changes nothing. */
export function reachOf(mark: Mark): Box {
  switch (mark.kind) {
    case "figure":
      return wholePixels(figureBox(mark.figure), inkMargin(mark.ink));
    case "text": {
      // Slanted letters, and those of another font, lean out of their places.
      const { text, font } = mark.text;
      const { width, ascent, descent } = textExtent(text, font);
      const room = corners(width + font.size, ascent + descent + font.size);
      return wholePixels(placedBox(room, offset(mark.matrix, -font.size / 2, -font.size / 2)), 1);
    }
    case "bitmap": {
      const { width, height } = mark.bitmap.pixels;
      return wholePixels(placedBox(corners(width, height), mark.matrix), 0);
    }
    default:
      return EVERYWHERE;
  }
}
