/** What can be told of a part of a scene, wherever it is placed. */
import { leafBounds, placedBox } from "../geometry/bounds.ts";
import {
  type Box,
  corners,
  EVERYWHERE,
  intersection,
  NOWHERE,
  overlap,
  union,
} from "../geometry/box.ts";
import { IDENTITY } from "../geometry/matrix.ts";
import type { HexColor, Ink, Leaf, Matrix, Posn, Shape } from "../image.ts";
import { walk } from "../render/walk.ts";
import { isInvisible } from "../style/color.ts";
import { textExtent } from "../style/font.ts";

export interface Sprite {
  /** Around the shapes that show. */
  readonly box: Box;
  /** Around all of its shapes, spaces among them. */
  readonly extent: Box;
  /** How many shapes show. */
  readonly shapes: number;
  /** Whether those touch one another. */
  readonly isWhole: boolean;
  /** Whether it is one rectangle, through which nothing shows. */
  readonly isOpaque: boolean;
  /** That of its largest shape. A bitmap has none. */
  readonly color: HexColor | undefined;
  /** Its texts, from left to right. */
  readonly text: string;
  /** The same number for sprites that are drawn alike, and almost never for others. */
  readonly look: number;
}

interface Part {
  readonly leaf: Leaf;
  readonly box: Box;
}

/** How deep two shapes are compared before they are taken to differ. */
const MOST_COMPARED = 16;

/** The sprites of scenes with one `background`. */
export class Sprites {
  private readonly known = new WeakMap<Shape, Sprite>();
  private last: { readonly shape: Shape; readonly sprite: Sprite } | undefined;

  constructor(readonly background: HexColor | undefined) {}

  knows(shape: Shape): boolean {
    return this.known.has(shape);
  }

  of(shape: Shape): Sprite {
    // A program may make a sprite afresh for each of many copies, which then come one after another.
    if (this.last && isSameShape(this.last.shape, shape, MOST_COMPARED)) return this.last.sprite;
    let sprite = this.known.get(shape);
    if (sprite === undefined) {
      sprite = this.describe(shape);
      this.known.set(shape, sprite);
    }
    this.last = { shape, sprite };
    return sprite;
  }

  private describe(shape: Shape): Sprite {
    const all = partsIn(shape);
    const parts = all.filter(({ leaf }) => this.shows(leaf, all.length === 1));
    const box = parts.reduce((whole, part) => union(whole, part.box), NOWHERE);
    const areaOf = ({ box }: Part): number => (box.right - box.left) * (box.bottom - box.top);
    const largest = parts.reduce<Part | undefined>(
      (most, part) => (most && areaOf(most) > areaOf(part) ? most : part),
      undefined,
    );
    return {
      box,
      extent: all.reduce((whole, part) => union(whole, part.box), NOWHERE),
      shapes: parts.length,
      isWhole: areTouching(parts.map((part) => part.box)),
      isOpaque: shape.kind === "path" && isBlock(shape) && shape.ink.color.endsWith("ff"),
      color: largest && colorOf(largest.leaf),
      text: parts
        .flatMap(({ leaf, box }) => (leaf.kind === "text" ? { text: leaf.text, box } : []))
        .sort((one, other) => one.box.left - other.box.left)
        .map(({ text }) => text)
        .join(" "),
      look: parts.reduce((code, part) => mixedWith(code, part, box), 0),
    };
  }

  private shows(leaf: Leaf, isAlone: boolean): boolean {
    if (leaf.kind === "text" && leaf.text.trim() === "") return false;
    const color = colorOf(leaf);
    if (color === undefined) return true;
    // Alone, a block of the background's color may be there to hide what is under it.
    return !isInvisible(color) && (isAlone || color !== this.background || !isBlock(leaf));
  }
}

/** The box around `leaf` once `matrix` has moved it. */
export function leafBox(leaf: Leaf, matrix: Matrix): Box {
  if (leaf.kind !== "text") return leafBounds(leaf, matrix);
  const { width, ascent, descent } = textExtent(leaf.text, leaf.font);
  return placedBox(corners(width, ascent + descent), matrix);
}

