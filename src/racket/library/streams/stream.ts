/** Streams: lists whose elements and whose rest are computed when they are first needed. */
import type { Machine, Task } from "../../runtime/machine.ts";
import { type Contract, contract } from "../../values/contract.ts";
import { isList, type List } from "../../values/list.ts";
import { failure } from "../../values/problem.ts";
import type { Result } from "../../values/procedure.ts";
import type { Value } from "../../values/value.ts";
import { type Cursor, Iteration, TaskCursor } from "../loops/sequence.ts";

/** A value that is computed at most once. */
export class Delayed<T extends Value = Value> {
  private constructor(
    private value: T | undefined,
    private compute: (() => Task<T>) | undefined,
  ) {}

  static by<T extends Value>(compute: () => Task<T>): Delayed<T> {
    return new Delayed(undefined, compute);
  }

  static of<T extends Value>(value: T): Delayed<T> {
    return new Delayed(value, undefined);
  }

  *force(machine: Machine): Task<T> {
    const { compute } = this;
    if (this.value !== undefined) return this.value;
    if (!compute) throw failure`stream: reentrant or broken delay`;
    this.compute = undefined;
    this.value = (yield machine.perform(compute())) as T;
    return this.value;
  }
}

/** Every list is a stream too. */
export type AnyStream = Stream | List;

export abstract class Stream extends Iteration {
  constructor() {
    super("stream");
  }

  /** The same elements, a step closer to being known as empty or as a pair. */
  abstract unfold(machine: Machine): Result;

  start(): Cursor {
    let rest: AnyStream = this;
    return new TaskCursor(function* (machine) {
      const pair = yield* open(machine, rest);
      if (!pair) return undefined;
      rest = pair.rest;
      return yield* pair.first.force(machine);
    });
  }
}

export class StreamPair extends Stream {
  constructor(
    readonly first: Delayed,
    readonly rest: AnyStream,
  ) {
    super();
  }

  unfold(): Result {
    return this;
  }
}

class LazyStream extends Stream {
  constructor(private readonly inner: Delayed<AnyStream>) {
    super();
  }

  unfold(machine: Machine): Result {
    return machine.perform(this.inner.force(machine));
  }
}

/** The stream that `compute` gives, once somebody looks into it. */
export function lazily(compute: () => Task<AnyStream>): Stream {
  return new LazyStream(Delayed.by(compute));
}

/** `list` as a stream that is no list. */
export function streamOf(list: List): Stream {
  return new LazyStream(Delayed.of(list));
}

export const EMPTY_STREAM: Stream = streamOf(null);

export function isStream(value: Value): value is AnyStream {
  return value instanceof Stream || isList(value);
}

export const stream: Contract<AnyStream> = contract("stream?", isStream);

/** `given` with no laziness at its front. */
export function* forced(machine: Machine, given: AnyStream): Task<StreamPair | List> {
  let at = given;
  while (at instanceof Stream && !(at instanceof StreamPair)) {
    at = (yield at.unfold(machine)) as AnyStream;
  }
  return at;
}

/** The first pair of `given`, if it has one. It spends fuel, so an endless walk can be stopped. */
export function* open(machine: Machine, given: AnyStream): Task<StreamPair | null> {
  const front = (yield machine.perform(forced(machine, given))) as StreamPair | List;
  if (front === null || front instanceof StreamPair) return front;
  return new StreamPair(Delayed.of(front.first), front.rest);
}

/** The elements that `cursor` has yet to reach. */
export function streamFrom(machine: Machine, cursor: Cursor): Stream {
  return lazily(function* () {
    if ((yield cursor.advance(machine)) === false) return null;
    return new StreamPair(Delayed.of(cursor.current), streamFrom(machine, cursor));
  });
}
