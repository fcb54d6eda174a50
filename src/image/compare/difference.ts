/** A picture that shows how two images differ, for a test that has failed. */

import { checkImage } from "../check.ts";
import { overlay } from "../combine/overlay.ts";
import { aboveAlign, besideAlign } from "../combine/rows.ts";
import { placeImageAlign } from "../combine/scene.ts";
import { scale } from "../combine/transform.ts";
import { type Box, NOWHERE, union } from "../geometry/box.ts";
import type { Image, Pixels } from "../image.ts";
import { pixelsOf } from "../render/raster.ts";
import { bitmapOf } from "../shapes/bitmap.ts";
import { rectangle, square } from "../shapes/shapes.ts";
import { text } from "../shapes/text.ts";
import { imageHeight, imageWidth } from "../size.ts";
import { pen } from "../style/pen.ts";

/** Panels are enlarged or reduced until their longer side is between these. */
const SHORTEST_SIDE = 160;
const LONGEST_SIDE = 1000;
const GAP = 16;
const CHANGED = [230, 0, 126, 255];

/** Where the pixels differ, in a strong color, over a faint copy of the first. */
function changes(one: Pixels, other: Pixels): { pixels: Pixels; around: Box } {
  const { width, height } = one;
  const rgba = one.rgba.map((byte, at) => (at % 4 === 3 ? byte / 6 : byte));
  let around = NOWHERE;
  for (let index = 0; index < width * height; index++) {
    const differs = (part: number): boolean =>
      one.rgba[4 * index + part] !== other.rgba[4 * index + part];
    if (!(differs(0) || differs(1) || differs(2) || differs(3))) continue;
    rgba.set(CHANGED, 4 * index);
    const [left, top] = [index % width, Math.floor(index / width)];
    around = union(around, { left, top, right: left + 1, bottom: top + 1 });
  }
  return { pixels: { width, height, rgba }, around };
}

/** A few changed pixels are easy to miss, so they get a ring. */
function ringed(image: Image, { left, top, right, bottom }: Box, zoom: number): Image {
  if (left > right) return image;
  const margin = 6;
  const [width, height] = [zoom * (right - left) + 2 * margin, zoom * (bottom - top) + 2 * margin];
  const ring = rectangle(width, height, "outline", pen("black", 2, "dot"));
  return placeImageAlign(ring, zoom * left - margin, zoom * top - margin, "left", "top", image);
}

function panel(caption: string, picture: Image): Image {
  const ground = rectangle(picture.width, picture.height, "solid", "white");
  return aboveAlign(
    "left",
    text(caption, 15, "black"),
    square(6, 0, "white"),
    overlay(picture, ground),
  );
}

function sized(label: string, image: Image): string {
  const pinhole = image.pinhole ? ", with a pinhole" : "";
  return `${label}: ${imageWidth(image)} × ${imageHeight(image)}${pinhole}`;
}

/** Three panels in a row: `actual`, `expected`, and the pixels in which they differ. */
export function imageDifference(actual: Image, expected: Image): Image {
  const who = "imageDifference";
  checkImage(who, "actual", actual);
  checkImage(who, "expected", expected);
  const longest = Math.max(actual.width, actual.height, expected.width, expected.height, 1);
  const shrink = Math.min(LONGEST_SIDE / longest, 1);
  const zoom = Math.ceil(SHORTEST_SIDE / longest);
  const width = Math.ceil(shrink * Math.max(actual.width, expected.width)) + 1;
  const height = Math.ceil(shrink * Math.max(actual.height, expected.height)) + 1;
  const drawn = (image: Image): Pixels => pixelsOf(who, scale(shrink, image), 0, 0, width, height);
  const enlarged = (pixels: Pixels): Image => scale(zoom, bitmapOf(pixels, { crisp: true }));

  const [actualPixels, expectedPixels] = [drawn(actual), drawn(expected)];
  const { pixels, around } = changes(actualPixels, expectedPixels);
  const gap = square(GAP, 0, "white");
  const row = besideAlign(
    "top",
    panel(sized("Actual", actual), enlarged(actualPixels)),
    gap,
    panel(sized("Expected", expected), enlarged(expectedPixels)),
    gap,
    panel("Where they differ", ringed(enlarged(pixels), around, zoom)),
  );
  return overlay(row, rectangle(row.width + 2 * GAP, row.height + 2 * GAP, "solid", "#e8e8e8"));
}
