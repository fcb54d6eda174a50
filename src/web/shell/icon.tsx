import type { JSX } from "preact";

/** Outlines on a 24 by 24 grid. */
const ICONS = {
  moon: "M20 14.5A8.5 8.5 0 1 1 9.5 4 7 7 0 0 0 20 14.5z",
  sound: "M3 9v6h4l5 4V5L7 9zM16 9a4 4 0 0 1 0 6M18.5 6a8 8 0 0 1 0 12",
  muted: "M3 9v6h4l5 4V5L7 9zM16 9l6 6M22 9l-6 6",
  left: "M15 4l-9 8 9 8",
  right: "M9 4l9 8-9 8",
  copy: "M9 9h11v11H9zM15 5V4H4v11h1",
  files: "M3 5h6l2 3h10v11H3z",
  run: "M7 4l13 8-13 8z",
  stop: "M6 6h12v12H6z",
} as const;

/** A small picture beside a label, in the color of the text. */
export function Icon({ name }: { readonly name: keyof typeof ICONS }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}
