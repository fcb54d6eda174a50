/** Images in rows and columns. */

import type { Image } from "../image.ts";
import { NOISE } from "../size.ts";
import { type XPlace, xOf, type YPlace, yOf } from "./align.ts";
import { joinAll, stack } from "./stack.ts";

/** The images of `who` from left to right, lined up at `place`. */
export function row(who: string, place: YPlace, images: readonly Image[]): Image {
  return joinAll(who, images, (left, right) => {
    const dy = yOf(who, place, left) - yOf(who, place, right);
    const joined = stack(left, left.width, dy, right, "top");
    // The row takes the baseline of whichever image reaches further below its baseline.
    const deeper = right.height - right.baseline - (left.height - left.baseline);
    if (Math.abs(deeper) < NOISE) return joined;
    const baseline =
      deeper > 0 ? right.baseline + Math.max(dy, 0) : left.baseline + Math.max(-dy, 0);
    return { ...joined, baseline };
  });
}

/** The images of `who` from top to bottom, lined up at `place`. */
export function column(who: string, place: XPlace, images: readonly Image[]): Image {
  return joinAll(who, images, (upper, lower) => {
    const dx = xOf(who, place, upper) - xOf(who, place, lower);
    return stack(upper, dx, upper.height, lower, "top");
  });
}

/** The images from left to right, lined up on their centers. */
export function beside(...images: Image[]): Image {
  return row("beside", "middle", images);
}

/** The images from left to right, lined up at `place`. */
export function besideAlign(place: YPlace, ...images: Image[]): Image {
  return row("besideAlign", place, images);
}

/** The images from top to bottom, lined up on their centers. */
export function above(...images: Image[]): Image {
  return column("above", "middle", images);
}

/** The images from top to bottom, lined up at `place`. */
export function aboveAlign(place: XPlace, ...images: Image[]): Image {
  return column("aboveAlign", place, images);
}
