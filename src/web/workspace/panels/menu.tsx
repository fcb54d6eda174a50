import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

interface MenuProps {
  readonly label: string;
  readonly children: ComponentChildren;
}

/**
 * A button that drops down others. A choice, Escape or going elsewhere closes it. It is no
 * `popover`, since the iPads that stay on Safari 16 have none.
 */
export function Menu({ label, children }: MenuProps): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const opener = useRef<HTMLButtonElement>(null);
  const menu = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    if (!isOpen) return;
    const close = (): void => {
      opener.current?.focus();
      setOpen(false);
    };
    const leave = ({ target }: Event): void => {
      if (target !== opener.current && !menu.current?.contains(target as Node)) setOpen(false);
    };
    const listening = new AbortController();
    // The focus goes back first, so that a choice can take it from there.
    const first = { capture: true, signal: listening.signal };
    menu.current?.addEventListener("click", close, first);
    addEventListener("keydown", ({ key }) => key === "Escape" && close(), first);
    addEventListener("pointerdown", leave, first);
    addEventListener("focusin", leave, first);
    return () => listening.abort();
  }, [isOpen]);

  return (
    <>
      <button ref={opener} type="button" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        {label}
      </button>
      <div ref={menu} class="menu panel" hidden={!isOpen}>
        {children}
      </div>
    </>
  );
}
