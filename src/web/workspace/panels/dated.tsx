/** How every tool shows that its result is out of date. */
import type { ComponentChildren, JSX } from "preact";
import type { Editing } from "../editing.ts";
import type { Origin } from "../origin.ts";

interface DatedProps {
  readonly desk: Editing;
  readonly origin: Origin | undefined;
  /** What makes the result afresh, if that can be done for the open file. */
  readonly again?: { readonly label: string; run(): void };
  readonly children: ComponentChildren;
}

/** A result. Once it is out of date it loses its colors, under a line that says why. */
export function Dated({ desk, origin, again, children }: DatedProps): JSX.Element {
  const staleness = origin && desk.staleness(origin);
  return (
    <div class="dated" data-stale={staleness !== undefined}>
      {staleness && (
        <p class="stale">
          <span>
            <strong>Out of date.</strong>{" "}
            {staleness === "changed"
              ? "The program has changed."
              : `This is of ${origin?.path}, which is not open.`}
          </span>
          {again && (
            <button type="button" onClick={again.run}>
              {again.label}
            </button>
          )}
        </p>
      )}
      <div class="outcome">{children}</div>
    </div>
  );
}
