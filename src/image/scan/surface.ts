/** Draws marks as Racket does, pixel for pixel, with the same result on every device. */
import { wholeColors } from "../compare/alike.ts";
import { placedBox } from "../geometry/bounds.ts";
import {
  type Box,
  boxAround,
  contains,
  intersection,
  overlap,
  wholePixels,
} from "../geometry/box.ts";
import { type Figure, placedSteps } from "../geometry/figure.ts";
import { figureBox, reachOf } from "../geometry/reach.ts";
import type { HexColor, Posn } from "../image.ts";
import type { Mark } from "../render/marks.ts";
import { checkPixelCount } from "../shapes/bitmap.ts";
import { letteringOf } from "../style/lettering.ts";
import { strokeOf } from "../style/stroke.ts";
import { isOpaque, mixed, multiplied, over, packedColor } from "./blend.ts";
import { between, type Contour, clipped, cross, flattened, routeOf, UNIT } from "./contour.ts";
import { type RunVisitor, scan } from "./coverage.ts";
import { dashesOf } from "./dashes.ts";
import { ellipseRoute, FilledEllipses } from "./ellipse.ts";
import { outlineOf } from "./outline.ts";
import { bitmapStamp, LetterStamps, type Stamp } from "./stamps.ts";

/** What the crops in force leave: the inside of an upright box and of each turned window. */
interface Clip {
  readonly box: Box;
  readonly windows: readonly Contour[];
}

function contourOf({ left, top, right, bottom }: Box): Contour {
  return flattened(routeOf({ kind: "box", left, top, right, bottom }));
}

function narrowed({ box, windows }: Clip, figure: Figure): Clip {
  if (figure.kind !== "trace") return { box: intersection(box, figure), windows };
  const window = flattened(routeOf(figure));
  const [p, q, r] = window as [Posn, Posn, Posn];
  const isClockwise = cross(between(p, q), between(q, r)) > 0;
  return { box, windows: [...windows, isClockwise ? window : window.toReversed()] };
}

/** The polygons that a figure's ink covers, at least where they are in `view`. */
function contoursOf({ figure, ink, ellipse }: Mark & { kind: "figure" }, view: Box): Contour[] {
  const route = ellipse ? ellipseRoute(ellipse, ink.kind === "hairline") : routeOf(figure);
  if (ink.kind === "fill") return [flattened(route)];
  const stroke = strokeOf(ink);
  const near = boxAround(contourOf(wholePixels(view, 5 * stroke.width)));
  return dashesOf(route, stroke, near).flatMap((dash) => outlineOf(dash, stroke));
}

/** Whether `mark` is a filling with no area, such as the empty image, or text with no letters. */
function isFlat(mark: Mark): boolean {
  if (mark.kind === "text") return mark.text.text.trim() === "";
  if (mark.kind !== "figure" || mark.ink.kind !== "fill") return false;
  const { left, top, right, bottom } = figureBox(mark.figure);
  return left === right || top === bottom;
}

export class Surface {
  /** Row by row, as `blend.ts` packs them. */
  readonly colors: Int32Array;
  private readonly width: number;
  private readonly letters = new LetterStamps();
  private readonly ellipses = new FilledEllipses();
  private readonly outerClips: Clip[] = [];
  private clip: Clip;

  /** The pixels of `region`, a part of `page`. Both are boxes of whole pixels. */
  constructor(
    who: string,
    page: Box,
    private readonly region: Box,
    /** On a page that was erased, Cairo rounds the first translucent shape as it does opaque ones. */
    private isErased = true,
  ) {
    this.width = region.right - region.left;
    checkPixelCount(who, this.width, region.bottom - region.top);
    this.colors = new Int32Array(this.width * (region.bottom - region.top));
    this.clip = { box: page, windows: [] };
  }

  draw(mark: Mark): void {
    if (mark.kind === "clip") {
      this.outerClips.push(this.clip);
      this.clip = narrowed(this.clip, mark.figure);
    } else if (mark.kind === "unclip") this.clip = this.outerClips.pop() as Clip;
    else {
      const reach = reachOf(mark);
      if (overlap(reach, this.region)) this.drawInk(mark, reach);
      this.isErased &&= isFlat(mark) || !overlap(reach, this.clip.box);
    }
  }

