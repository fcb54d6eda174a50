import { ImageLimitError } from "../check.ts";
import { compose, offset } from "../geometry/matrix.ts";
import type { Crop, Leaf, Matrix, Shape } from "../image.ts";

/** The most shapes in an image that is drawn or turned. A shared shape counts at each use. */
const MAX_SHAPES = 5_000_000;

/** Each `matrix` takes the shape's own coordinates to those of the whole. */
export interface Visitor {
  leaf(leaf: Leaf, matrix: Matrix): void;
  /** Comes before the shapes inside `crop`. Answering true asks for a `leaveCrop` after them. */
  enterCrop(crop: Crop, matrix: Matrix): boolean;
  leaveCrop(): void;
}

type Task = { readonly shape: Shape; readonly matrix: Matrix } | "leave crop";

/** Shows `visitor` every part of `root`, from the bottom one to the top one. */
export function walk(root: Shape, rootMatrix: Matrix, visitor: Visitor): void {
  // A scene is as deep as it has sprites, so recursion would overflow.
  const tasks: Task[] = [{ shape: root, matrix: rootMatrix }];
  let leaves = 0;
  for (let task = tasks.pop(); task !== undefined; task = tasks.pop()) {
    if (task === "leave crop") {
      visitor.leaveCrop();
      continue;
    }
    const { shape, matrix } = task;
    switch (shape.kind) {
      case "pair":
        tasks.push({ shape: shape.top, matrix: offset(matrix, shape.topX, shape.topY) });
        tasks.push({ shape: shape.bottom, matrix: offset(matrix, shape.bottomX, shape.bottomY) });
        break;
      case "transform":
        tasks.push({ shape: shape.shape, matrix: compose(matrix, shape.matrix) });
        break;
      case "crop":
        if (visitor.enterCrop(shape, matrix)) tasks.push("leave crop");
        tasks.push({ shape: shape.shape, matrix });
        break;
      default:
        if (++leaves > MAX_SHAPES) {
          throw new ImageLimitError(`the image is made of more than ${MAX_SHAPES} shapes`);
        }
        visitor.leaf(shape, matrix);
    }
  }
}
