/** The pictures, fractions and comment boxes that DrRacket saves in a program, ready to be shown. */
import { toBase64 } from "../image/files/bytes.ts";
import { imageWidth, toSvg } from "../image/index.ts";
import { imageOfStored } from "../racket/engine/saved.ts";
import { EMBEDDED_MARK, type Embedded, type RichText } from "../racket/engine/text.ts";

export type Shown =
  | { readonly kind: "picture"; readonly url: string; readonly width: number }
  | { readonly kind: "text"; readonly text: string }
  | { readonly kind: "comment"; readonly text: string; readonly insets: readonly Inset[] };

/** What is shown in place of the one character at offset `at`. */
export type Inset = Shown & { readonly at: number };

/** A file's pictures may take this many characters of a page. */
const MOST_PICTURES = 1_000_000;
const NOT_SHOWN: Shown = { kind: "text", text: "[a picture]" };

export function insetsOf(whole: RichText): Inset[] {
  let room = MOST_PICTURES;
  const within = ({ text, embedded }: RichText): Inset[] =>
    [...(embedded ?? [])].flatMap(([at, each]) =>
      text[at] === EMBEDDED_MARK ? { ...shown(each), at } : [],
    );
  const shown = (each: Embedded): Shown => {
    if (each.kind === "comment") return { kind: "comment", text: each.text, insets: within(each) };
    if (each.kind === "unsupported") return { kind: "text", text: `[${each.feature}]` };
    const { stored } = each;
    if (typeof stored === "string") return { kind: "text", text: stored };
    if (stored.bytes.length > room) return NOT_SHOWN;
    try {
      const image = imageOfStored(stored);
      const url =
        stored.kind === "bitmap"
          ? `data:image/png;base64,${toBase64(stored.bytes)}`
          : `data:image/svg+xml;base64,${toBase64(new TextEncoder().encode(toSvg(image)))}`;
      room -= url.length;
      return room < 0 ? NOT_SHOWN : { kind: "picture", url, width: imageWidth(image) };
    } catch {
      // A damaged picture is reported where the program uses it.
      return NOT_SHOWN;
    }
  };
  return within(whole);
}