/** Are these surely the same data? It is far quicker to tell than `describe` is. */
function isSameShape(one: Shape, other: Shape, depth: number): boolean {
  if (one === other) return true;
  if (depth === 0) return false;
  if (one.kind === "pair" && other.kind === "pair") {
    return (
      one.topX === other.topX &&
      one.topY === other.topY &&
      one.bottomX === other.bottomX &&
      one.bottomY === other.bottomY &&
      isSameShape(one.top, other.top, depth - 1) &&
      isSameShape(one.bottom, other.bottom, depth - 1)
    );
  }
  if (one.kind === "ellipse" && other.kind === "ellipse") {
    const isRound = one.radiusX === other.radiusX && one.radiusY === other.radiusY;
    const isPlaced = one.x === other.x && one.y === other.y && one.sweep === other.sweep;
    return isRound && isPlaced && isSameInk(one.ink, other.ink);
  }
  if (one.kind !== "path" || other.kind !== "path") return false;
  const isAt = ({ x, y }: Posn, index: number): boolean =>
    x === other.steps[index]?.x && y === other.steps[index]?.y;
  return (
    one.closed === other.closed &&
    one.steps.length === other.steps.length &&
    one.steps.every(isAt) &&
    isSameInk(one.ink, other.ink)
  );
}

function isSameInk(one: Ink, other: Ink): boolean {
  return one.kind === other.kind && one.color === other.color;
}

function partsIn(shape: Shape): Part[] {
  const parts: Part[] = [];
  const windows = [EVERYWHERE];
  walk(shape, IDENTITY, {
    leaf(leaf, matrix) {
      const box = intersection(leafBox(leaf, matrix), windows.at(-1) as Box);
      if (box.left < box.right && box.top < box.bottom) parts.push({ leaf, box });
    },
    enterCrop({ width, height }, matrix) {
      windows.push(intersection(placedBox(corners(width, height), matrix), windows.at(-1) as Box));
      return true;
    },
    leaveCrop: () => void windows.pop(),
  });
  return parts;
}

function colorOf(leaf: Leaf): HexColor | undefined {
  if (leaf.kind === "bitmap") return undefined;
  return leaf.kind === "text" ? leaf.color : leaf.ink.color;
}

function isBlock(leaf: Leaf): boolean {
  return leaf.kind === "path" && leaf.ink.kind === "fill" && leaf.steps.length === 4;
}

/** Can each of `boxes` be reached from the first, over gaps of less than a pixel? */
function areTouching(boxes: readonly Box[]): boolean {
  const reached = boxes.slice(0, 1);
  let others = boxes.slice(1);
  for (const { left, top, right, bottom } of reached) {
    const near = { left: left - 1, top: top - 1, right: right + 1, bottom: bottom + 1 };
    reached.push(...others.filter((box) => overlap(box, near)));
    others = others.filter((box) => !overlap(box, near));
  }
  return others.length === 0;
}

/** `code`, changed by all that matters to how a part of a sprite with the box `whole` looks. */
function mixedWith(code: number, { leaf, box }: Part, whole: Box): number {
  const sides = [box.left, box.right].map((x) => x - whole.left);
  const ends = [box.top, box.bottom].map((y) => y - whole.top);
  const words = `${leaf.kind} ${colorOf(leaf)} ${detailOf(leaf)}`;
  let mixed = code;
  for (const length of [...sides, ...ends]) mixed = mix(mixed, Math.round(4 * length + 0.01));
  for (let at = 0; at < words.length; at++) mixed = mix(mixed, words.charCodeAt(at));
  return mixed;
}

function detailOf(leaf: Leaf): string {
  if (leaf.kind === "text") return leaf.text;
  if (leaf.kind === "bitmap") return "";
  return leaf.kind === "path" ? `${leaf.ink.kind} ${leaf.steps.length}` : leaf.ink.kind;
}

/** A step of the FNV hash, kept to 30 bits so that it is a small integer everywhere. */
function mix(code: number, item: number): number {
  return Math.imul(code ^ item, 16_777_619) & 0x3fff_ffff;
}