  private drawInk(mark: Mark, reach: Box): void {
    if (mark.kind === "figure") this.drawFigure(mark, reach);
    else if (mark.kind === "text") this.drawText(mark);
    else if (mark.kind === "bitmap") this.stamp(bitmapStamp(mark, this.region), null);
  }

  private drawFigure(mark: Mark & { kind: "figure" }, reach: Box): void {
    const paint = this.painterOf(mark.ink.color);
    const { figure, ink, ellipse } = mark;
    const isUncut = this.clip.windows.length === 0 && contains(this.clip.box, reach);
    if (!isUncut || ink.kind !== "fill" || !contains(this.region, reach)) {
      this.scanVisible(contoursOf(mark, this.clip.box), reach, paint);
    } else if (figure.kind === "box" && contains(figure, reach)) {
      for (let y = reach.top; y < reach.bottom; y++) paint(y, reach.left, reach.right, 255);
    } else if (ellipse) this.ellipses.scan(ellipse, reach, paint);
    else scan(contoursOf(mark, reach), reach, reach, paint);
  }

  private drawText(mark: Mark & { kind: "text" }): void {
    const { text, matrix } = mark;
    const color = packedColor(text.color);
    for (const letter of this.letters.of(mark, this.region)) this.stamp(letter, color);
    const underline = text.font.underline && letteringOf(text).underline;
    if (!underline) return;
    const corners = contourOf(underline).map(({ x, y }) => ({
      x: x / UNIT,
      y: y / UNIT,
      controls: null,
    }));
    const route = routeOf({ kind: "trace", steps: placedSteps(corners, matrix), closed: true });
    this.scanVisible(
      [flattened(route)],
      wholePixels(placedBox(corners, matrix), 1),
      this.painterOf(text.color),
    );
  }

  /** Visits what shows of `contours`, which lie within `reach`. */
  private scanVisible(contours: readonly Contour[], reach: Box, visit: RunVisitor): void {
    const { box, windows } = this.clip;
    const seen = intersection(intersection(reach, this.region), wholePixels(box, 0));
    if (!(seen.left < seen.right && seen.top < seen.bottom)) return;
    if (!(box.left < box.right && box.top < box.bottom)) return;
    const visible = contours.map((contour) => windows.reduce(clipped, contour));
    scan(visible, box, seen, visit);
  }

  private painterOf(color: HexColor): RunVisitor {
    const ink = packedColor(color);
    const { colors, width, region } = this;
    const replaces = isOpaque(ink) || this.isErased;
    return (y, left, right, coverage) => {
      const start = (y - region.top) * width + left - region.left;
      const end = start + right - left;
      if (!replaces) {
        for (let at = start; at < end; at++) colors[at] = over(ink, coverage, colors[at] as number);
      } else if (coverage < 255) {
        for (let at = start; at < end; at++)
          colors[at] = mixed(ink, coverage, colors[at] as number);
      } else if (end - start > 32) colors.fill(ink, start, end);
      else for (let at = start; at < end; at++) colors[at] = ink;
    };
  }

  /** Draws a block of pixels: in their own colors, or as a stencil for `ink`. */
  private stamp({ box, pixels }: Stamp, ink: number | null): void {
    const { colors, width, region } = this;
    const source = wholeColors(pixels.rgba);
    this.scanVisible([contourOf(box)], box, (y, left, right, coverage) => {
      const from = (y - box.top) * pixels.width - box.left;
      const to = (y - region.top) * width - region.left;
      for (let x = left; x < right; x++) {
        const pixel = source[from + x] as number;
        if (pixel >>> 24 === 0) continue;
        const color = ink === null ? multiplied(pixel) : over(ink, pixel >>> 24, 0);
        const hides = coverage === 255 && isOpaque(color);
        colors[to + x] = hides ? color : over(color, coverage, colors[to + x] as number);
      }
    });
  }
}
