/** The one way in which two images become one. */
import { checkImage } from "../check.ts";
import { movedPinhole } from "../geometry/matrix.ts";
import type { Image, Pair, Shape } from "../image.ts";
import { emptyImage } from "../shapes/shapes.ts";

/** `top`, moved by (x, y), over `bottom`, which stays where it is. */
export function over(top: Shape, x: number, y: number, bottom: Shape): Pair {
  return { kind: "pair", top, topX: x, topY: y, bottom, bottomX: 0, bottomY: 0 };
}

/**
 * `top` over `bottom`, whose corner is (dx, dy) from that of `top`, in a box that holds both.
 * The result keeps the pinhole of just one of them.
 */
export function stack(
  top: Image,
  dx: number,
  dy: number,
  bottom: Image,
  pinholeOf: "top" | "bottom",
): Image {
  const topX = Math.max(-dx, 0);
  const topY = Math.max(-dy, 0);
  const bottomX = Math.max(dx, 0);
  const bottomY = Math.max(dy, 0);
  return {
    width: Math.max(topX + top.width, bottomX + bottom.width),
    height: Math.max(topY + top.height, bottomY + bottom.height),
    baseline: Math.max(topY + top.baseline, bottomY + bottom.baseline),
    pinhole:
      pinholeOf === "top"
        ? movedPinhole(top.pinhole, topX, topY)
        : movedPinhole(bottom.pinhole, bottomX, bottomY),
    shape: { kind: "pair", top: top.shape, topX, topY, bottom: bottom.shape, bottomX, bottomY },
  };
}

/** Joins `images`, the arguments of `who`, from the first to the last. None make an empty image. */
export function joinAll(
  who: string,
  images: readonly Image[],
  join: (joined: Image, next: Image) => Image,
): Image {
  for (const image of images) checkImage(who, "each image", image);
  return images.length === 0 ? emptyImage : images.reduce(join);
}
