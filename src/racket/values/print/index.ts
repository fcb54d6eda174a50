/** Values as text, in each language's style. */
import { type Num, numberToTeachingString } from "../numbers/index.ts";
import type { Voice } from "../problem.ts";
import { Str } from "../text.ts";
import type { Picture, Value } from "../value.ts";
import { atomText } from "./atoms.ts";
import { type Form, prefixed, spell } from "./form.ts";
import { layOut } from "./layout.ts";
import { Page } from "./page.ts";
import { RacketPrinter } from "./racket.ts";
import type { PrintStyle } from "./style.ts";
import { IMAGE_TEXT, TeachingPrinter } from "./teaching.ts";

/** The three ways to show a value, named after Racket's procedures. */
export type PrintMode = "print" | "write" | "display";

/** The width that Racket's REPL and `pretty-print` keep to. */
export const REPL_COLUMNS = 79;
/** An error message shows this many characters of a value. */
const ERROR_WIDTH = 256;
/** A longer text than this is not broken into lines. */
const MAX_LAID_OUT = 2_000_000;

/** How a language with this style shows values. `name` may give other text for each image. */
export function voiceOf(style: PrintStyle, name?: (picture: Picture) => string): Voice {
  const teaching = style.kind === "teaching";
  const plain = (mode: "write" | "display"): ((value: Value) => string) => {
    const options = { bare: mode === "display", longBooleans: teaching, abbreviateQuotes: false };
    return (value) => {
      if (typeof value !== "object" || value instanceof Str) return atomText(value, options);
      return flat(prefixed("", value, new RacketPrinter(value, options).datum)).text(name);
    };
  };
  return {
    teaching,
    print: (value) => flat(prettyForm(value, style, "print")).text(name),
    brief: (value) => abridged(flat(prettyForm(value, style, "print"), 2 * ERROR_WIDTH).text()),
    write: plain("write"),
    display: plain("display"),
    pretty: (value, mode, columns) => set(value, style, mode, columns).text(name),
    naming: (other) => voiceOf(style, other),
  };
}

/**
 * A top-level result, with no final newline. A module prints each on one line; a REPL passes
 * `REPL_COLUMNS`, or its own width, to have long ones broken.
 */
export function showResult(value: Value, style: PrintStyle, columns?: number): string {
  return set(value, style, "print", columns).text();
}

/**
 * Like `showResult`, for a screen that can show each image in its place. A text of more than
 * `most` characters is cut short.
 */
export function showResultWithPictures(
  value: Value,
  style: PrintStyle,
  columns?: number,
  most?: number,
): (string | Picture)[] {
  const start = flat(prettyForm(value, style, "print"), most);
  const pieces = start.isDone
    ? [...start.pieces(), " … (too long to show in full)"]
    : set(value, style, "print", columns).pieces();
  return pieces.map((piece) => (typeof piece === "string" ? piece : piece.picture));
}

function set(value: Value, style: PrintStyle, mode: PrintMode, columns?: number): Page {
  const line = flat(prettyForm(value, style, mode));
  if (columns === undefined || line.length <= columns || line.length > MAX_LAID_OUT) return line;
  return layOut(prettyForm(value, style, mode), columns);
}

/** `value` in the notation of `print`, or of the pretty printer's `write` or `display`. */
function prettyForm(value: Value, style: PrintStyle, mode: PrintMode): Form {
  const shared = { bare: mode === "display", abbreviateQuotes: true };
  if (style.kind === "racket") {
    const printer = new RacketPrinter(value, { ...shared, longBooleans: false });
    return prefixed("", value, mode === "print" ? printer.expression : printer.datum);
  }
  const number = (n: Num): string => numberToTeachingString(n, style.decimals);
  const spelling = { ...shared, longBooleans: true, number };
  if (mode === "print" && style.notation !== "write") {
    return new TeachingPrinter(value, style, spelling).whole();
  }
  const showSharing = style.showSharing && style.notation === "write";
  const printer = new RacketPrinter(value, { ...spelling, showSharing, imageText: IMAGE_TEXT });
  return prefixed("", value, printer.datum);
}

function flat(form: Form, wanted?: number): Page {
  const page = new Page(wanted);
  spell(form, page);
  return page;
}

/** `text`, cut short if it is too long for an error message. */
export function abridged(text: string, width: number = ERROR_WIDTH): string {
  // A character takes up to two of a string's units.
  const characters = Array.from(text.slice(0, 2 * width + 1));
  if (characters.length <= width) return text;
  return `${characters.slice(0, width - 3).join("")}...`;
}
