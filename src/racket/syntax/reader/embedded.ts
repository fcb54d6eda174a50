import type { Source, Span } from "../../values/span.ts";
import type { Value } from "../../values/value.ts";

/** Stands in a program's text for a thing that is not text. Racket too counts it as one column. */
export const EMBEDDED_MARK = "\ufffc";

/** A picture as a file holds it. A bitmap is a PNG file with `density` pixels to a unit. */
export type StoredPicture =
  | { readonly kind: "bitmap"; readonly bytes: Uint8Array; readonly density: number }
  | { readonly kind: "shapes"; readonly bytes: Uint8Array };

/** What an editor needs in order to save a value again. A fraction is its text. */
export type StoredValue = StoredPicture | string;

/** What DrRacket lets one put into a program besides text. */
export type Embedded =
  /** A picture or a fraction. It is made on demand, since it may be large or commented out. */
  | { readonly kind: "value"; readonly stored: StoredValue; value(span: Span): Value }
  /** A comment box, which may hold such things in its turn. */
  | ({ readonly kind: "comment" } & RichText)
  /** Something that posn cannot read, such as an XML box. */
  | { readonly kind: "unsupported"; readonly feature: string };

/** A text, and what each `EMBEDDED_MARK` in it stands for, by offset. */
export interface RichText {
  readonly text: string;
  readonly embedded?: ReadonlyMap<number, Embedded>;
}

/** A program's text, with such things in it. */
export interface RichSource extends Source, RichText {}
