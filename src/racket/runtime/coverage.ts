import type { Span } from "../values/span.ts";

/** Which expressions a run has reached, in the modules that were compiled to tell. */
export class Coverage {
  private readonly modules: { readonly points: readonly Span[]; readonly marks: Uint8Array }[] = [];

  /** The marks for a module's code to set, one for each of `points`. */
  track(points: readonly Span[]): Uint8Array {
    const marks = new Uint8Array(points.length);
    this.modules.push({ points, marks });
    return marks;
  }

  /** Each expression, and whether it was reached. */
  points(): { readonly span: Span; readonly reached: boolean }[] {
    return this.modules.flatMap(({ points, marks }) =>
      points.map((span, index) => ({ span, reached: marks[index] === 1 })),
    );
  }
}
