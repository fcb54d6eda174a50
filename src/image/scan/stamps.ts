/** Letters and bitmaps as blocks of pixels. A canvas draws those that must be shaped or resampled. */
import { createContext, takePixels } from "#canvas";
import { type Box, intersection, overlap } from "../box.ts";
import { textExtent } from "../font.ts";
import type { Pixels } from "../image.ts";
import { letteringOf } from "../lettering.ts";
import type { Mark } from "../marks.ts";
import { apply, offset } from "../matrix.ts";
import { paintMark } from "../paint.ts";
import { reachOf } from "../reach.ts";
import { NOISE } from "../size.ts";

export interface Stamp {
  readonly box: Box;
  readonly pixels: Pixels;
}

function onCanvas(mark: Mark, { left, top, right, bottom }: Box): Pixels {
  const [width, height] = [right - left, bottom - top];
  const context = createContext(width, height);
  context.translate(-left, -top);
  paintMark(mark, context);
  return { width, height, rgba: takePixels(context) };
}

/** The pixels of a bitmap, at least where it is in `region`. */
export function bitmapStamp(mark: Mark & { kind: "bitmap" }, region: Box): Stamp {
  const { a, b, c, d, e, f } = mark.matrix;
  const reach = reachOf(mark);
  const isCopy = a === 1 && b === 0 && c === 0 && d === 1 && e % 1 === 0 && f % 1 === 0;
  if (isCopy) return { box: reach, pixels: mark.bitmap.pixels };
  const box = intersection(reach, region);
  return { box, pixels: onCanvas(mark, box) };
}

/** Draws each letter alone, so that a word is the same as its letters side by side. */
export class LetterStamps {
  private readonly drawn = new Map<string, Pixels>();

  /** The letters of `mark` that reach into `region`, in black. */
  of({ text, matrix }: Mark & { kind: "text" }, region: Box): Stamp[] {
    const font = { ...text.font, underline: false };
    const style = JSON.stringify([font, matrix.a, matrix.b, matrix.c, matrix.d]);
    const { letters, baseline } = letteringOf(text);
    return letters.flatMap(({ letter, x }) => {
      // As in Racket, each letter stands on a whole pixel, whichever way it is turned.
      const foot = apply(matrix, { x, y: baseline });
      const [e, f] = [Math.round(foot.x + NOISE), Math.round(foot.y + NOISE)];
      const alone: Mark = {
        kind: "text",
        text: { kind: "text", text: letter, font, color: "#000000ff" },
        matrix: offset({ ...matrix, e, f }, 0, -textExtent(letter, font).ascent),
      };
      const reach = reachOf(alone);
      if (!overlap(reach, region)) return [];
      const box = intersection(reach, region);
      const place = [box.left - e, box.top - f, box.right - e, box.bottom - f];
      const key = `${letter} ${place} ${style}`;
      const pixels = this.drawn.get(key) ?? onCanvas(alone, box);
      this.drawn.set(key, pixels);
      return [{ box, pixels }];
    });
  }
}
