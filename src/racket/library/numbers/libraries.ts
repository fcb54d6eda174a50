/** The sets of libraries that share numeric primitives. */

/** Every teaching language, and Racket. */
export const EVERYWHERE: readonly string[] = ["bsl", "racket/base"];

/** Racket, and the teaching languages that allow fewer than two operands. */
export const FROM_ISL: readonly string[] = ["isl", "racket/base"];

/** Every teaching language, and Racket's further mathematics. */
export const MATH: readonly string[] = ["bsl", "racket/math"];
