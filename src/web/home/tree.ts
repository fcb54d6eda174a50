import {
  circle,
  type Image,
  overlay,
  pen,
  placeImage,
  rectangle,
  sceneLine,
  textFont,
} from "../../image/index.ts";
import { type Ibst, ibstFrom, ibstPath } from "../../programs/ibst/index.ts";

const WIDTH = 560;
const LEVEL_HEIGHT = 100;

/** A small search tree, with the way to one of its keys lit. */
export function treePoster(): Image {
  const tree = ibstFrom([1, 2, 3, 5, 6, 8, 9, 11, 12, 14, 15, 17, 19, 20, 22]);
  const lit = ibstPath(tree, 15).map(({ key }) => key);
  return drawTree(tree, WIDTH / 2, 0, lit, rectangle(WIDTH, 4 * LEVEL_HEIGHT, 0, "black"));
}

function drawTree(tree: Ibst, x: number, depth: number, lit: number[], scene: Image): Image {
  if (tree === null) return scene;
  const y = (depth + 0.5) * LEVEL_HEIGHT;
  const reach = WIDTH / 2 ** (depth + 2);
  let drawn = scene;
  for (const [child, childX] of [
    [tree.left, x - reach],
    [tree.right, x + reach],
  ] as const) {
    if (child === null) continue;
    const ink = lit.includes(child.key) ? pen("#ffc62e", 8) : pen("#4a4f80", 4);
    drawn = sceneLine(drawn, x, y, childX, y + LEVEL_HEIGHT, ink);
    drawn = drawTree(child, childX, depth + 1, lit, drawn);
  }
  const label = textFont(String(tree.key), 24, "#0b0c1a", null, "swiss", "normal", "bold");
  const disc = circle(27, "solid", lit.includes(tree.key) ? "#ffc62e" : "#9db4ff");
  return placeImage(overlay(label, disc), x, y, drawn);
}
