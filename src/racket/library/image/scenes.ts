/** Scenes, frames and transformations in 2htdp/image. */

import { containsText } from "../../../image/combine/transform.ts";
import * as draw from "../../../image/index.ts";
import { failure } from "../../values/problem.ts";
import type { Export } from "../declare.ts";
import { angle, coordinate, image, images, length, positive, xPlace, yPlace } from "./contracts.ts";
import { checkFill, drawing } from "./drawing.ts";
import { checkPinholes, reachPinholes } from "./pinholes.ts";
import { colorOfPen, colorOrPen, posns } from "./structures.ts";

function checkPaired(who: string, images: readonly unknown[], posns: readonly unknown[]): void {
  if (images.length === posns.length) return;
  throw failure`${who}: expected images and posns arguments to have the same length`;
}

function flippable(image: draw.Image): draw.Image {
  if (containsText(image)) throw failure`flip: cannot flip shapes that contain text`;
  return image;
}

export const scenes = (): Export[] => [
  drawing({
    name: "empty-scene",
    doc: "A white rectangle, or one of the given color, with a thin black border.",
    example: ["(image-width (empty-scene 50 40))", "50"],
    params: [length, length],
    optional: [colorOrPen],
    run: (width, height, color = "white") => {
      checkFill(["rectangle", 3], "solid", color);
      return draw.emptyScene(width, height, color as draw.Color);
    },
  }),
  drawing({
    name: "place-image",
    doc: "A scene with the center of an image at the given x and y.",
    example: [
      '(image-width (place-image (square 10 "solid" "red") 50 0 (empty-scene 50 40)))',
      "50",
    ],
    params: [image, coordinate, coordinate, image],
    run: draw.placeImage,
  }),
  drawing({
    name: "place-image/align",
    doc: "A scene with the given x-place and y-place of an image at the given x and y.",
    example: [
      '(image-width (place-image/align (square 10 "solid" "red") 0 0 "left" "top" (empty-scene 50 40)))',
      "50",
    ],
    params: [image, coordinate, coordinate, xPlace, yPlace, image],
    run: (image, x, y, across, down, scene) => {
      checkPinholes("place-image/align", [across, down], [image]);
      return draw.placeImageAlign(image, x, y, across, down, scene);
    },
  }),
  drawing({
    name: "place-images",
    doc: "A scene with a list of images at a list of posns, and the first on top.",
    example: [
      '(image-width (place-images (list (square 10 "solid" "red")) (list (make-posn 5 5)) (empty-scene 50 40)))',
      "50",
    ],
    params: [images, posns, image],
    run: (images, posns, scene) => {
      checkPaired("place-images", images, posns);
      return draw.placeImages(images, posns, scene);
    },
  }),
  drawing({
    name: "place-images/align",
    doc: "Like place-images, with an x-place and a y-place of each image at its posn.",
    example: [
      '(image-width (place-images/align (list (square 10 "solid" "red")) (list (make-posn 5 5)) "left" "top" (empty-scene 50 40)))',
      "50",
    ],
    params: [images, posns, xPlace, yPlace, image],
    run: (images, posns, across, down, scene) => {
      checkPaired("place-images/align", images, posns);
      reachPinholes(across, down, images);
      return draw.placeImagesAlign(images, posns, across, down, scene);
    },
  }),
  drawing({
    name: "put-image",
    doc: "Like place-image, with y counting up from the bottom of the scene.",
    example: ['(image-width (put-image (square 10 "solid" "red") 5 5 (empty-scene 50 40)))', "50"],
    params: [image, coordinate, coordinate, image],
    run: draw.putImage,
  }),
  drawing({
    name: "frame",
    doc: "An image with a thin black border just inside its edges.",
    example: ['(image-width (frame (circle 9 "solid" "red")))', "18"],
    params: [image],
    run: draw.frame,
  }),
  drawing({
    name: "color-frame",
    doc: "An image with a thin border of the given color just inside its edges.",
    example: ['(image-width (color-frame "blue" (circle 9 "solid" "red")))', "18"],
    params: [colorOfPen, image],
    run: draw.colorFrame,
  }),
  drawing({
    name: "scale",
    doc: "An image enlarged by the given factor.",
    example: ['(image-width (scale 2 (square 10 "solid" "red")))', "20"],
    params: [positive, image],
    run: draw.scale,
  }),
  drawing({
    name: "scale/xy",
    doc: "An image enlarged by one factor in width and another in height.",
    example: ['(image-width (scale/xy 3 2 (square 10 "solid" "red")))', "30"],
    params: [positive, positive, image],
    run: draw.scaleXy,
  }),
  drawing({
    name: "rotate",
    doc: "An image turned counterclockwise by the given number of degrees.",
    example: ['(image-width (rotate 45 (square 10 "solid" "red")))', "14"],
    params: [angle, image],
    run: draw.rotate,
  }),
  drawing({
    name: "flip-horizontal",
    doc: "An image with no text in it, with its left and right exchanged.",
    example: ['(image-width (flip-horizontal (square 10 "solid" "red")))', "10"],
    params: [image],
    run: (image) => draw.flipHorizontal(flippable(image)),
  }),
  drawing({
    name: "flip-vertical",
    doc: "An image with no text in it, with its top and bottom exchanged.",
    example: ['(image-width (flip-vertical (square 10 "solid" "red")))', "10"],
    params: [image],
    run: (image) => draw.flipVertical(flippable(image)),
  }),
  drawing({
    name: "crop",
    doc: "The rectangle of an image with the given left, top, width and height.",
    example: ['(image-width (crop 0 0 9 9 (circle 9 "solid" "red")))', "9"],
    params: [coordinate, coordinate, length, length, image],
    run: draw.crop,
  }),
  drawing({
    name: "crop/align",
    doc: "The rectangle of an image at an x-place and a y-place, of the given size.",
    example: ['(image-width (crop/align "right" "top" 9 9 (circle 9 "solid" "red")))', "9"],
    params: [xPlace, yPlace, length, length, image],
    run(across, down, width, height, image) {
      // Racket lines the image up with a plain rectangle, which never has a pinhole.
      reachPinholes(across, down, [image, draw.emptyImage]);
      return draw.cropAlign(across, down, width, height, image);
    },
  }),
];
