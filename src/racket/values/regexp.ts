import { Opaque } from "./value.ts";

/** The notation of a regular expression: `#rx"..."` or `#px"..."`. */
export type RegexpSyntax = "rx" | "px";

/** A regular expression. Two are `equal?` when all three fields agree. */
export class Regexp extends Opaque {
  constructor(
    /** For `#rx#"..."`, it has one character for each byte. */
    readonly source: string,
    readonly syntax: RegexpSyntax,
    readonly isBytes: boolean = false,
  ) {
    super("regexp");
  }
}
