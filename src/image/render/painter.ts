/** Paints an animation. Most frames differ little from the last, so only that part is redrawn. */
import { withoutSharedEnds } from "../compare/alike.ts";
import {
  type Box,
  EVERYWHERE,
  intersection,
  NOWHERE,
  overlap,
  union,
  wholePixels,
} from "../geometry/box.ts";
import { reachOf } from "../geometry/reach.ts";
import type { Image } from "../image.ts";
import { type Mark, marksOf } from "./marks.ts";
import { type Context2d, paintMark } from "./paint.ts";

/** When more marks than this change, finding where they are costs more than it saves. */
const MOST_CHANGES = 200;

export class Painter {
  private painted: readonly Mark[] | undefined;

  constructor(private readonly context: Context2d) {}

  /** Says that the canvas no longer shows the last image, or that the scale is about to change. */
  forget(): void {
    this.painted = undefined;
  }

  /** Makes the canvas show just `image`, enlarged by these factors. Tells whether it had to draw. */
  show(image: Image, xScale: number, yScale: number): boolean {
    const { context, painted } = this;
    const marks = marksOf(image);
    const canvas = { left: 0, top: 0, right: context.canvas.width, bottom: context.canvas.height };
    const changed = painted ? changedRegion(painted, marks) : EVERYWHERE;
    // The shading of an edge reaches into the next pixel of the canvas.
    const onCanvas = (box: Box): Box => wholePixels(scaled(box, xScale, yScale), 1);
    const stale = intersection(canvas, onCanvas(changed));
    this.painted = marks;
    if (!overlap(stale, canvas)) return false;

    const { left, top, right, bottom } = stale;
    context.save();
    context.beginPath();
    context.rect(left, top, right - left, bottom - top);
    context.clip();
    context.clearRect(left, top, right - left, bottom - top);
    context.scale(xScale, yScale);
    for (const mark of marks) {
      const isSeen = changed === EVERYWHERE || overlap(stale, onCanvas(sureReachOf(mark)));
      if (isSeen) paintMark(mark, context);
    }
    context.restore();
    return true;
  }
}

function changedRegion(before: readonly Mark[], after: readonly Mark[]): Box {
  const [gone, come] = withoutSharedEnds(before, after);
  if (gone.length + come.length > MOST_CHANGES) return EVERYWHERE;
  return [...gone, ...come].map(sureReachOf).reduce(union, NOWHERE);
}

/** A device may draw a letter in a font of its own, of any size. */
function sureReachOf(mark: Mark): Box {
  return mark.kind === "text" ? EVERYWHERE : reachOf(mark);
}

function scaled({ left, top, right, bottom }: Box, xScale: number, yScale: number): Box {
  return { left: left * xScale, top: top * yScale, right: right * xScale, bottom: bottom * yScale };
}
