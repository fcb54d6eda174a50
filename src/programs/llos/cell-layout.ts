/**
 * Where the boxes and arrows of cons cells go. A list of atoms runs to the right. A list that holds
 * lists runs downwards, with each of them in a row beside it, so only arrows to shared cells cross.
 */

import type { Posn } from "../../image/index.ts";

/** What a value is, as far as a diagram cares. */
export type Part<V> =
  | { readonly kind: "cell"; readonly first: V; readonly rest: V }
  | { readonly kind: "empty" }
  | { readonly kind: "atom"; readonly label: string; readonly marked?: boolean };

/** A value to draw, and the name that points to it. */
export interface Root<V> {
  readonly name: string;
  readonly value: V;
}

/** Half of a cell, or a name. `x` and `y` are its top left corner. */
export interface Box extends Posn {
  readonly width: number;
  readonly kind: "name" | "atom" | "marked" | "empty" | "pointer";
  readonly label: string;
}

/** An arrow that leads to a cell drawn for it, or back to one that is shared. */
export interface Arrow {
  readonly from: Posn;
  readonly to: Posn;
  readonly shared: boolean;
}

/** Everything in a diagram. */
export interface Layout {
  readonly boxes: readonly Box[];
  readonly arrows: readonly Arrow[];
}

/** A diagram stops at this many cells and shows "…" for the rest. That bounds recursion too. */
export const MAX_CELLS = 400;

/** The height of every box, and the width of the narrowest. */
export const SIDE = 28;

const GAP = 22;

/** Lays out `roots`. Cells that are the same value are drawn once, so cycles are no trouble. */
export function layOutCells<V>(
  roots: readonly Root<V>[],
  partOf: (value: V) => Part<V>,
  widthOf: (label: string) => number,
): Layout {
  const boxes: Box[] = [];
  const arrows: Arrow[] = [];
  const firstBoxOf = new Map<V, Box>();

  function addBox(at: Posn, kind: Box["kind"], label = ""): Box {
    const box = { x: at.x, y: at.y, width: Math.max(SIDE, widthOf(label)), kind, label };
    boxes.push(box);
    return box;
  }

  function addBoxFor(value: V, at: Posn): Box {
    const part = partOf(value);
    if (part.kind === "atom") return addBox(at, part.marked ? "marked" : "atom", part.label);
    return addBox(at, part.kind === "cell" ? "pointer" : "empty");
  }

  function holdsLists(list: V): boolean {
    let part = partOf(list);
    for (let count = 0; part.kind === "cell" && count < MAX_CELLS; count++) {
      if (partOf(part.first).kind !== "atom") return true;
      part = partOf(part.rest);
    }
    return false;
  }

  /** Points to `value`, which goes `at` unless it is drawn already. Gives the lowest y used. */
  function pointTo(value: V, from: Posn, at: Posn, runsDown = holdsLists(value)): number {
    const drawn = firstBoxOf.get(value);
    if (drawn !== undefined) {
      arrows.push({ from, to: { x: drawn.x, y: drawn.y + SIDE }, shared: true });
      return from.y + SIDE / 2;
    }
    const isBelow = at.y > from.y;
    const to = isBelow ? { x: from.x, y: at.y } : { x: at.x, y: from.y };
    arrows.push({ from, to, shared: false });

    const part = partOf(value);
    if (part.kind !== "cell") return bottomOf(addBoxFor(value, at));
    if (firstBoxOf.size >= MAX_CELLS) return bottomOf(addBox(at, "atom", "…"));
    const first = addBoxFor(part.first, at);
    firstBoxOf.set(value, first);
    if (runsDown) return placeDownwards(first, part.first, part.rest);
    const rest = addBoxFor(part.rest, { x: at.x + first.width, y: at.y });
    return follow(part.rest, rest, rightOf(rest), false);
  }

  function placeDownwards(firstBox: Box, first: V, rest: V): number {
    const restBox = addBoxFor(rest, { x: firstBox.x, y: bottomOf(firstBox) });
    const rowBottom = Math.max(follow(first, firstBox, rightOf(firstBox)), bottomOf(restBox));
    return Math.max(rowBottom, follow(rest, restBox, { x: restBox.x, y: rowBottom + GAP }, true));
  }

  function follow(value: V, box: Box, at: Posn, runsDown?: boolean): number {
    if (box.kind !== "pointer") return bottomOf(box);
    return pointTo(value, { x: box.x + SIDE / 2, y: box.y + SIDE / 2 }, at, runsDown);
  }

  const nameWidth = Math.max(SIDE, ...roots.map(({ name }) => widthOf(name)));
  const left = nameWidth + GAP;
  const namedRows = new Set<number>();
  let freeY = 0;
  for (const { name, value } of roots) {
    // A name for a cell that starts a row stands beside it. Any other gets a row of its own.
    const drawn = firstBoxOf.get(value);
    const fitsBeside = drawn?.x === left && !namedRows.has(drawn.y);
    const y = fitsBeside ? drawn.y : freeY;
    namedRows.add(y);
    addBox({ x: nameWidth - Math.max(SIDE, widthOf(name)), y }, "name", name);
    const from = { x: nameWidth, y: y + SIDE / 2 };
    if (fitsBeside) arrows.push({ from, to: { x: left, y: from.y }, shared: false });
    else freeY = pointTo(value, from, { x: left, y }) + GAP;
  }
  return { boxes, arrows };
}

function bottomOf(box: Box): number {
  return box.y + SIDE;
}

function rightOf(box: Box): Posn {
  return { x: box.x + box.width + GAP, y: box.y };
}
