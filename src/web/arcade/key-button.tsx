import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Viewer } from "../../browser/viewer.ts";
import type { Key } from "../../world/index.ts";

interface KeyButtonProps {
  readonly viewer: Viewer;
  readonly sends: Key;
  readonly name: string;
  /** Whether a swipe that starts on it scrolls the page, as it must if the button is large. */
  readonly scrolls?: boolean;
  readonly class?: string;
  readonly onClick?: () => void;
  readonly children: ComponentChildren;
}

/** A button that the game hears as a key. */
export function KeyButton({ viewer, sends, name, scrolls, ...rest }: KeyButtonProps): JSX.Element {
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (button.current) viewer.bindButton(button.current, sends, { scrolls });
  }, [viewer, sends, scrolls]);
  return <button type="button" ref={button} aria-label={name} {...rest} />;
}
