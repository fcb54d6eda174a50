import { useLayoutEffect, useState } from "preact/hooks";

/** At this width the files have room of their own. Below it they lie over the editor. */
const WIDE = "(width >= 75rem)";
const OPENER = '[aria-controls="files"]';

export interface Drawer {
  readonly showsFiles: boolean;
  toggleFiles(): void;
  uncoverEditor(): void;
}

/** Whether the files are shown. Over the editor, Escape, a press elsewhere or another file ends that. */
export function useDrawer(openId: string | undefined): Drawer {
  const [showsFiles, setShowsFiles] = useState(matchMedia(WIDE).matches);
  const uncoverEditor = (): void => setShowsFiles((shows) => shows && matchMedia(WIDE).matches);
  useLayoutEffect(uncoverEditor, [openId]);
  useLayoutEffect(() => {
    // Turning a tablet upright must not leave the files lying over the editor.
    const wide = matchMedia(WIDE);
    wide.addEventListener("change", uncoverEditor);
    return () => wide.removeEventListener("change", uncoverEditor);
  }, []);
  useLayoutEffect(() => {
    if (!showsFiles) return;
    const listening = new AbortController();
    const { signal } = listening;
    const isWithin = ({ target }: Event, selector: string): boolean =>
      target instanceof Element && target.closest(selector) !== null;
    const onKey = (event: KeyboardEvent): void => {
      if (event.key !== "Escape" || isWithin(event, "dialog") || matchMedia(WIDE).matches) return;
      document.querySelector<HTMLElement>(OPENER)?.focus();
      uncoverEditor();
    };
    const onPress = (event: Event): void => {
      if (!isWithin(event, `#files, dialog, ${OPENER}`)) uncoverEditor();
    };
    addEventListener("keydown", onKey, { signal });
    addEventListener("pointerdown", onPress, { signal });
    return () => listening.abort();
  }, [showsFiles]);
  return { showsFiles, toggleFiles: () => setShowsFiles(!showsFiles), uncoverEditor };
}
