/** The exported functions of `posn/ibst`, with their arguments checked. */

import { badArgument, checked } from "../checks.ts";
import * as search from "./search.ts";
import * as traversals from "./traversals.ts";
import { type Ibst, looksLikeBranch, ibstFrom as uncheckedFrom } from "./tree.ts";

export const ibstContains = checked(search.ibstContains, checkTree);
export const ibstPath = checked(search.ibstPath, checkTree);
export const ibstRemove = checked(search.ibstRemove, checkTree);
export const ibstInorder = checked(traversals.ibstInorder, checkTree);
export const ibstPreorder = checked(traversals.ibstPreorder, checkTree);
export const ibstPostorder = checked(traversals.ibstPostorder, checkTree);
export const ibstSize = checked(traversals.ibstSize, checkTree);

export const ibstAdd = checked(search.ibstAdd, (tree, key) => {
  checkTree(tree);
  checkKey(key);
});

/** A balanced tree of `keys`, which may come in any order and may repeat. */
export function ibstFrom(keys: Iterable<number>): Ibst {
  if (typeof keys?.[Symbol.iterator] !== "function") {
    throw badArgument("the keys", "an array or another iterable", keys);
  }
  // A generator gives its keys only once, so the same array is checked and then used.
  const all = [...keys];
  all.forEach(checkKey);
  return uncheckedFrom(all);
}

/** Looks only at the root. Checking the whole tree would make every operation linear. */
function checkTree(tree: Ibst): void {
  if (tree !== null && !looksLikeBranch(tree)) throw badArgument("the tree", "an IBST", tree);
}

function checkKey(key: number): void {
  if (!Number.isInteger(key)) throw badArgument("a key", "an integer", key);
}
