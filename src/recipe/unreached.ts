import type { Run } from "../racket/engine/index.ts";
import { Coverage } from "../racket/engine/machine.ts";
import type { Source, Span } from "../racket/engine/text.ts";

/**
 * The outermost expressions of `source` that `run` has not reached, in the order written.
 * The run's loader must have been made with `coverage: true`.
 */
export function unreachedSpans(run: Run, source: Source = run.program.source): Span[] {
  const points = run.machine
    .state(Coverage)
    .points()
    .filter(({ span }) => span.source === source)
    .sort(
      (a, b) => a.span.start - b.span.start || b.span.end - a.span.end || +a.reached - +b.reached,
    );
  const unreached: Span[] = [];
  for (const { span, reached } of points) {
    const isInside = span.start < (unreached.at(-1)?.end ?? 0);
    // Code that a form such as `match` generates has the whole form's span. If any part of the form
    // was reached, do not report the whole.
    if (reached && isInside) unreached.pop();
    if (!reached && !isInside) unreached.push(span);
  }
  return unreached;
}
