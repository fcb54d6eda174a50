import { Random } from "../../random/index.ts";

/** One of Simon's four pads. */
export type Color = "red" | "blue" | "green" | "yellow";

/** Every color. */
export const COLORS: readonly Color[] = ["red", "blue", "green", "yellow"];

/** The size of the largest game. The toy's longest has 31 colors. */
export const MAX_SIZE = 1_000_000;

/** Where colors come from: a seed, a generator to share, or nothing for a fresh seed. */
export type Chance = number | Random | undefined;

/** Is `value` a color? */
export function isColor(value: unknown): value is Color {
  return COLORS.some((color) => color === value);
}

/** The generator that `chance` stands for. */
export function generatorOf(chance: Chance): Random {
  return chance instanceof Random ? chance : new Random(chance);
}

/** `size` colors, each drawn uniformly and on its own. */
export function randomColors(size: number, random: Random): Color[] {
  return Array.from({ length: size }, () => random.pick(COLORS));
}
