/** Treelists: sequences in balanced trees, so that any part is quick to reach, cut or join. */
import { Opaque, type Value } from "./value.ts";

/** An AVL tree, whose items are in order from left to right. It is never changed. */
export type Tree = Branch | null;

interface Branch {
  readonly left: Tree;
  readonly item: Value;
  readonly right: Tree;
  readonly size: number;
  readonly height: number;
}

export class Treelist extends Opaque {
  /** Only a mutable treelist is ever given another `tree`. */
  constructor(
    public tree: Tree,
    readonly isMutable: boolean,
  ) {
    super(isMutable ? "mutable-treelist" : "treelist");
  }

  get size(): number {
    return sizeOf(this.tree);
  }

  items(): Value[] {
    const items: Value[] = [];
    const gather = (tree: Tree): void => {
      if (tree === null) return;
      gather(tree.left);
      items.push(tree.item);
      gather(tree.right);
    };
    gather(this.tree);
    return items;
  }
}

function sizeOf(tree: Tree): number {
  return tree?.size ?? 0;
}

function heightOf(tree: Tree): number {
  return tree?.height ?? 0;
}

function branch(left: Tree, item: Value, right: Tree): Branch {
  const height = Math.max(heightOf(left), heightOf(right)) + 1;
  return { left, item, right, size: sizeOf(left) + 1 + sizeOf(right), height };
}

/** Like `branch`, for sides whose heights may differ by two. */
function balanced(left: Tree, item: Value, right: Tree): Branch {
  if (left && left.height > heightOf(right) + 1) {
    const inner = left.right;
    if (!inner || inner.height <= heightOf(left.left))
      return branch(left.left, left.item, branch(inner, item, right));
    const front = branch(left.left, left.item, inner.left);
    return branch(front, inner.item, branch(inner.right, item, right));
  }
  if (right && right.height > heightOf(left) + 1) {
    const inner = right.left;
    if (!inner || inner.height <= heightOf(right.right))
      return branch(branch(left, item, inner), right.item, right.right);
    const back = branch(inner.right, right.item, right.right);
    return branch(branch(left, item, inner.left), inner.item, back);
  }
  return branch(left, item, right);
}

export function treeOf(items: readonly Value[], start = 0, end: number = items.length): Tree {
  if (start === end) return null;
  const middle = (start + end) >> 1;
  return branch(
    treeOf(items, start, middle),
    items[middle] as Value,
    treeOf(items, middle + 1, end),
  );
}

/** The items of `left`, then `item`, then those of `right`. */
export function joined(left: Tree, item: Value, right: Tree): Tree {
  if (left && left.height > heightOf(right) + 1)
    return balanced(left.left, left.item, joined(left.right, item, right));
  if (right && right.height > heightOf(left) + 1)
    return balanced(joined(left, item, right.left), right.item, right.right);
  return branch(left, item, right);
}

export function appended(left: Tree, right: Tree): Tree {
  return right === null ? left : joined(left, itemAt(right, 0), dropped(right, 1));
}

/** The first `count` items. */
export function taken(tree: Tree, count: number): Tree {
  if (tree === null || count === tree.size) return tree;
  const before = sizeOf(tree.left);
  if (count <= before) return taken(tree.left, count);
  return joined(tree.left, tree.item, taken(tree.right, count - before - 1));
}

/** All but the first `count` items. */
export function dropped(tree: Tree, count: number): Tree {
  if (tree === null || count === 0) return tree;
  const before = sizeOf(tree.left);
  if (count > before) return dropped(tree.right, count - before - 1);
  return joined(dropped(tree.left, count), tree.item, tree.right);
}

/** The item at `index`, which must be in range. */
export function itemAt(tree: Tree, index: number): Value {
  const { left, item, right } = tree as Branch;
  const before = sizeOf(left);
  if (index === before) return item;
  return index < before ? itemAt(left, index) : itemAt(right, index - before - 1);
}

/** `tree` with `value` in place of the item at `index`, which must be in range. */
export function replaced(tree: Tree, index: number, value: Value): Tree {
  const { left, item, right } = tree as Branch;
  const before = sizeOf(left);
  if (index === before) return branch(left, value, right);
  return index < before
    ? branch(replaced(left, index, value), item, right)
    : branch(left, item, replaced(right, index - before - 1, value));
}
