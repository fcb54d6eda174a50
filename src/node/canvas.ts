/** Canvases and picture files in Node. Their libraries are slow to load, so each waits for its use. */
import { createRequire } from "node:module";
import type { Canvas } from "@napi-rs/canvas";
import type { Codecs } from "../image/codecs.ts";
import type { Font } from "../image/image.ts";

type CanvasLibrary = typeof import("@napi-rs/canvas");

const load = createRequire(import.meta.url);

const ALPHABETS = ["latin", "latin-ext", "greek", "cyrillic"];

/** The context of a new, transparent canvas. */
export function createContext(width: number, height: number): OffscreenCanvasRenderingContext2D {
  const { createCanvas }: CanvasLibrary = load("@napi-rs/canvas");
  const context: unknown = createCanvas(width, height).getContext("2d");
  return context as OffscreenCanvasRenderingContext2D;
}

function divideByAlpha(rgba: Uint8ClampedArray): void {
  const pixels = new Uint32Array(rgba.buffer, rgba.byteOffset, rgba.length / 4);
  for (let index = 0; index < pixels.length; index++) {
    while (index + 4 < pixels.length && areOpaque(pixels, index)) index += 4;
    const alpha = (pixels[index] as number) >>> 24;
    if (alpha === 255 || alpha === 0) continue;
    for (let at = 4 * index; at < 4 * index + 3; at++)
      rgba[at] = (255 * (rgba[at] as number)) / alpha;
  }
}

/** Asks it of the four pixels from `index` at once, since nearly all of a scene's are. */
function areOpaque(pixels: Uint32Array, index: number): boolean {
  const common =
    (pixels[index] as number) &
    (pixels[index + 1] as number) &
    (pixels[index + 2] as number) &
    (pixels[index + 3] as number);
  return common >>> 24 === 255;
}

/** The pixels of `context`, as `getImageData` gives them. The context is of no use afterward. */
export function takePixels(context: OffscreenCanvasRenderingContext2D): Uint8ClampedArray {
  const canvas = context.canvas as unknown as Canvas;
  // This is several times quicker than `getImageData`, but each color comes multiplied by its alpha.
  const { buffer, byteOffset, length } = canvas.data();
  const rgba = new Uint8ClampedArray(buffer, byteOffset, length);
  divideByAlpha(rgba);
  // Otherwise the library holds on to the canvas's memory until the event loop turns.
  canvas.width = 1;
  return rgba;
}

/** The CSS names of Arimo in the weight and style of `font`, ready to draw with. */
export function arimoFamily({ bold, italic }: Font): string {
  const { GlobalFonts }: CanvasLibrary = load("@napi-rs/canvas");
  // The library keeps one file to a name, so each alphabet, weight and style has its own.
  const style = `${bold ? 700 : 400}-${italic ? "italic" : "normal"}`;
  const names = ALPHABETS.map((alphabet) => `arimo-${alphabet}-${style}`);
  if (!GlobalFonts.has(`arimo-latin-${style}`)) {
    for (const name of names) {
      GlobalFonts.registerFromPath(load.resolve(`@fontsource/arimo/files/${name}.woff2`), name);
    }
  }
  return names.map((name) => `"${name}"`).join(", ");
}

/** Nothing to wait for: Node loads the font when it first draws text. */
export async function loadFont(): Promise<void> {}

/** The libraries for picture files. */
export const codecs: Codecs = {
  png: () => load("fast-png"),
  jpeg: () => load("jpeg-js"),
  gif: () => load("omggif"),
  bmp: () => load("decode-bmp"),
  zlib: () => load("fflate"),
};
