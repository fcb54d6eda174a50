/** What a person would point at in a scene: its sprites and its texts, each with its place. */
import { placedBox } from "../geometry/bounds.ts";
import { type Box, corners, overlap } from "../geometry/box.ts";
import { compose, IDENTITY, offset } from "../geometry/matrix.ts";
import type { HexColor, Image, Matrix, Shape } from "../image.ts";
import { leafBox, type Sprite, Sprites } from "./sprite.ts";

/** A sprite, and the box around what shows of it. The scene's edges may cut that box. */
export interface Thing {
  readonly sprite: Sprite;
  readonly box: Box;
}

/** A sprite's longer side is at most this part of the scene's. Anything larger is a group. */
const LARGEST_SPRITE = 1 / 5;

interface Layer {
  readonly shape: Shape;
  readonly matrix: Matrix;
  /** Whether it was split off a group, and so may be no more than neighbors in that. */
  readonly isFromGroup: boolean;
}

/** Finds the things in scenes. It remembers sprites, which the next frame of a game will have again. */
export class Viewer {
  private sprites = new Sprites(undefined);

  /** The things that show in `image`, from the top one down. The background is not one. */
  thingsIn(image: Image): Thing[] {
    const { width, height } = image;
    const window = { left: 0, top: 0, right: width, bottom: height };
    const largest = LARGEST_SPRITE * Math.max(width, height);
    const isLarge = (box: Box): boolean =>
      box.right - box.left > largest || box.bottom - box.top > largest;
    this.lookAgainst(backgroundOf(image.shape));

    const things: Thing[] = [];
    const layers: Layer[] = [{ shape: image.shape, matrix: IDENTITY, isFromGroup: false }];
    for (let layer = layers.pop(); layer !== undefined; layer = layers.pop()) {
      const { shape, matrix } = layer;
      if (!this.sprites.knows(shape) && isOnScene(shape, matrix, isLarge)) {
        unstack(layer, layers);
        continue;
      }
      const sprite = this.sprites.of(shape);
      if (sprite.shapes === 0) continue;
      const box = placed(sprite.box, matrix);
      const isGroup =
        isLarge(placed(sprite.extent, matrix)) || (layer.isFromGroup && !sprite.isWhole);
      if (isGroup && !isLeaf(shape)) layers.push(...partsOf(layer, true));
      else if (fills(box, window)) {
        if (sprite.isOpaque) break;
      } else if (overlap(box, window)) things.push({ sprite, box });
    }
    return things;
  }

  private lookAgainst(background: HexColor | undefined): void {
    if (background !== this.sprites.background) this.sprites = new Sprites(background);
  }
}

function isLeaf({ kind }: Shape): boolean {
  return kind !== "pair" && kind !== "crop" && kind !== "transform";
}

/** The color of the lowest shape. A rectangle of that color is a space between things. */
function backgroundOf(shape: Shape): HexColor | undefined {
  let lowest = shape;
  while (lowest.kind === "pair" || lowest.kind === "crop" || lowest.kind === "transform") {
    lowest = lowest.kind === "pair" ? lowest.bottom : lowest.shape;
  }
  return lowest.kind === "path" && lowest.ink.kind === "fill" ? lowest.ink.color : undefined;
}

/** Is `shape` a large window, or a stack of shapes on something large? */
function isOnScene(shape: Shape, matrix: Matrix, isLarge: (box: Box) => boolean): boolean {
  let lowest = shape;
  while (lowest.kind === "pair") lowest = lowest.bottom;
  if (lowest.kind === "transform") {
    return isOnScene(lowest.shape, compose(matrix, lowest.matrix), isLarge);
  }
  if (lowest.kind !== "crop") return lowest !== shape && isLarge(leafBox(lowest, matrix));
  return isLarge(placed({ left: 0, top: 0, right: lowest.width, bottom: lowest.height }, matrix));
}

/** Adds to `layers` all that is stacked in `stack`, so that the top one is taken first. */
function unstack(stack: Layer, layers: Layer[]): void {
  const found: Layer[] = [];
  let { shape, matrix } = stack;
  if (shape.kind !== "pair") found.push(...partsOf(stack, false));
  else {
    for (; shape.kind === "pair"; shape = shape.bottom) {
      const placement = offset(matrix, shape.topX, shape.topY);
      found.push({ shape: shape.top, matrix: placement, isFromGroup: false });
      matrix = offset(matrix, shape.bottomX, shape.bottomY);
    }
    found.push({ shape, matrix, isFromGroup: false });
  }
  for (let at = found.length - 1; at >= 0; at--) layers.push(found[at] as Layer);
}

/** What is directly inside a layer, from the bottom up. */
function partsOf({ shape, matrix }: Layer, isFromGroup: boolean): Layer[] {
  switch (shape.kind) {
    case "pair":
      return [
        { shape: shape.bottom, matrix: offset(matrix, shape.bottomX, shape.bottomY), isFromGroup },
        { shape: shape.top, matrix: offset(matrix, shape.topX, shape.topY), isFromGroup },
      ];
    case "transform":
      return [{ shape: shape.shape, matrix: compose(matrix, shape.matrix), isFromGroup }];
    case "crop":
      return [{ shape: shape.shape, matrix, isFromGroup }];
    default:
      return [];
  }
}

function placed({ left, top, right, bottom }: Box, matrix: Matrix): Box {
  const { a, b, c, d, e, f } = matrix;
  if (a === 1 && b === 0 && c === 0 && d === 1) {
    return { left: left + e, top: top + f, right: right + e, bottom: bottom + f };
  }
  return placedBox(corners(right - left, bottom - top), offset(matrix, left, top));
}

/** A background may lie a pixel or two inside its window. */
function fills({ left, top, right, bottom }: Box, window: Box): boolean {
  return left <= 2 && top <= 2 && right >= window.right - 2 && bottom >= window.bottom - 2;
}
