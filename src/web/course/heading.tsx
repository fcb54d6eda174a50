import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";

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

export function Section(props: { title: string; children: ComponentChildren }): JSX.Element {
  const id = useId();
  return (
    <section class="panel stack" aria-labelledby={id}>
      <h2 id={id}>{props.title}</h2>
      {props.children}
    </section>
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
