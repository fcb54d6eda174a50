/** Equality by appearance. Pixels decide it, but most questions are settled before any are drawn. */

import { checkImage } from "../check.ts";
import { type Box, contains, intersection, NOWHERE, overlap, union } from "../geometry/box.ts";
import { compose, offset, scaling } from "../geometry/matrix.ts";
import { reachOf } from "../geometry/reach.ts";
import type { Image, Posn } from "../image.ts";
import { type Mark, marksOf } from "../render/marks.ts";
import { isResampled } from "../scan/stamps.ts";
import { Surface } from "../scan/surface.ts";
import { imageHeight, imageWidth, NOISE } from "../size.ts";
import { letterWidth } from "../style/font.ts";
import { letteringOf } from "../style/lettering.ts";
import { builtAlike, sameColors, withoutSharedEnds } from "./alike.ts";
import { plainColorAt } from "./probe.ts";
import { isHarmlessReordering, startAlike } from "./reorder.ts";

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

  // Racket looks one pixel further right and down, where an outline's last edge lies.
  const page = { left: 0, top: 0, right: width + 1, bottom: height + 1 };
  const [marks, otherMarks] = [marksOf(one), marksOf(other)];
  if (lookAlike(marks, otherMarks, page)) return true;
  const [crisp, otherCrisp] = [withCrispStart(marks), withCrispStart(otherMarks)];
  return (crisp !== marks || otherCrisp !== otherMarks) && lookAlike(crisp, otherCrisp, page);
}

/** Racket does not blend the pixels of the bitmaps that it draws before any shape or text. */
function withCrispStart(marks: readonly Mark[]): readonly Mark[] {
  const end = marks.findIndex(({ kind }) => kind === "figure" || kind === "text");
  const start = end < 0 ? marks : marks.slice(0, end);
  if (!start.some((mark) => mark.kind === "bitmap" && isResampled(mark))) return marks;
  const crisp = start.map((mark) =>
    mark.kind === "bitmap" ? { ...mark, bitmap: { ...mark.bitmap, crisp: true } } : mark,
  );
  return [...crisp, ...marks.slice(start.length)];
}

function lookAlike(marks: readonly Mark[], otherMarks: readonly Mark[], page: Box): boolean {
  const [unshared, otherUnshared] = withoutSharedEnds(marks, otherMarks);
  if (startAlike(marks, otherMarks) && isHarmlessReordering(unshared, otherUnshared)) return true;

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
    return sameColors(colorsIn(page, region, marks), colorsIn(page, region, otherMarks));
  };
  // Unequal images usually differ at the topmost mark that only one has, so look there first.
  const topmost = reaches.at(-1) ?? NOWHERE;
  const doubtful = reaches.reduce(union, NOWHERE);
  return sameIn(topmost) && (contains(topmost, doubtful) || sameIn(doubtful));
}

function samePinhole(one: Posn | null, other: Posn | null): boolean {
  if (one === null || other === null) return one === other;
  return Math.abs(one.x - other.x) < NOISE && Math.abs(one.y - other.y) < NOISE;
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

function colorsIn(page: Box, region: Box, marks: readonly Mark[]): Int32Array {
  const surface = new Surface("imageEqual", page, region);
  for (const mark of marks) {
    surface.draw(mark);
    if (mark.kind === "text") for (const code of letterCodes(mark)) surface.draw(code);
  }
  return surface.colors;
}

/** A device draws all the letters that it lacks as one box. Their codes tell them apart. */
function letterCodes({ text, matrix }: Mark & { kind: "text" }): Mark[] {
  const foreign = letteringOf(text).letters.filter(({ letter }) => letter >= FIRST_FOREIGN_LETTER);
  return foreign.map(({ letter, x }): Mark => {
    const code = String(letter.codePointAt(0));
    const squeeze = letterWidth(letter, text.font) / (code.length * letterWidth("0", text.font));
    const placed = compose(offset(matrix, x, 0), scaling(squeeze, 1));
    return { kind: "text", text: { ...text, text: code }, matrix: placed };
  });
}
