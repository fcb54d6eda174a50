/** The pieces that the three exercises have in common. */

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Image, paintCanvas } from "../../image/index.ts";

interface ExerciseProps {
  readonly id: string;
  readonly title: string;
  readonly summary: string;
  readonly children: ComponentChildren;
}

/** A titled panel. */
export function Exercise({ id, title, summary, children }: ExerciseProps): JSX.Element {
  return (
    <section class="panel stack" id={id} aria-labelledby={`${id}-title`}>
      <div>
        <h2 id={`${id}-title`}>{title}</h2>
        <p class="hint">{summary}</p>
      </div>
      {children}
    </section>
  );
}

/** Phones leave a larger canvas blank. */
const MAX_CANVAS_PIXELS = 16_000_000;

interface PictureProps {
  readonly image: Image;
  /** The picture in words. */
  readonly label: string;
}

/** `image`, shrunk to fit if need be, with one canvas pixel to each of the screen's. */
export function Picture({ image, label }: PictureProps): JSX.Element {
  const ref = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const canvas = ref.current as HTMLCanvasElement;
    // An observer also reports once at the start, just before the next frame: so of several images
    // within one frame, only the last is painted.
    const observer = new ResizeObserver(() => {
      const sharp = (devicePixelRatio * canvas.clientWidth) / image.width;
      const affordable = Math.sqrt(MAX_CANVAS_PIXELS / (image.width * image.height));
      paintCanvas(image, canvas, Math.min(sharp, affordable));
    });
    observer.observe(canvas);
    return () => observer.disconnect();
  }, [image]);
  const style = { "--width": `${image.width}px`, aspectRatio: `${image.width} / ${image.height}` };
  return <canvas ref={ref} class="picture" style={style} role="img" aria-label={label} />;
}

/** A picture with writing in it. It scrolls, by keyboard too, rather than shrink past reading. */
export function Diagram({
  caption,
  ...picture
}: PictureProps & { readonly caption: string }): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: only a focused box scrolls by keyboard
    <figure class="diagram" tabIndex={0}>
      <figcaption class="label">{caption}</figcaption>
      <Picture {...picture} />
    </figure>
  );
}

/** A Racket expression and its value, as the interactions window shows them. */
export function Interaction(props: { readonly call: string; readonly value: string }): JSX.Element {
  return (
    <div class="interaction">
      <code>{props.call}</code> <code>{props.value}</code>
    </div>
  );
}

interface ActionProps {
  readonly onClick: () => void;
  readonly available?: boolean;
  readonly primary?: boolean;
  readonly children: ComponentChildren;
}

/** A button that keeps the keyboard's focus when pressing it makes it unavailable. */
export function Action({ onClick, available = true, primary, children }: ActionProps): JSX.Element {
  return (
    <button
      type="button"
      class={primary ? "primary" : undefined}
      aria-disabled={!available}
      onClick={available ? onClick : undefined}
    >
      {children}
    </button>
  );
}
