import type { Span } from "../../values/span.ts";
import { ReadError } from "./error.ts";

/** Brackets and quotes may nest this deep. Some passes take time in the square of the nesting. */
export const MAX_NESTING = 10_000;

/** A file's definitions share one frame of JavaScript's stack, which has room for a few more. */
export const MAX_FORMS = 100_000;

const MAX_IMPLIED = 10_000_000;

/**
 * The items and digits that a text implies without writing them, as `#500(0)` and `1e500` do. They
 * are limited in all, since a short text can hold a great many such data.
 */
export class Implied {
  private total = 0;

  /** Counts `size` more for the datum at `span`, and throws if that passes the limit. */
  add(size: number, span: Span): void {
    this.total += Math.max(0, size);
    if (this.total <= MAX_IMPLIED) return;
    const reason = `vector lengths and exponents may add at most ${MAX_IMPLIED} items and digits`;
    throw new ReadError(reason, span);
  }
}
