import type { Statement } from "../syntax/tree.ts";
import type { Span } from "../values/span.ts";

/** Which expressions a run's tests have reached, in the modules that were compiled to tell. */
export class Coverage {
  /** The top-level statements that no test depends on. */
  untested: ReadonlySet<Statement> = new Set();
  private readonly modules: { readonly points: readonly Span[]; readonly marks: Uint8Array }[] = [];

  /** The marks for a module's code to set, one for each of `points`. */
  track(points: readonly Span[]): Uint8Array {
    const marks = new Uint8Array(points.length);
    this.modules.push({ points, marks });
    return marks;
  }

  /** Gives a function that forgets all that is reached from now on, but for `points[from..to]`. */
  checkpoint(points: readonly Span[], from: number, to: number): () => void {
    const saved = this.modules.map((module) => ({ ...module, before: module.marks.slice() }));
    return () => {
      for (const { points: own, marks, before } of saved) {
        if (own === points) before.set(marks.subarray(from, to), from);
        marks.set(before);
      }
    };
  }

  /** Each expression, and whether it was reached. Where a macro has copied one, any copy will do. */
  points(): { readonly span: Span; readonly reached: boolean }[] {
    return this.modules.flatMap(({ points, marks }) => {
      const reached = new Set(points.filter((_, index) => marks[index] === 1));
      return points.map((span) => ({ span, reached: reached.has(span) }));
    });
  }
}
