/** `posn/ibst`: a persistent binary search tree of integers. The tree always comes first. */

export * from "./checked.ts";
export { type Branch, emptyIbst, type Ibst, isIbst } from "./tree.ts";
