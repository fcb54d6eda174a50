import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Drawn } from "./worker/protocol.ts";

/** Makes `canvas` show an image that the worker drew, and say what it is. */
export function paintDrawn(drawn: Drawn, canvas: HTMLCanvasElement): HTMLCanvasElement {
  const { bitmap, width, description } = drawn;
  canvas.className = "drawn";
  canvas.role = "img";
  canvas.ariaLabel = description;
  canvas.style.width = `${width}px`;
  canvas.width = bitmap?.width ?? 0;
  canvas.height = bitmap?.height ?? 0;
  if (bitmap) canvas.getContext("2d")?.drawImage(bitmap, 0, 0);
  return canvas;
}

/** An image among text. One with nothing to show is put in words. */
export function DrawnImage({ drawn }: { readonly drawn: Drawn }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    if (canvas.current) paintDrawn(drawn, canvas.current);
  }, [drawn]);
  return drawn.bitmap ? <canvas ref={canvas} /> : <span class="hint">({drawn.description})</span>;
}
