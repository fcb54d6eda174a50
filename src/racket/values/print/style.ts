/** How a language prints values. DrRacket saves the teaching languages' choices in a file's header. */
export type PrintStyle = { readonly kind: "racket" } | TeachingStyle;

export interface TeachingStyle {
  readonly kind: "teaching";
  readonly notation: "constructor" | "quasiquote" | "write";
  /** `(list 1)` rather than `(cons 1 '())`. */
  readonly abbreviateLists: boolean;
  /** `function:f` rather than `f`, and never a `lambda`, which the level does not have. */
  readonly marksFunctions: boolean;
  /** `0.5` rather than `1/2`. */
  readonly decimals: boolean;
  /** `(shared ...)` for a part that occurs twice. */
  readonly showSharing: boolean;
  /** `true`, `false` and `empty` rather than `#true`, `#false` and `'()`. */
  readonly constantsAsNames: boolean;
}
