import type { Result } from "../values/procedure.ts";
import type { Value } from "../values/value.ts";
import type { Entered } from "./extents.ts";

/**
 * Suspended calls, innermost first, in one flat array. Each takes up its `Resume` function, the
 * number of slots that it saved, and those slots.
 */
export type Frames = unknown[];

/** Goes on with a suspended call, whose slots start at `at`, now that `value` has arrived. */
export type Resume = (value: Value, frames: Frames, at: number) => Result;

const HEADER_SIZE = 2;

/** A frame of a captured continuation, and those beneath it. It never changes, so stacks can share it. */
export class SharedFrames {
  readonly hasPrompt: boolean;

  constructor(
    readonly frame: Readonly<Frames>,
    isPrompt: boolean,
    readonly next: SharedFrames | undefined,
  ) {
    this.hasPrompt = isPrompt || next?.hasPrompt === true;
  }
}

/** In place of a `Resume`: the one slot of this frame has `SharedFrames`. */
export const SHARED: unique symbol = Symbol("shared");

/** The part of a computation's call stack that has been moved to the heap. */
export class SavedStack {
  /** The frames that the current one came from. Its slots start at `at`. */
  frames: Frames = [];
  at = 0;
  private next = 0;
  private readonly older: { readonly frames: Frames; readonly next: number }[] = [];

  /** Whether its computation has ended. */
  isFinished = false;

  /** `base` is the extent in which its computation began. */
  constructor(readonly base: Entered) {}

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

  pushShared(shared: SharedFrames | undefined): void {
    if (shared) this.push([SHARED, 1, shared]);
  }

  /** Like `pushShared`, with the innermost of the frames as one of this stack's own. */
  open({ frame, next }: SharedFrames): void {
    this.push(next ? [...frame, SHARED, 1, next] : [...frame]);
  }

  /** The first slot of the frame that `pop` would come to, if its function is `resume`. */
  slotOfNext(resume: Resume): unknown {
    const found = this.pop();
    if (found === undefined) return undefined;
    this.next = this.at - HEADER_SIZE;
    return found === resume ? this.frames[this.at] : undefined;
  }

  /** Removes the innermost frame, and gives a copy of it. Shared frames count as one. */
  take(): Frames | undefined {
    return this.advance() && this.frames.slice(this.at - HEADER_SIZE, this.next);
  }

  /** Makes the innermost frame the current one, and gives its function, if any is left. */
  pop(): Resume | undefined {
    for (;;) {
      const resume = this.advance();
      if (typeof resume !== "symbol") return resume;
      this.open(this.frames[this.at] as SharedFrames);
    }
  }

  private advance(): Resume | typeof SHARED | undefined {
    if (this.next === this.frames.length) {
      const older = this.older.pop();
      if (older === undefined) return undefined;
      this.frames = older.frames;
      this.next = older.next;
    }
    const resume = this.frames[this.next] as Resume | typeof SHARED;
    this.at = this.next + HEADER_SIZE;
    this.next = this.at + (this.frames[this.next + 1] as number);
    return resume;
  }
}
