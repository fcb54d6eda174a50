/** Letters and bitmaps as blocks of pixels. A canvas draws those that must be shaped or blended. */
import { createContext, takePixels } from "#canvas";
import { wholeColors } from "../compare/alike.ts";
import { type Box, intersection, overlap } from "../geometry/box.ts";
import { apply, offset } from "../geometry/matrix.ts";
import { reachOf } from "../geometry/reach.ts";
import type { Pixels } from "../image.ts";
import type { Mark } from "../render/marks.ts";
import { paintMark } from "../render/paint.ts";
import { NOISE } from "../size.ts";
import { textExtent } from "../style/font.ts";
import { letteringOf } from "../style/lettering.ts";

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

/** Whether a bitmap's pixels do not fall one for one on those of the page. */
export function isResampled({ matrix: { a, b, c, d, e, f } }: Mark & { kind: "bitmap" }): boolean {
  return a !== 1 || b !== 0 || c !== 0 || d !== 1 || e % 1 !== 0 || f % 1 !== 0;
}

/** The pixels of a bitmap, at least where it is in `region`. */
export function bitmapStamp(mark: Mark & { kind: "bitmap" }, region: Box): Stamp {
  const reach = reachOf(mark);
  if (!isResampled(mark)) return { box: reach, pixels: mark.bitmap.pixels };
  const box = intersection(reach, region);
  return { box, pixels: mark.bitmap.crisp ? nearestPixels(mark, box) : onCanvas(mark, box) };
}

/** Which of `count` pixels `distance` falls in, or -1. Between two, it is the earlier. */
function placeOf(distance: number, count: number): number {
  const isInside = distance > -NOISE && distance < count - NOISE;
  return isInside ? Math.max(Math.floor(distance - NOISE), 0) : -1;
}

/** For each pixel of `box`, that of the bitmap which lies under its center. */
function nearestPixels({ bitmap, matrix }: Mark & { kind: "bitmap" }, box: Box): Pixels {
  const { a, b, c, d, e, f } = matrix;
  const determinant = a * d - b * c;
  const source = wholeColors(bitmap.pixels.rgba);
  const [width, height] = [box.right - box.left, box.bottom - box.top];
  const colors = new Int32Array(width * height);
  for (let at = 0; at < colors.length; at++) {
    const x = box.left + (at % width) + 0.5 - e;
    const y = box.top + Math.floor(at / width) + 0.5 - f;
    const column = placeOf((d * x - c * y) / determinant, bitmap.pixels.width);
    const row = placeOf((a * y - b * x) / determinant, bitmap.pixels.height);
    if (column >= 0 && row >= 0) colors[at] = source[row * bitmap.pixels.width + column] as number;
  }
  return { width, height, rgba: new Uint8ClampedArray(colors.buffer) };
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
