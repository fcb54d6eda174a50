import type { JSX } from "preact";

interface DividerProps {
  /** The editor's part of the room, in percent. */
  readonly share: number;
  readonly onChange: (share: number) => void;
}

const [LEAST, MOST, STEP] = [20, 80, 5];
const DIRECTIONS: Readonly<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowUp: -1,
  ArrowRight: 1,
  ArrowDown: 1,
};

/** The handle between the editor and the tools, whether they stand side by side or one above the other. */
export function Divider({ share, onChange }: DividerProps): JSX.Element {
  const change = (to: number): void => onChange(Math.round(Math.max(LEAST, Math.min(MOST, to))));

  function drag(event: PointerEvent): void {
    const handle = event.currentTarget as HTMLElement;
    if (!handle.hasPointerCapture(event.pointerId)) return;
    const { left, top, width, height } = (
      handle.parentElement as HTMLElement
    ).getBoundingClientRect();
    const isUpright = handle.offsetHeight > handle.offsetWidth;
    change(100 * (isUpright ? (event.clientX - left) / width : (event.clientY - top) / height));
  }

  return (
    <hr
      class="divider"
      tabIndex={0}
      aria-label="Size of the editor"
      aria-valuenow={share}
      aria-valuemin={LEAST}
      aria-valuemax={MOST}
      onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
      onPointerMove={drag}
      onKeyDown={({ key }) => change(share + STEP * (DIRECTIONS[key] ?? 0))}
    />
  );
}
