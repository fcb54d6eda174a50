import { unsupported } from "../values/problem.ts";
import type { Task } from "./machine.ts";

/** A task in a captured continuation. JavaScript can go on with a generator only once from a place. */
export class SharedTask {
  private isSpent = false;

  private constructor(private readonly task: Task) {}

  /** `slot` is that of a task's frame. */
  static of(slot: unknown): SharedTask {
    return slot instanceof SharedTask ? slot : new SharedTask(slot as Task);
  }

  /** The task in `slot`, which is about to go on. */
  static claim(slot: unknown): Task {
    if (!(slot instanceof SharedTask)) return slot as Task;
    if (slot.isSpent) throw unsupported("returning a second time into this built-in function");
    slot.isSpent = true;
    return slot.task;
  }
}
