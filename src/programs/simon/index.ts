/** `posn/simon`: Simple Simon, full Simon and the immutable Simon, and their common rules. */

export { Random } from "../../random/index.ts";
export * from "./checked.ts";
export { type Chance, COLORS, type Color, isColor, MAX_SIZE } from "./colors.ts";
export { type Ending, type Press, simpleSimon } from "./immutable.ts";
export type { Game, Turn, Variant } from "./rules.ts";
export { FullSimon, SimpleSimon } from "./stateful.ts";
