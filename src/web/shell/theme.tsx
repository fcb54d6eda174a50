import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Icon } from "./icon.tsx";
import { oneOf, stored } from "./storage.ts";

/** Switches between light and dark. The site follows the system until the visitor picks the other. */
export function ThemeSwitch(): JSX.Element {
  const [store] = useState(() => stored("look", { theme: oneOf("system", "light", "dark") }));
  const [{ theme }, setLook] = useState(store.read);

  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
  }, [theme]);

  function toggle(): void {
    const opposite = matchMedia("(prefers-color-scheme: dark)").matches ? "light" : "dark";
    setLook(store.update({ theme: theme === opposite ? "system" : opposite }));
  }

  return (
    <button type="button" class="quiet" aria-label="Switch light and dark" onClick={toggle}>
      <Icon name="moon" />
    </button>
  );
}
