/** Streams: lists whose elements and whose rest are computed when they are first needed. */

import type { Machine, Task } from "../../runtime/machine.ts";
import { type Contract, contract } from "../../values/contract.ts";
import { isList, type List, listFrom, Pair } from "../../values/list.ts";
import { failure } from "../../values/problem.ts";
import { anonymous, isSuspended, type Result } from "../../values/procedure.ts";
import { SEQUENCE, StructProperty } from "../../values/property.ts";
import { isStruct, propertyOf, type Struct } from "../../values/struct.ts";
import { Treelist } from "../../values/treelist.ts";
import type { Value, Vector } from "../../values/value.ts";
import { Cursor, Iteration } from "../loops/sequence.ts";

/** What the native frames of forcing a value cost. */
const DELAY_FUEL = 3;

/** A value that is computed at most once. */
export class Delayed {
  constructor(
    private compute: ((machine: Machine) => Result) | undefined,
    /** What `compute` keeps alive, for a census, which cannot see into it. */
    public held: unknown = undefined,
    private value: Value | undefined = undefined,
  ) {}

  static of(value: Value): Delayed {
    return new Delayed(undefined, undefined, value);
  }

  force(machine: Machine): Result {
    return this.value === undefined ? this.computed(machine) : this.value;
  }

  private computed(machine: Machine): Result {
    const { compute } = this;
    if (!compute) throw failure`stream: reentrant or broken delay`;
    this.compute = undefined;
    this.held = undefined;
    machine.fuel -= DELAY_FUEL;
    return machine.after(compute(machine), (value) => {
      this.value = value;
      return value;
    });
  }
}

/** Every list is a stream too, and so is an immutable treelist. */
export type AnyStream = Stream | List | Treelist;

export abstract class Stream extends Iteration {
  constructor() {
    super("stream");
  }

  /** The same elements, a step closer to being known as empty or as a pair. */
  abstract unfold(machine: Machine): Result;

  start(): Cursor {
    return new StreamCursor(this);
  }
}

class StreamCursor extends Cursor {
  constructor(private rest: AnyStream) {
    super();
  }

  advance(machine: Machine): Result {
    return machine.after(forced(machine, this.rest), (front) => {
      const pair = pairAt(front);
      if (!pair) return false;
      this.rest = pair.rest;
      return machine.after(pair.first.force(machine), (element) => {
        this.current = element;
        return true;
      });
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

export class LazyStream extends Stream {
  constructor(private readonly inner: Delayed) {
    super();
  }

  unfold(machine: Machine): Result {
    return this.inner.force(machine);
  }
}

/**
 * The stream that `compute` gives, once somebody looks into it. Its task should come from a
 * top-level function, since V8 makes a new class for every closure of a generator. `held` is as for
 * a `Delayed`.
 */
export function lazily(compute: () => Task<AnyStream>, held?: unknown): Stream {
  return new LazyStream(new Delayed((machine) => machine.perform(compute()), held));
}

/** `list` as a stream that is no list. */
export function streamOf(list: List): Stream {
  return new LazyStream(Delayed.of(list));
}

/** Its value is a vector of methods: empty?, first and rest. What has it is a sequence too. */
export const STREAM: StructProperty = new StructProperty("stream", undefined, [
  [SEQUENCE, anonymous(1, () => anonymous(1, (struct) => new LazyStream(Delayed.of(struct))))],
]);

export const EMPTY_STREAM: Stream = streamOf(null);

export function isStream(value: Value): value is AnyStream {
  if (value instanceof Stream || isList(value)) return true;
  return value instanceof Treelist ? !value.isMutable : propertyOf(value, STREAM) !== undefined;
}

export const stream: Contract<AnyStream> = contract("stream?", isStream);

/** `given` with no laziness at its front. It spends fuel, so an endless walk can be stopped. */
export function forced(machine: Machine, given: Value): Result {
  let at: Result = given;
  while (--machine.fuel >= 0) {
    if (at instanceof StreamPair) return at;
    if (at instanceof Stream) at = at.unfold(machine);
    else if (isStruct(at)) at = opened(machine, at);
    else return at instanceof Treelist ? listFrom(at.items()) : at;
    if (isSuspended(at)) return machine.later(forced.bind(null, machine));
  }
  return machine.later(forced.bind(null, machine, at));
}

/** `struct` as an empty list or a pair, by the methods of its type. */
function opened(machine: Machine, struct: Struct): Result {
  const { items } = propertyOf(struct, STREAM) as Vector;
  const call = (method: number): Result => machine.apply(items[method] as Value, [struct]);
  const later = (method: number): Delayed => new Delayed(() => call(method), struct);
  return machine.after(call(0), (isEmpty) =>
    isEmpty === false ? new StreamPair(later(1), new LazyStream(later(2))) : null,
  );
}

/** The first pair of a stream that has been `forced`, if it has one. */
export function pairAt(front: Value): StreamPair | null {
  if (front instanceof Pair) return new StreamPair(Delayed.of(front.first), front.rest);
  return front as StreamPair | null;
}

/** The first pair of `given`, if it has one. */
export function* open(machine: Machine, given: AnyStream): Task<StreamPair | null> {
  const front = forced(machine, given);
  return pairAt(isSuspended(front) ? yield front : front);
}

/** The elements that `cursor` has yet to reach. */
export function streamFrom(machine: Machine, cursor: Cursor): Stream {
  return lazily(() => advancing(machine, cursor));
}

function* advancing(machine: Machine, cursor: Cursor): Task<AnyStream> {
  if ((yield cursor.advance(machine)) === false) return null;
  return new StreamPair(Delayed.of(cursor.current), streamFrom(machine, cursor));
}
