/** Visiting every key. The three orders differ only in where a key stands among its subtrees. */

import type { Branch, Ibst } from "./tree.ts";

/** The keys in increasing order: each comes between its two subtrees. */
export function ibstInorder(tree: Ibst): number[] {
  return traverse(tree, ({ left, key, right }) => [left, key, right]);
}

/** The keys, each before its two subtrees. Adding them in this order builds the same tree. */
export function ibstPreorder(tree: Ibst): number[] {
  return traverse(tree, ({ left, key, right }) => [key, left, right]);
}

/** The keys, each after its two subtrees. */
export function ibstPostorder(tree: Ibst): number[] {
  return traverse(tree, ({ left, key, right }) => [left, right, key]);
}

/** How many nodes the tree has, leaves included: one for each key. */
export function ibstSize(tree: Ibst): number {
  return ibstPreorder(tree).length;
}

/** A key that is ready to be listed, or a tree that is still to be opened. */
type Part = number | Ibst;

function traverse(tree: Ibst, partsOf: (branch: Branch) => [Part, Part, Part]): number[] {
  const keys: number[] = [];
  const pending: Part[] = [tree];
  for (let part = pending.pop(); part !== undefined; part = pending.pop()) {
    if (typeof part === "number") {
      keys.push(part);
    } else if (part !== null) {
      const [first, second, third] = partsOf(part);
      pending.push(third, second, first);
    }
  }
  return keys;
}
