/** `posn/ibst`: a persistent binary search tree of integers. The tree always comes first. */

export { ibstAdd, ibstContains, ibstPath, ibstRemove } from "./search.ts";
export { ibstInorder, ibstPostorder, ibstPreorder, ibstSize } from "./traversals.ts";
export { type Branch, emptyIbst, type Ibst, ibstFrom, isIbst } from "./tree.ts";
