/** Whether the order in which marks are drawn can make a difference. */

import { overlap } from "../geometry/box.ts";
import { reachOf } from "../geometry/reach.ts";
import type { HexColor } from "../image.ts";
import type { Mark } from "../render/marks.ts";
import { sameData } from "./alike.ts";

/** Reordering more marks than this would take longer than drawing them. */
const MOST_MARKS_TO_REORDER = 400;

function colorOf(mark: Mark | undefined): HexColor | undefined {
  if (mark?.kind === "figure") return mark.ink.color;
  return mark?.kind === "text" ? mark.text.color : undefined;
}

/** Whether the edges of `mark` may be shaded a little otherwise than Racket shades them. */
function isApproximate(mark: Mark): boolean {
  if (mark.kind !== "figure") return mark.kind === "text";
  const { ink, ellipse } = mark;
  if (ink.kind === "fill") return false;
  return (ink.kind === "pen" && ink.style !== "solid") || (ellipse?.sweep ?? 360) < 360;
}

function hueOf(mark: Mark): string | undefined {
  return colorOf(mark)?.slice(0, -2);
}

/** A translucent shape is rounded in its own way if it is the first on the page. */
export function startAlike(one: readonly Mark[], other: readonly Mark[]): boolean {
  const firsts = [one, other].map((marks) => marks.find(({ kind }) => kind !== "clip"));
  const isOpaque = (mark: Mark | undefined): boolean => colorOf(mark)?.endsWith("ff") ?? true;
  return firsts.every(isOpaque) || sameData(firsts[0], firsts[1]);
}

/**
 * Whether one list becomes the other by exchanging only marks that do not touch. Marks of one color
 * that do touch differ only by rounding, which is overlooked where it cannot be known to be Racket's.
 */
export function isHarmlessReordering(one: readonly Mark[], other: readonly Mark[]): boolean {
  if (one.length !== other.length || one.length > MOST_MARKS_TO_REORDER) return false;
  const overlooksRounding = one.some(isApproximate);
  const waiting = other.map((mark) => ({ mark, reach: reachOf(mark) }));
  return one.every((mark) => {
    const reach = reachOf(mark);
    const passable = overlooksRounding ? hueOf(mark) : undefined;
    for (const [index, each] of waiting.entries()) {
      if (!overlap(each.reach, reach)) continue;
      if (sameData(each.mark, mark)) return waiting.splice(index, 1).length > 0;
      if (passable === undefined || hueOf(each.mark) !== passable) return false;
    }
    return false;
  });
}
