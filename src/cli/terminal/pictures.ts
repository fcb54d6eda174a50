/** A terminal cannot show an image, so it is given the path of a PNG beside Racket's text for it. */
import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Image, toPng } from "../../image/index.ts";
import {
  Picture,
  type PrintStyle,
  showResult,
  showResultWithPictures,
  type Value,
} from "../../racket/engine/values.ts";
import { counted } from "../../racket/engine/wording.ts";

/** Of the images in one value, such as a list of frames, only this many are saved. */
const MOST_SAVED = 10;

/** The lines that show a top-level `value`. Through a pipe they are Racket's and no more. */
export function resultLines(value: Value, style: PrintStyle, columns?: number): string {
  const text = `${showResult(value, style, columns)}\n`;
  if (!process.stdout.isTTY) return text;
  const pictures = showResultWithPictures(value, style).filter((piece) => piece instanceof Picture);
  return text + pictureLines(pictures.map(({ image }) => image));
}

/** A comment line for each of `images`, with the path where it has been saved. */
export function pictureLines(images: readonly Image[]): string {
  const lines = images.slice(0, MOST_SAVED).map((image) => savePicture(image, "image.png"));
  const unsaved = images.length - lines.length;
  if (unsaved > 0) lines.push(`and ${counted(unsaved, "more image")}`);
  return lines.map((line) => `; ${line}\n`).join("");
}

/** Writes `picture` to a new temporary file, and gives its path or else the reason why not. */
export function savePicture(picture: Image, name = "difference.png"): string {
  try {
    const png = toPng(picture);
    const path = join(mkdtempSync(join(tmpdir(), "posn-")), name);
    writeFileSync(path, png);
    return path;
  } catch (error) {
    return `(not saved: ${(error as Error).message})`;
  }
}
