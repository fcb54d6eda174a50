/** The loop that takes a call to its end, one slice of fuel at a time. */

import { Halt, unsupported } from "../values/problem.ts";
import { isSuspended, type Result } from "../values/procedure.ts";
import { type Value, VOID } from "../values/value.ts";
import { isExhaustion } from "./budget.ts";
import { type Extent, Jump } from "./extents.ts";
import type { Machine } from "./machine.ts";
import { SavedStack } from "./stack.ts";
import { SharedTask } from "./tasks.ts";

/** What a computation must wait for before it goes on. */
export type Pause = () => Promise<Value>;

export class Computation {
  private readonly stack: SavedStack;

  constructor(
    private readonly machine: Machine,
    start: () => Result,
  ) {
    this.stack = new SavedStack(machine.extents.current);
    this.stack.push([start, 0]);
  }

  /** Goes on to the end; at once if that is near and there is nothing to wait for. */
  finish(value: Value = VOID): Value | Promise<Value> {
    const { machine } = this;
    try {
      return machine.budget.guard(() => this.compute(value, true));
    } catch (error) {
      machine.frames = [];
      machine.request = undefined;
      this.abandon();
      throw machine.locate(error);
    }
  }

  /** Like `finish`, from within another computation. It never waits. */
  finishAtOnce(): Value {
    const { machine } = this;
    const { stack: outer, site } = machine;
    machine.budget.rest();
    try {
      return this.compute(VOID, false) as Value;
    } catch (error) {
      this.abandon();
      throw error;
    } finally {
      machine.stack = outer;
      machine.site = site;
    }
  }

  private compute(first: Value, mayPause: boolean): Value | Promise<Value> {
    const { machine, stack } = this;
    let value = first;
    machine.stack = stack;
    machine.identities.takeOver();
    machine.budget.work();
    for (let resume = stack.pop(); resume !== undefined; resume = stack.pop()) {
      let result: Result;
      try {
        result = resume(value, stack.frames, stack.at);
      } catch (error) {
        this.unwind(error);
        continue;
      }
      if (isSuspended(result)) {
        stack.push(machine.frames);
        machine.frames = [];
        if (machine.request && !mayPause)
          throw unsupported("waiting while a value is printed or compared");
        const pause = machine.endSlice();
        if (pause && mayPause) return this.finishAfter(pause);
      }
      value = isSuspended(result) ? VOID : result;
    }
    machine.budget.rest();
    stack.isFinished = true;
    return value;
  }

  private async finishAfter(pause: Pause): Promise<Value> {
    const { machine } = this;
    const { site } = machine;
    let value: Value = VOID;
    machine.budget.rest();
    try {
      value = await pause();
    } catch (error) {
      machine.site = site;
      this.stack.push([
        () => {
          throw error;
        },
        0,
      ]);
    }
    return this.finish(value);
  }

  /** Drops frames down to the nearest task or extent, and arranges for `thrown` to be thrown in it. */
  private unwind(thrown: unknown): void {
    const { machine, stack } = this;
    const error = machine.locate(isExhaustion(thrown) ? machine.budget.exhausted(thrown) : thrown);
    machine.frames = [];
    if (error instanceof Halt) throw error;
    if (error instanceof Jump && error.isFor(stack)) {
      stack.push([error.go, 0]);
      return;
    }
    let resume = stack.pop();
    while (resume && resume !== machine.resumeTask && resume !== machine.extents.resume)
      resume = stack.pop();
    if (resume === undefined) throw error;
    const [slot, site] = stack.frames.slice(stack.at, stack.at + 2) as [unknown, number];
    const inTask = (): Result => {
      const task = SharedTask.claim(slot);
      return machine.advance(task, site, task.throw(error));
    };
    const inExtent = (): Result => machine.extents.fail(slot as Extent, error);
    stack.push([resume === machine.resumeTask ? inTask : inExtent, 0]);
  }

  /** A `Halt` leaves no extent on its way out, so the parameters are put back here. */
  private abandon(): void {
    const { machine, stack } = this;
    stack.isFinished = true;
    if (machine.extents.current.depth > stack.base.depth) machine.extents.moveTo(stack.base);
  }
}
