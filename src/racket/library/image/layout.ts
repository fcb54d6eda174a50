/** The ways in which 2htdp/image joins images. */

import { overlaid, underlaid, withPinholes } from "../../../image/combine/overlay.ts";
import { column, row } from "../../../image/combine/rows.ts";
import * as draw from "../../../image/index.ts";
import type { Export } from "../declare.ts";
import { coordinate, image, xPlace, yPlace } from "./contracts.ts";
import { drawing } from "./drawing.ts";
import { checkPinholes, reachPinholes } from "./pinholes.ts";

const OFFSET_PAIR = [image, coordinate, coordinate, image] as const;

/** `images`, once it is clear that they can be lined up by the `places` that `who` was given. */
function pinned(who: string, places: readonly string[], images: draw.Image[]): draw.Image[] {
  checkPinholes(who, places, images);
  return images;
}

/** Images are passed on as arrays, since `apply` can give more of them than a call has room for. */
export const layout = (): Export[] => [
  drawing({
    name: "overlay",
    doc: "The images centered on one another, with the first on top.",
    example: ['(image-width (overlay (square 10 "solid" "red") (circle 9 "solid" "red")))', "18"],
    params: [image, image],
    rest: image,
    run: (first, second, more) => overlaid("overlay", "middle", "middle", [first, second, ...more]),
  }),
  drawing({
    name: "underlay",
    doc: "The images centered on one another, with the last on top.",
    example: ['(image-width (underlay (square 10 "solid" "red") (circle 9 "solid" "red")))', "18"],
    params: [image, image],
    rest: image,
    run: (first, second, more) =>
      underlaid("underlay", "middle", "middle", [first, second, ...more]),
  }),
  drawing({
    name: "overlay/align",
    doc: "The images lined up at an x-place and a y-place, with the first on top.",
    example: [
      '(image-width (overlay/align "left" "top" (square 10 "solid" "red") (circle 9 "solid" "red")))',
      "18",
    ],
    params: [xPlace, yPlace, image, image],
    rest: image,
    run: (x, y, first, second, more) =>
      overlaid("overlay/align", x, y, pinned("overlay/align", [x, y], [first, second, ...more])),
  }),
  drawing({
    name: "underlay/align",
    doc: "The images lined up at an x-place and a y-place, with the last on top.",
    example: [
      '(image-width (underlay/align "left" "top" (square 10 "solid" "red") (circle 9 "solid" "red")))',
      "18",
    ],
    params: [xPlace, yPlace, image, image],
    rest: image,
    run: (x, y, first, second, more) =>
      underlaid("underlay/align", x, y, pinned("underlay/align", [x, y], [first, second, ...more])),
  }),
  drawing({
    name: "overlay/pinhole",
    doc: "The images lined up at their pinholes, with the first on top.",
    example: [
      '(image-width (overlay/pinhole (square 10 "solid" "red") (circle 9 "solid" "red")))',
      "18",
    ],
    params: [image, image],
    rest: image,
    run: (first, second, more) =>
      overlaid("overlay", "pinhole", "pinhole", withPinholes("overlay", [first, second, ...more])),
  }),
  drawing({
    name: "underlay/pinhole",
    doc: "The images lined up at their pinholes, with the last on top.",
    example: [
      '(image-width (underlay/pinhole (square 10 "solid" "red") (circle 9 "solid" "red")))',
      "18",
    ],
    params: [image, image],
    rest: image,
    run: (first, second, more) =>
      underlaid(
        "underlay",
        "pinhole",
        "pinhole",
        withPinholes("underlay", [first, second, ...more]),
      ),
  }),
  drawing({
    name: "overlay/xy",
    doc: "One image over another, whose top left corner is moved by x and y.",
    example: [
      '(image-width (overlay/xy (square 10 "solid" "red") 20 0 (square 10 "solid" "red")))',
      "30",
    ],
    params: [...OFFSET_PAIR],
    run: draw.overlayXy,
  }),
  drawing({
    name: "underlay/xy",
    doc: "One image under another, whose top left corner is moved by x and y.",
    example: [
      '(image-width (underlay/xy (square 10 "solid" "red") 20 0 (square 10 "solid" "red")))',
      "30",
    ],
    params: [...OFFSET_PAIR],
    run: draw.underlayXy,
  }),
  drawing({
    name: "overlay/offset",
    doc: "One image over another, whose center is moved by x and y.",
    example: [
      '(image-width (overlay/offset (square 10 "solid" "red") 20 0 (circle 9 "solid" "red")))',
      "34",
    ],
    params: [...OFFSET_PAIR],
    run: draw.overlayOffset,
  }),
  drawing({
    name: "underlay/offset",
    doc: "One image under another, whose center is moved by x and y.",
    example: [
      '(image-width (underlay/offset (square 10 "solid" "red") 20 0 (circle 9 "solid" "red")))',
      "34",
    ],
    params: [...OFFSET_PAIR],
    run: draw.underlayOffset,
  }),
  drawing({
    name: "overlay/align/offset",
    doc: "One image over another, which is lined up with it and then moved by x and y.",
    example: [
      '(image-width (overlay/align/offset "left" "top" (square 10 "solid" "red") 5 0 (circle 9 "solid" "red")))',
      "23",
    ],
    params: [xPlace, yPlace, ...OFFSET_PAIR],
    run(across, down, first, x, y, second) {
      reachPinholes(across, down, [first, second]);
      return draw.overlayAlignOffset(across, down, first, x, y, second);
    },
  }),
  drawing({
    name: "underlay/align/offset",
    doc: "One image under another, which is lined up with it and then moved by x and y.",
    example: [
      '(image-width (underlay/align/offset "left" "top" (square 10 "solid" "red") 5 0 (circle 9 "solid" "red")))',
      "23",
    ],
    params: [xPlace, yPlace, ...OFFSET_PAIR],
    run(across, down, first, x, y, second) {
      reachPinholes(across, down, [first, second]);
      return draw.underlayAlignOffset(across, down, first, x, y, second);
    },
  }),
  drawing({
    name: "beside",
    doc: "The images in a row, lined up on their centers.",
    example: ['(image-width (beside (square 10 "solid" "red") (circle 9 "solid" "red")))', "28"],
    params: [image, image],
    rest: image,
    run: (first, second, more) => row("beside", "middle", [first, second, ...more]),
  }),
  drawing({
    name: "beside/align",
    doc: "The images in a row, lined up at a y-place.",
    example: [
      '(image-width (beside/align "top" (square 10 "solid" "red") (circle 9 "solid" "red")))',
      "28",
    ],
    params: [yPlace, image, image],
    rest: image,
    run: (y, first, second, more) =>
      row("beside/align", y, pinned("beside/align", [y], [first, second, ...more])),
  }),
  drawing({
    name: "above",
    doc: "The images in a column, lined up on their centers.",
    example: ['(image-height (above (square 10 "solid" "red") (circle 9 "solid" "red")))', "28"],
    params: [image, image],
    rest: image,
    run: (first, second, more) => column("above", "middle", [first, second, ...more]),
  }),
  drawing({
    name: "above/align",
    doc: "The images in a column, lined up at an x-place.",
    example: [
      '(image-height (above/align "left" (square 10 "solid" "red") (circle 9 "solid" "red")))',
      "28",
    ],
    params: [xPlace, image, image],
    rest: image,
    run: (x, first, second, more) =>
      column("above/align", x, pinned("above/align", [x], [first, second, ...more])),
  }),
];
