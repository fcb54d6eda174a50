/** Finding, adding and removing a key. A change copies the path to the key and shares the rest. */

import { type Branch, branch, type Ibst } from "./tree.ts";

/** Is `key` in the tree? */
export function ibstContains(tree: Ibst, key: number): boolean {
  if (!Number.isInteger(key)) return false;
  let at = tree;
  while (at !== null) {
    if (key < at.key) at = at.left;
    else if (key > at.key) at = at.right;
    else return true;
  }
  return false;
}

/** The branches that a search for `key` visits, from the root. The key's own is last. */
export function ibstPath(tree: Ibst, key: number): Branch[] {
  if (!Number.isInteger(key)) return [];
  const path: Branch[] = [];
  for (let at = tree; at !== null; at = key < at.key ? at.left : at.right) {
    path.push(at);
    if (at.key === key) break;
  }
  return path;
}

/** The tree with `key` added as a leaf. It is never rebalanced, since traversals show its shape. */
export function ibstAdd(tree: Ibst, key: number): Ibst {
  const path = ibstPath(tree, key);
  if (path.at(-1)?.key === key) return tree;
  // Adding 0 turns -0 into 0, so that the integers have one zero.
  return rebuild(path, key, branch(null, key + 0, null));
}

/** The tree without `key`. If its branch has two children, the next larger key takes its place. */
export function ibstRemove(tree: Ibst, key: number): Ibst {
  const path = ibstPath(tree, key);
  const found = path.pop();
  if (found === undefined || found.key !== key) return tree;
  return rebuild(path, key, withoutRoot(found));
}

function withoutRoot({ left, right }: Branch): Ibst {
  if (left === null) return right;
  if (right === null) return left;
  let successor = right;
  while (successor.left !== null) successor = successor.left;
  // The successor has no left child, so this recursion is only one call deep.
  return branch(left, successor.key, ibstRemove(right, successor.key));
}

/** A copy of `path` that ends in `subtree`, hung on the side where `key` belongs. */
function rebuild(path: readonly Branch[], key: number, subtree: Ibst): Ibst {
  return path.reduceRight(
    (child, parent) =>
      key < parent.key
        ? branch(child, parent.key, parent.right)
        : branch(parent.left, parent.key, child),
    subtree,
  );
}
