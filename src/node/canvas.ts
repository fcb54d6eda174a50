/** Canvases and picture files in Node. Their libraries are slow to load, so each waits for its use. */
import type { Canvas } from "@napi-rs/canvas";
import type { Codecs } from "../image/files/codecs.ts";
import type { Font } from "../image/image.ts";
import { divideByAlpha } from "../image/scan/blend.ts";

type CanvasLibrary = typeof import("@napi-rs/canvas");

let ownRequire: NodeJS.Require | undefined;

/** Even node:module takes most of a millisecond to load, so it waits too. */
function loader(): NodeJS.Require {
  ownRequire ??= process.getBuiltinModule("node:module").createRequire(import.meta.url);
  return ownRequire;
}

const ALPHABETS = ["latin", "latin-ext", "greek", "cyrillic"];

/** The context of a new, transparent canvas. */
export function createContext(width: number, height: number): OffscreenCanvasRenderingContext2D {
  const { createCanvas }: CanvasLibrary = loader()("@napi-rs/canvas");
  const context: unknown = createCanvas(width, height).getContext("2d");
  return context as OffscreenCanvasRenderingContext2D;
}

/** The pixels of `context`, as `getImageData` gives them. The context is of no use afterward. */
export function takePixels(context: OffscreenCanvasRenderingContext2D): Uint8ClampedArray {
  const canvas = context.canvas as unknown as Canvas;
  // This is several times quicker than `getImageData`, but each color comes multiplied by its alpha.
  const { buffer, byteOffset, length } = canvas.data();
  const rgba = divideByAlpha(new Int32Array(buffer, byteOffset, length / 4));
  // Otherwise the library holds on to the canvas's memory until the event loop turns.
  canvas.width = 1;
  return rgba;
}

/** The CSS names of Arimo in the weight and style of `font`, ready to draw with. */
export function arimoFamily({ bold, italic }: Font): string {
  const { GlobalFonts }: CanvasLibrary = loader()("@napi-rs/canvas");
  // The library keeps one file to a name, so each alphabet, weight and style has its own.
  const style = `${bold ? 700 : 400}-${italic ? "italic" : "normal"}`;
  const names = ALPHABETS.map((alphabet) => `arimo-${alphabet}-${style}`);
  if (!GlobalFonts.has(`arimo-latin-${style}`)) {
    for (const name of names) {
      GlobalFonts.registerFromPath(loader().resolve(`@fontsource/arimo/files/${name}.woff2`), name);
    }
  }
  return names.map((name) => `"${name}"`).join(", ");
}

/** Nothing to wait for: Node loads the font when it first draws text. */
export async function loadFont(): Promise<void> {}

/** The libraries for picture files. */
export const codecs: Codecs = {
  png: () => loader()("fast-png"),
  jpeg: () => loader()("jpeg-js"),
  gif: () => loader()("omggif"),
  zlib: () => loader()("fflate"),
};
