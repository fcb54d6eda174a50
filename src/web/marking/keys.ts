import { useLayoutEffect, useRef } from "preact/hooks";

/** What each key does, by its `key`. A digit goes by its place, with "Shift+" if that is held. */
export type Bindings = Readonly<Record<string, (() => void) | undefined>>;

/** Where a key is meant for something else: a field, a dialog or a game. */
const TAKEN = "input:not([type=checkbox]), textarea, select, dialog, .posn-viewer";
const PRESSED_BY_ENTER = "button, a, summary";

export const SHORTCUTS: readonly (readonly [keys: readonly string[], action: string])[] = [
  [["1", "…", "0"], "Give an item of the rubric, or take it back"],
  [["Shift", "1"], "Give an item that repeats once fewer"],
  [["Enter"], "Done: on to the next answer that is not marked"],
  [["←", "→"], "The previous or next answer"],
  [["↑", "↓"], "The previous or next line"],
  [["c"], "Comment on that line"],
  [["g"], "Comment on the whole answer"],
  [["o"], "Override the marks"],
  [["u"], "Undo"],
  [["f"], "The next file"],
  [["p"], "Run the program, and play its game"],
  [["r"], "Review it by the design recipe"],
  [["h"], "Hide or show names"],
  [["/"], "Find an answer"],
  [["Esc"], "Leave a field or the game"],
  [["?"], "This list"],
];

export function useKeys(isOn: boolean, bindings: Bindings): void {
  const latest = useRef<Bindings>({});
  latest.current = isOn ? bindings : {};
  useLayoutEffect(() => {
    const hear = (event: KeyboardEvent): void => {
      const { key, code, ctrlKey, metaKey, altKey, shiftKey, repeat } = event;
      const target = event.target as Element;
      if (ctrlKey || metaKey || altKey || event.defaultPrevented || target.closest(TAKEN)) return;
      if (key === "Enter" && target.closest(PRESSED_BY_ENTER)) return;
      const digit = /^Digit(\d)$/.exec(code)?.[1];
      const action = latest.current[key] ?? latest.current[`${shiftKey ? "Shift+" : ""}${digit}`];
      if (action === undefined) return;
      event.preventDefault();
      // Holding Enter must not mark the whole class.
      if (!repeat || key.startsWith("Arrow")) action();
    };
    addEventListener("keydown", hear);
    return () => removeEventListener("keydown", hear);
  }, []);
}

/** Takes the focus to where every shortcut works. */
export function focusWork(): void {
  document.querySelector<HTMLElement>(".script")?.focus({ preventScroll: true });
}
