/** Equality by appearance. Pixels decide it, but most questions are settled before any are drawn. */
import { builtAlike, sameData, samePixels, withoutSharedEnds } from "./alike.ts";
import { type Box, contains, intersection, NOWHERE, overlap, union } from "./box.ts";
import { checkImage } from "./check.ts";
import { letterWidth } from "./font.ts";
import type { Image, Pixels, Posn } from "./image.ts";
import { letteringOf } from "./lettering.ts";
import { type Mark, marksOf } from "./marks.ts";
import { compose, offset, scaling } from "./matrix.ts";
import { paintMark } from "./paint.ts";
import { plainColorAt } from "./probe.ts";
import { rasterize } from "./raster.ts";
import { reachOf } from "./reach.ts";
import { imageHeight, imageWidth, NOISE } from "./size.ts";

/** Reordering more marks than this would take longer than drawing them. */
const MOST_MARKS_TO_REORDER = 400;

/** How many unshared marks of each image are probed for a plain difference, from the top. */
const MOST_PROBES = 8;

/** Letters from here on are beyond the font that posn brings with it. */
const FIRST_FOREIGN_LETTER = "\u0530";

/** Whether two images have the same size and pinhole, and the same color in every pixel. */
export function imageEqual(one: Image, other: Image): boolean {
  checkImage("imageEqual", "the first image", one);
  checkImage("imageEqual", "the second image", other);
  if (one === other) return true;
  const [width, height] = [imageWidth(one), imageHeight(one)];
  if (width !== imageWidth(other) || height !== imageHeight(other)) return false;
  if (!samePinhole(one.pinhole, other.pinhole)) return false;
  if (builtAlike(one.shape, other.shape)) return true;

  const [marks, otherMarks] = [marksOf(one), marksOf(other)];
  const [unshared, otherUnshared] = withoutSharedEnds(marks, otherMarks);
  if (isHarmlessReordering(unshared, otherUnshared)) return true;

  // Racket looks one pixel further right and down, where an outline's last edge lies.
  const page = { left: 0, top: 0, right: width + 1, bottom: height + 1 };
  const differsPlainly = (pixel: Box): boolean => {
    const color = contains(page, pixel) ? plainColorAt(pixel, marks) : undefined;
    return color !== undefined && color !== (plainColorAt(pixel, otherMarks) ?? color);
  };
  const probes = [...probesOf(unshared), ...probesOf(otherUnshared)];
  if (probes.some(differsPlainly)) return false;

  const reaches = [...unshared, ...otherUnshared].map(reachOf);
  const sameIn = (box: Box): boolean => {
    if (!overlap(page, box)) return true;
    const region = intersection(page, box);
    return samePixels(pixelsIn(region, marks).rgba, pixelsIn(region, otherMarks).rgba);
  };
  // Images that differ mostly do so at their topmost unshared mark, which is quick to look at.
  const topmost = reaches.at(-1) ?? NOWHERE;
  const doubtful = reaches.reduce(union, NOWHERE);
  return sameIn(topmost) && (contains(topmost, doubtful) || sameIn(doubtful));
}

function samePinhole(one: Posn | null, other: Posn | null): boolean {
  if (one === null || other === null) return one === other;
  return Math.abs(one.x - other.x) < NOISE && Math.abs(one.y - other.y) < NOISE;
}

/** Whether one list becomes the other by exchanging only marks that do not touch. */
function isHarmlessReordering(one: readonly Mark[], other: readonly Mark[]): boolean {
  if (one.length !== other.length || one.length > MOST_MARKS_TO_REORDER) return false;
  const waiting = other.map((mark) => ({ mark, reach: reachOf(mark) }));
  return one.every((mark) => {
    const reach = reachOf(mark);
    const index = waiting.findIndex((each) => overlap(each.reach, reach));
    return index >= 0 && sameData(waiting.splice(index, 1)[0]?.mark, mark);
  });
}

/** The pixel in the middle of each of the topmost filled figures. */
function probesOf(marks: readonly Mark[]): Box[] {
  const fills = marks.filter((mark) => mark.kind === "figure" && mark.ink.kind === "fill");
  return fills.slice(-MOST_PROBES).map((mark) => {
    const { left, top, right, bottom } = reachOf(mark);
    const [x, y] = [Math.floor((left + right) / 2), Math.floor((top + bottom) / 2)];
    return { left: x, top: y, right: x + 1, bottom: y + 1 };
  });
}

function pixelsIn(region: Box, marks: readonly Mark[]): Pixels {
  const seen = marks.filter((mark) => overlap(reachOf(mark), region));
  return rasterize("imageEqual", region, (context) => {
    for (const mark of seen.flatMap(withLetterCodes)) paintMark(mark, context);
  });
}

/** A device draws all the letters that it lacks as one box. Their codes tell them apart. */
function withLetterCodes(mark: Mark): Mark[] {
  if (mark.kind !== "text") return [mark];
  const { text, matrix } = mark;
  const foreign = letteringOf(text).letters.filter(({ letter }) => letter >= FIRST_FOREIGN_LETTER);
  const codes = foreign.map(({ letter, x }): Mark => {
    const code = String(letter.codePointAt(0));
    const squeeze = letterWidth(letter, text.font) / (code.length * letterWidth("0", text.font));
    const placed = compose(offset(matrix, x, 0), scaling(squeeze, 1));
    return { kind: "text", text: { ...text, text: code }, matrix: placed };
  });
  return [mark, ...codes];
}
