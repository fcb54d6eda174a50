/** Canvases in Node. Loading the library takes longer than most programs run, so it waits. */
import { createRequire } from "node:module";

type Library = typeof import("@napi-rs/canvas");

const load = createRequire(import.meta.url);

/** The context of a new, transparent canvas. */
export function createContext(width: number, height: number): OffscreenCanvasRenderingContext2D {
  const { createCanvas }: Library = load("@napi-rs/canvas");
  return createCanvas(width, height).getContext(
    "2d",
  ) as unknown as OffscreenCanvasRenderingContext2D;
}

/** Makes the font ready to draw with. */
export function prepareFont(): void {
  const { GlobalFonts }: Library = load("@napi-rs/canvas");
  if (GlobalFonts.has("Arimo")) return;
  for (const style of ["400-normal", "400-italic", "700-normal", "700-italic"]) {
    GlobalFonts.registerFromPath(
      load.resolve(`@fontsource/arimo/files/arimo-latin-${style}.woff2`),
      "Arimo",
    );
  }
}
