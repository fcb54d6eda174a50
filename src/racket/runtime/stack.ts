import type { Result } from "../values/procedure.ts";
import type { Value } from "../values/value.ts";

/**
 * Suspended calls, innermost first, in one flat array. Each takes up its `Resume` function, the
 * number of slots that it saved, and those slots.
 */
export type Frames = unknown[];

/** Goes on with a suspended call, whose slots start at `at`, now that `value` has arrived. */
export type Resume = (value: Value, frames: Frames, at: number) => Result;

const HEADER_SIZE = 2;

/** The part of a computation's call stack that has been moved to the heap. */
export class SavedStack {
  /** The frames that the current one came from. Its slots start at `at`. */
  frames: Frames = [];
  at = 0;
  private next = 0;
  private readonly older: { readonly frames: Frames; readonly next: number }[] = [];

  /** Puts newly captured frames on top. */
  push(captured: Frames): void {
    if (this.next < this.frames.length) {
      // Calls that have been resumed must not keep their old variables alive.
      this.frames.fill(null, 0, this.next);
      this.older.push({ frames: this.frames, next: this.next });
    }
    this.frames = captured;
    this.next = 0;
  }

  /** The first slot of the frame that `pop` would come to, if its function is `resume`. */
  slotOfNext(resume: Resume): unknown {
    const isOlder = this.next === this.frames.length;
    const { frames, next } = (isOlder && this.older.at(-1)) || {
      frames: this.frames,
      next: this.next,
    };
    return frames[next] === resume ? frames[next + HEADER_SIZE] : undefined;
  }

  /** Gives up the frames above the nearest one whose function is `resume`. */
  dropUntil(resume: Resume): void {
    while (this.slotOfNext(resume) === undefined && this.pop() !== undefined);
  }

  /** Makes the innermost frame the current one, and gives its function, if any is left. */
  pop(): Resume | undefined {
    if (this.next === this.frames.length) {
      const older = this.older.pop();
      if (older === undefined) return undefined;
      this.frames = older.frames;
      this.next = older.next;
    }
    const resume = this.frames[this.next] as Resume;
    this.at = this.next + HEADER_SIZE;
    this.next = this.at + (this.frames[this.next + 1] as number);
    return resume;
  }
}
