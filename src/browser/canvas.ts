/** Canvases in a page or a worker. */

/** The context of a new, transparent canvas. */
export function createContext(width: number, height: number): OffscreenCanvasRenderingContext2D {
  const context = new OffscreenCanvas(width, height).getContext("2d");
  if (!context) throw new Error("this browser cannot draw on a canvas");
  return context;
}

/** A browser cannot wait for a font while it draws: until it has one, it uses a look-alike. */
export function prepareFont(): void {}
