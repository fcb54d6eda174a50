import { Halt } from "./problem.ts";
import { BadPattern } from "./regexps/cursor.ts";
import { type Translation, translate } from "./regexps/translation.ts";
import { Opaque } from "./value.ts";

/** The notation of a regular expression: `#rx"..."` or `#px"..."`. */
export type RegexpSyntax = "rx" | "px";

export interface CompiledRegexp extends Translation {
  readonly pattern: RegExp;
}

/** A regular expression. Two are `equal?` when their source, syntax and kind agree. */
export class Regexp extends Opaque {
  private translated: CompiledRegexp | undefined;

  constructor(
    /** For `#rx#"..."`, it has one character for each byte. */
    readonly source: string,
    readonly syntax: RegexpSyntax,
    readonly isBytes: boolean = false,
  ) {
    super("regexp");
  }

  /** The procedure that makes its kind, such as `byte-pregexp`. */
  get makerName(): string {
    return `${this.isBytes ? "byte-" : ""}${this.syntax === "px" ? "p" : ""}regexp`;
  }

  /** JavaScript's pattern of the same meaning, made at first need. Throws a `BadPattern`. */
  compile(): CompiledRegexp {
    if (this.translated === undefined) {
      const translation = translate(this.source, this.syntax === "px");
      this.translated = { ...translation, pattern: new RegExp(translation.source, "du") };
    }
    return this.translated;
  }

  /** Why Racket would refuse the pattern, if it would. One that has no translation fails when used. */
  flaw(): string | undefined {
    try {
      this.compile();
    } catch (error) {
      if (error instanceof BadPattern) return error.message;
      if (!(error instanceof Halt)) throw error;
    }
    return undefined;
  }
}
