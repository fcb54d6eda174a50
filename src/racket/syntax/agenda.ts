/** Plain calls go this deep into a tree. A browser's worker has room for that. */
const DEEPEST = 48;

/**
 * Keeps the building of a tree off the native stack. A part that lies too deep is given a blank
 * node, which is filled in once the calls around it have returned.
 */
export class Agenda {
  private depth = 0;
  private putOff: (() => void)[] | undefined;

  /** What `build` gives, though perhaps only by the time the enclosing `whole` returns. */
  part<Node extends object>(build: () => Node): Node {
    if (!this.putOff) return this.whole(build);
    if (this.depth === DEEPEST) {
      const blank = {} as Node;
      this.putOff.push(() => Object.assign(blank, build()));
      return blank;
    }
    this.depth++;
    try {
      return build();
    } finally {
      this.depth--;
    }
  }

  /** What `build` gives, with no blank left in it. Of several errors, it throws the earliest. */
  whole<T>(build: () => T): T {
    const { depth, putOff } = this;
    let result: T | undefined;
    let failure: { readonly thrown: unknown } | undefined;
    let jobs: (() => void)[] = [
      () => {
        result = build();
      },
    ];
    for (let job = jobs.pop(); job; job = jobs.pop()) {
      this.depth = 0;
      this.putOff = [];
      try {
        job();
      } catch (thrown) {
        // Report the first error in the source. The parts that this job put off come before its
        // error, so they still run. The other jobs come after it, so they are dropped.
        failure = { thrown };
        jobs = [];
      }
      for (const part of this.putOff.reverse()) jobs.push(part);
    }
    this.depth = depth;
    this.putOff = putOff;
    if (failure) throw failure.thrown;
    return result as T;
  }
}
