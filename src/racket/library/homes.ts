/** The sets of libraries that many entries are `in`. */

/** Every teaching language, and Racket. */
export const EVERYWHERE: readonly string[] = ["bsl", "racket/base"];

/** Racket, and the teaching languages from Intermediate Student on. */
export const FROM_ISL: readonly string[] = ["isl", "racket/base"];

/** Racket, and Advanced Student. */
export const FROM_ASL: readonly string[] = ["asl", "racket/base"];

/** Every teaching language, and Racket's further mathematics. */
export const MATH: readonly string[] = ["bsl", "racket/math"];
