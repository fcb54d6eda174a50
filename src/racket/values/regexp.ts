import { translate } from "./regexps/translation.ts";
import { Opaque } from "./value.ts";

/** The notation of a regular expression: `#rx"..."` or `#px"..."`. */
export type RegexpSyntax = "rx" | "px";

/** A regular expression. Two are `equal?` when their source, syntax and kind agree. */
export class Regexp extends Opaque {
  private translated: RegExp | undefined;

  constructor(
    /** For `#rx#"..."`, it has one character for each byte. */
    readonly source: string,
    readonly syntax: RegexpSyntax,
    readonly isBytes: boolean = false,
  ) {
    super("regexp");
  }

  /** JavaScript's global pattern of the same meaning, made at first need. Throws a `BadPattern`. */
  compile(): RegExp {
    this.translated ??= new RegExp(translate(this.source, this.syntax === "px"), "gu");
    return this.translated;
  }
}
