import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Viewer } from "../../browser/viewer.ts";
import type { Key } from "../../world/index.ts";

interface KeyButtonProps {
  readonly viewer: Viewer;
  readonly sends: Key;
  readonly name: string;
  readonly class?: string;
  readonly onClick?: () => void;
  readonly children: ComponentChildren;
}

/** A button that the game hears as a key, the moment it is touched. */
export function KeyButton({ viewer, sends, name, ...rest }: KeyButtonProps): JSX.Element {
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (button.current) viewer.bindButton(button.current, sends);
  }, [viewer, sends]);
  return <button type="button" ref={button} aria-label={name} {...rest} />;
}
