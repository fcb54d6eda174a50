/**
 * Capturing the rest of a computation, and going on with it any number of times. Everything here
 * first moves the native stack to the heap, where frames can be kept, dropped and put back.
 */
import type { Result } from "../values/procedure.ts";
import { Opaque } from "../values/value.ts";
import { type Entered, type Extent, Jump } from "./extents.ts";
import type { Machine } from "./machine.ts";
import { type Frames, type Resume, type SavedStack, SHARED, SharedFrames } from "./stack.ts";
import { SharedTask } from "./tasks.ts";

/** The tag of the prompt around each statement of a module. */
export const DEFAULT_TAG: Opaque = new Opaque("continuation-prompt-tag:default");

/** The frames and the extents from some call out to a prompt. */
export interface Continuation {
  readonly frames: SharedFrames | undefined;
  readonly innermost: Entered;
  readonly prompt: Entered;
  /** Where it was captured. */
  readonly stack: SavedStack;
}

/** What a loop changes as it goes, such as its place in a sequence. */
export interface Rewindable {
  /** Gives what puts it back as it is now. */
  bookmark(): () => void;
}

function stackOf({ stack }: Machine): SavedStack {
  return stack as SavedStack;
}

/** The nearest prompt for `tag`. The start of a computation counts as one for the default tag. */
export function promptFor(machine: Machine, tag: Opaque): Entered | undefined {
  const { base } = stackOf(machine);
  const found = machine.extents.nearest((extent) => extent.tag === tag);
  return tag === DEFAULT_TAG && (!found || found.depth <= base.depth) ? base : found;
}

/** Calls `receive` with the continuation of this call, out to `prompt`. */
export function capture(
  machine: Machine,
  prompt: Entered,
  receive: (continuation: Continuation) => Result,
): Result {
  return machine.later(() => {
    const stack = stackOf(machine);
    const frames = share(machine, takeAbove(machine, prompt.extent));
    stack.pushShared(frames);
    return receive({ frames, innermost: machine.extents.current, prompt, stack });
  });
}

/** Gives up all that waits within `target`, and goes on with `next` as the last call there. */
export function unwindTo(machine: Machine, target: Entered, next: () => Result): Result {
  const go = (): Result =>
    leaveAllWithin(machine, target.extent, () => {
      const stack = stackOf(machine);
      // The way to a prompt need not lead through each of the shared frames.
      if (target.extent.tag) takeAbove(machine, target.extent);
      while (stack.slotOfNext(machine.extents.resume) !== target.extent && stack.pop());
      return next();
    });
  const stack = stackOf(machine);
  if (target === stack.base || target.depth > stack.base.depth) return machine.later(go);
  throw new Jump(({ base }) => target.depth > base.depth, go, target.extent);
}

/** Like `unwindTo`, but `next` is called outside `prompt`. */
export function abortTo(machine: Machine, prompt: Entered, next: () => Result): Result {
  return unwindTo(machine, prompt, () => {
    if (stackOf(machine).pop()) machine.extents.leave();
    return next();
  });
}

/** Goes on with `next`, with `continuation` in place of all that waits within the prompt for `tag`. */
export function reinstate(
  machine: Machine,
  continuation: Continuation,
  tag: Opaque,
  next: () => Result,
): Result {
  const go = (): Result => {
    const prompt = promptFor(machine, tag) as Entered;
    const present = extentsBetween(prompt, machine.extents.current);
    const wanted = extentsBetween(continuation.prompt, continuation.innermost);
    let common = 0;
    while (common < present.length && present[common] === wanted[common]) common++;
    return leaveAllWithin(machine, present[common - 1] ?? prompt.extent, () => {
      takeAbove(machine, prompt.extent);
      stackOf(machine).pushShared(continuation.frames);
      return enterAll(machine, wanted, common, next);
    });
  };
  const home = continuation.stack;
  if (home === machine.stack || home.isFinished) return machine.later(go);
  throw new Jump((stack) => stack === home, go);
}

/** Goes on with `next`, with `continuation` on top of all that waits now. */
export function compose(machine: Machine, continuation: Continuation, next: () => Result): Result {
  return machine.later(() => {
    stackOf(machine).pushShared(continuation.frames);
    return enterAll(machine, extentsBetween(continuation.prompt, continuation.innermost), 0, next);
  });
}

/** Outermost first, and without that of `outer`. */
function extentsBetween(outer: Entered, inner: Entered): Extent[] {
  const extents: Extent[] = [];
  for (let at = inner; at.depth > outer.depth; at = at.outer as Entered) extents.push(at.extent);
  return extents.reverse();
}

function leaveAllWithin(machine: Machine, target: Extent, next: () => Result): Result {
  const { extents } = machine;
  while (extents.current.extent !== target) {
    const { after } = extents.current.extent;
    extents.leave();
    if (after) return afterEmptying(machine, after, () => leaveAllWithin(machine, target, next));
  }
  return next();
}

function enterAll(
  machine: Machine,
  wanted: readonly Extent[],
  from: number,
  next: () => Result,
): Result {
  for (let at = from; at < wanted.length; at++) {
    const extent = wanted[at] as Extent;
    if (extent.before) {
      return afterEmptying(machine, extent.before, () => {
        machine.extents.enter(extent);
        return enterAll(machine, wanted, at + 1, next);
      });
    }
    machine.extents.enter(extent);
  }
  return next();
}

/** Calls `first` and then `next`, each on an empty native stack, however many such follow. */
function afterEmptying(machine: Machine, first: () => Result, next: () => Result): Result {
  machine.later(first);
  return machine.later(next);
}

/** Removes the frames within `prompt`, and gives them, innermost first. */
function takeAbove(machine: Machine, prompt: Extent): Frames[] {
  const stack = stackOf(machine);
  const taken: Frames[] = [];
  for (let frame = stack.take(); frame; frame = stack.take()) {
    const [resume, , slot] = frame;
    if (resume === machine.extents.resume && slot === prompt) {
      stack.push(frame);
      break;
    }
    if (resume === SHARED && (slot as SharedFrames).hasPrompt) stack.open(slot as SharedFrames);
    else taken.push(frame);
  }
  return taken;
}

/** Frames that were shared before stay so, which makes capturing again cost only what is new. */
function share(machine: Machine, taken: Frames[]): SharedFrames | undefined {
  let shared = taken.at(-1)?.[0] === SHARED ? (taken.pop()?.[2] as SharedFrames) : undefined;
  for (let frame = taken.pop(); frame; frame = taken.pop()) {
    const [resume, , slot] = frame;
    const isPrompt = resume === machine.extents.resume && (slot as Extent).tag !== undefined;
    if (resume === machine.resumeTask) frame[2] = SharedTask.of(slot);
    shared = new SharedFrames(frame, isPrompt, shared);
    // A frame that was taken before has the frame that rewinds it on top already.
    if (taken.at(-1)?.[0] !== rewind) shared = rewinding(frame, shared);
  }
  return shared;
}

const rewind: Resume = (value, frames, at) => {
  (frames[at] as () => void)();
  return value;
};

/** `shared`, with a frame on top for each thing in `slots` that must be rewound first. */
function rewinding(slots: readonly unknown[], shared: SharedFrames): SharedFrames {
  let top = shared;
  for (const slot of slots) {
    const part = Array.isArray(slot) ? slot[0] : slot;
    if (typeof part === "object" && part !== null && "bookmark" in part)
      top = new SharedFrames([rewind, 1, (part as Rewindable).bookmark()], false, top);
  }
  return top;
}
