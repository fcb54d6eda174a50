/** The largest seed that Racket takes. The smallest is 0. */
export const MAX_SEED = 2 ** 31 - 1;
