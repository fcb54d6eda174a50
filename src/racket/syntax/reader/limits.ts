/** Brackets and quotes may nest this deep. The passes after the reader recurse on the nesting. */
export const MAX_NESTING = 500;

/** `#N(...)` may add this many items to those that are written out. */
export const MAX_REPEATS = 1000;
