/** A search tree as a picture and in words. A key's column is its place in the inorder. */

import {
  circle,
  type Image,
  line,
  overlay,
  overlayOffset,
  type Posn,
  pen,
  placeImage,
  rectangle,
  sceneLine,
  textFont,
} from "../../image/index.ts";
import { type Branch, type Ibst, ibstInorder } from "../../programs/ibst/index.ts";

/** How to show one branch. Every look differs in shape or mark, as well as in color. */
export interface Look {
  readonly kind: "plain" | "visited" | "current" | "new" | "removed";
  /** Its number along a path or a traversal. */
  readonly step?: number;
  /** Whether the edge from its parent was followed. */
  readonly followed?: boolean;
}

/** A branch, and where it and its parent are drawn. */
interface Spot extends Posn {
  readonly branch: Branch;
  readonly parent: Posn | undefined;
}

// Text is always on a fill, and edges are of middle tones, so one picture suits both themes.
const INK = "#1b1a2e";
const EDGE = "#7c7fa3";
const FOLLOWED = "#3b82ff";
const FILLS = {
  plain: "#ffffff",
  visited: "#bcd3ff",
  current: "#5fe0a0",
  new: "#ffc62e",
  removed: "#ffb3ad",
};

const RADIUS = 19;
const MARGIN = 36;
// Two keys of one level are at least two columns apart, so a column can be narrower than a key.
const COLUMN = 32;
const LEVEL = 58;

/** `tree`, with each branch shown as `lookOf` says. */
export function drawTree(tree: Ibst, lookOf: (branch: Branch) => Look): Image {
  if (tree === null)
    return overlay(lettering("empty", 15), rectangle(72, 32, "solid", FILLS.plain), blank(120, 72));
  const spots = spotsOf(tree);
  const width = Math.max(...spots.map(({ x }) => x)) + MARGIN;
  const height = Math.max(...spots.map(({ y }) => y)) + MARGIN;
  const edges = spots.reduce(
    (scene, spot) => placeEdge(spot, lookOf(spot.branch), scene),
    blank(width, height),
  );
  return spots.reduce(
    (scene, { branch, x, y }) => placeImage(drawKey(branch.key, lookOf(branch)), x, y, scene),
    edges,
  );
}

/** The shape of `tree`, for those who cannot see it. */
export function describeTree(tree: Ibst): string {
  if (tree === null) return "The empty tree.";
  const parents = branchesOf(tree).filter(({ left, right }) => left !== null || right !== null);
  const sentences = parents.map(({ left, key, right }) => {
    const children = [left && `${left.key} on its left`, right && `${right.key} on its right`];
    return `${key} has ${children.filter(Boolean).join(" and ")}.`;
  });
  return [`A tree whose root is ${tree.key}.`, ...sentences].join(" ");
}

/** Every branch of `tree`, in preorder. The page's trees are small enough to recurse on. */
export function branchesOf(tree: Ibst): Branch[] {
  return tree === null ? [] : [tree, ...branchesOf(tree.left), ...branchesOf(tree.right)];
}

function spotsOf(tree: Ibst): Spot[] {
  const columns = ibstInorder(tree);
  const below = (branch: Ibst, parent: Posn | undefined): Spot[] => {
    if (branch === null) return [];
    const x = MARGIN + COLUMN * columns.indexOf(branch.key);
    const spot = { branch, parent, x, y: parent ? parent.y + LEVEL : MARGIN };
    return [spot, ...below(branch.left, spot), ...below(branch.right, spot)];
  };
  return below(tree, undefined);
}

function placeEdge({ parent, x, y }: Spot, { followed }: Look, scene: Image): Image {
  if (parent === undefined) return scene;
  return sceneLine(scene, parent.x, parent.y, x, y, followed ? pen(FOLLOWED, 6) : pen(EDGE, 2));
}

function drawKey(key: number, { kind, step }: Look): Image {
  const label = lettering(String(key), key <= -100 ? 13 : 15);
  const face = kind === "removed" ? overlay(label, line(32, 32, pen("#f2453d", 3))) : label;
  const body = overlay(face, bodyOf(kind));
  if (step === undefined) return body;
  // The blank frame holds the badge too, so that the key stays at the picture's center.
  const badge = overlay(lettering(String(step), 11, "#ffffff"), circle(9, "solid", "#2a46d4"));
  return overlayOffset(badge, -17, 17, overlay(body, blank(2 * MARGIN, 2 * MARGIN)));
}

function bodyOf(kind: Look["kind"]): Image {
  const shape = (size: number, color: string): Image =>
    kind === "new"
      ? rectangle(2 * size - 2, 2 * size - 2, "solid", color)
      : circle(size, "solid", color);
  const body = overlay(shape(RADIUS - 2, FILLS[kind]), shape(RADIUS, INK));
  return kind === "current" ? overlay(body, circle(RADIUS + 5, "solid", "#1fb866")) : body;
}

function lettering(label: string, size: number, color = INK): Image {
  return textFont(label, size, color, null, "swiss", "normal", "bold");
}

function blank(width: number, height: number): Image {
  return rectangle(width, height, "solid", "transparent");
}
