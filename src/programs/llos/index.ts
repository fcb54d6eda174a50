/** `posn/llos`: lists of lists of symbols. */

export * from "./checked.ts";
export type { Llos, Los } from "./lists.ts";
