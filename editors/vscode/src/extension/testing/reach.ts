/** How much of a file the tests of one run have reached, whichever file they are in. */
import type { Expression } from "../../../../../src/web/workspace/worker/testing.ts";

export class Reach {
  private readonly byExtent = new Map<string, Expression>();

  add(expressions: readonly Expression[]): void {
    for (const expression of expressions) {
      const key = `${expression.start} ${expression.end}`;
      if (!this.byExtent.get(key)?.isReached) this.byExtent.set(key, expression);
    }
  }

  get counts(): [reached: number, total: number] {
    const all = [...this.byExtent.values()];
    return [all.filter(({ isReached }) => isReached).length, all.length];
  }

  /** The largest expressions that are wholly reached, or not at all. None of them overlap. */
  get pieces(): Expression[] {
    const ordered = [...this.byExtent.values()].sort((a, b) => a.start - b.start || b.end - a.end);
    const gaps = ordered.filter(({ isReached }) => !isReached);
    const pieces: Expression[] = [];
    let gap = 0;
    for (const expression of ordered) {
      const { start, end, isReached } = expression;
      while ((gaps[gap]?.start ?? Infinity) < start) gap++;
      const isMixed = isReached && (gaps[gap]?.start ?? Infinity) < end;
      if (!isMixed && start >= (pieces.at(-1)?.end ?? 0)) pieces.push(expression);
    }
    return pieces;
  }
}
