import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Image, paintCanvas } from "../../image/index.ts";

/** A still image that only decorates: the words beside it say the same. */
export function Picture({ image }: { readonly image: Image }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    if (canvas.current) paintCanvas(image, canvas.current, devicePixelRatio);
  }, [image]);
  return (
    <div class="picture">
      <canvas ref={canvas} />
    </div>
  );
}
