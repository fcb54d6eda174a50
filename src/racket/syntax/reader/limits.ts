/**
 * Brackets and quotes may nest this deep. The passes after the reader recurse on the nesting, and
 * the stack of a worker in Chromium holds a little over 300 levels.
 */
export const MAX_NESTING = 250;

/** `#N(...)` may add this many items to those that are written out. */
export const MAX_REPEATS = 1000;
