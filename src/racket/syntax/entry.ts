/** What the reference pages, completion and scopes know of a built-in name. */
export interface Entry {
  readonly name: string;
  /**
   * The libraries that provide it, such as "racket/list" or "2htdp/image". A level, such as "isl",
   * means that level and the later ones, until another entry of the same name takes over.
   */
  readonly in: string | readonly string[];
  /** One sentence, in our own words. */
  readonly doc: string;
  /** A program, and what it prints in the first of its libraries. It is run as a test. */
  readonly example: readonly [program: string, printed: string];
  /**
   * Set if only some of the versions of Racket in use, from 8.7 on, have it here. A program may
   * then define the name itself, or import it from elsewhere.
   */
  readonly yields?: true;
}

export function homesOf(entry: Entry): readonly string[] {
  return typeof entry.in === "string" ? [entry.in] : entry.in;
}
