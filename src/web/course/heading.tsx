import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** A page's heading. It names the tab, and takes the focus as a newly loaded page would. */
export function Heading({ children }: { readonly children: string }): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    document.title = `${children}: posn`;
    scrollTo(0, 0);
    heading.current?.focus({ preventScroll: true });
  }, [children]);
  return (
    <h1 ref={heading} tabIndex={-1}>
      {children}
    </h1>
  );
}

export function NotFound(): JSX.Element {
  return (
    <>
      <Heading>There is no such page</Heading>
      <a href="#/">Go to the assignments</a>
    </>
  );
}
