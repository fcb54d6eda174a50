import { type Box, boxAround, overlap } from "../geometry/box.ts";
import { straightTo } from "../geometry/path.ts";
import type { Posn, Step } from "../image.ts";
import type { Stroke } from "../style/stroke.ts";
import { flattened, type Route, UNIT } from "./contour.ts";

/** A longer edge than this many dashes is drawn unbroken, so that a vast one takes no time. */
const MOST_DASHES = 100_000;

/** The parts of `route` that `stroke` draws, less those that are wholly outside `view`. */
export function dashesOf(route: Route, { dashes, dashOffset }: Stroke, view: Box): Route[] {
  if (dashes.length === 0) return [route];
  const corners = flattened(route);
  const lengthOf = (index: number): number => (dashes[index % dashes.length] as number) * UNIT;
  let index = 0;
  /** How far along the edge in hand the dash or the gap `index` ends. */
  let end = lengthOf(0) - dashOffset * UNIT;
  while (end <= 0) end += lengthOf(++index);

  const parts: Route[] = [];
  let from = corners[0] as Posn;
  let steps: Step[] = [straightTo(from)];
  const finishPart = (): void => {
    if (index % 2 === 0 && overlap(boxAround(steps), view)) parts.push({ steps, closed: false });
  };
  for (const to of route.closed ? [...corners.slice(1), from] : corners.slice(1)) {
    const length = Math.hypot(to.x - from.x, to.y - from.y);
    if (!(length < MOST_DASHES * lengthOf(0))) return [route];
    for (; end < length; end += lengthOf(++index)) {
      const x = Math.round(from.x + ((to.x - from.x) * end) / length);
      const y = Math.round(from.y + ((to.y - from.y) * end) / length);
      steps.push(straightTo({ x, y }));
      finishPart();
      steps = [straightTo({ x, y })];
    }
    steps.push(straightTo(to));
    end -= length;
    from = to;
  }
  finishPart();
  return parts;
}
