/** Canvases and their font, in a page or a worker. */
import type { Font } from "../image/image.ts";

export { codecs } from "./codecs.ts";

/** The context of a new, transparent canvas. */
export function createContext(width: number, height: number): OffscreenCanvasRenderingContext2D {
  const context = new OffscreenCanvas(width, height).getContext("2d");
  if (!context) throw new Error("this browser cannot draw on a canvas");
  return context;
}

/** The pixels of `context`. */
export function takePixels(context: OffscreenCanvasRenderingContext2D): Uint8ClampedArray {
  return context.getImageData(0, 0, context.canvas.width, context.canvas.height).data;
}

/** The CSS name of Arimo. Until `loadFont` is done, Arial stands in, with the same widths. */
export function arimoFamily(_font: Font): string {
  return "Arimo";
}

/** Loads Arimo for this page or worker. Being offline is no error: text then stays in Arial. */
export async function loadFont(): Promise<void> {
  const { fonts } = (globalThis.document ?? globalThis) as { fonts: FontFaceSet };
  if ([...fonts].some((face) => face.family === "Arimo")) return;
  // A bundler finds these files only if each address is spelled out.
  const faces = [
    face(
      "400",
      "normal",
      new URL("@fontsource/arimo/files/arimo-latin-400-normal.woff2", import.meta.url),
    ),
    face(
      "400",
      "italic",
      new URL("@fontsource/arimo/files/arimo-latin-400-italic.woff2", import.meta.url),
    ),
    face(
      "700",
      "normal",
      new URL("@fontsource/arimo/files/arimo-latin-700-normal.woff2", import.meta.url),
    ),
    face(
      "700",
      "italic",
      new URL("@fontsource/arimo/files/arimo-latin-700-italic.woff2", import.meta.url),
    ),
  ];
  for (const each of faces) fonts.add(each);
  await Promise.allSettled(faces.map((each) => each.load()));
}

function face(weight: string, style: string, file: URL): FontFace {
  return new FontFace("Arimo", `url("${file}")`, { weight, style });
}
