import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface MountProps {
  readonly node: HTMLElement;
  readonly class?: string;
  readonly hidden?: boolean;
}

/** A place in the page for an element that manages itself, such as an editor. */
export function Mount({ node, ...attributes }: MountProps): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => holder.current?.replaceChildren(node), [node]);
  return <div ref={holder} {...attributes} />;
}
