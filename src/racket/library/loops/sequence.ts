/** What a `for` loop can go through. */

import type { Machine, Task } from "../../runtime/machine.ts";
import { Bytes } from "../../values/bytes.ts";
import { argumentError, type Contract, contract } from "../../values/contract.ts";
import { HashSet, HashTable } from "../../values/hash.ts";
import { isList, type List } from "../../values/list.ts";
import { MutablePair } from "../../values/mutable-pair.ts";
import { InputPort } from "../../values/port.ts";
import { failure, unsupported } from "../../values/problem.ts";
import { isSuspended, type Result } from "../../values/procedure.ts";
import { SEQUENCE } from "../../values/property.ts";
import { propertyOf } from "../../values/struct.ts";
import { Str } from "../../values/text.ts";
import { Treelist } from "../../values/treelist.ts";
import {
  MultipleValues,
  Opaque,
  resultsOf,
  type Value,
  Vector,
  valuesOf,
} from "../../values/value.ts";

/** A place in a sequence, at first just before its start. */
export abstract class Cursor extends Opaque {
  /** `MultipleValues` for a sequence such as a hash table. */
  current: Value = false;

  constructor() {
    super("cursor");
  }

  /** Moves on, and gives whether there is a `current` element. It may call a student's code. */
  abstract advance(machine: Machine): Result;

  /** Gives what takes it back to this place, for a continuation that comes back into its loop. */
  bookmark(): () => void {
    const fields = { ...this };
    return () => Object.assign(this, fields);
  }
}

/** A value that says itself how to go through it. */
export abstract class Iteration extends Opaque {
  abstract start(): Cursor;
}

/** A value that is nothing but a sequence, such as `in-vector` gives. */
export class Sequence extends Iteration {
  constructor(
    readonly start: () => Cursor,
    typeName = "sequence",
  ) {
    super(typeName);
  }
}

/** Goes through what `step` gives, time after time, until that is `undefined`. */
export class TaskCursor extends Cursor {
  private turns = 0;

  constructor(private readonly step: (machine: Machine) => Task<Value | undefined>) {
    super();
  }

  advance(machine: Machine): Result {
    this.turns++;
    return machine.perform(this.take(machine));
  }

  /** Its position is private to `step` and cannot be restored, so going back is unsupported. */
  override bookmark(): () => void {
    const { turns } = this;
    return () => {
      if (this.turns !== turns) throw unsupported("going back to an earlier turn of this loop");
    };
  }

  private *take(machine: Machine): Task {
    const element = yield* this.step(machine);
    if (element !== undefined) this.current = element;
    return element !== undefined;
  }
}

/** Advances `cursor` within a task. It spends fuel, so that an endless sequence can be stopped. */
export function* nextOf(machine: Machine, cursor: Cursor, results?: object): Task<boolean> {
  const advance = (): Result => cursor.advance(machine);
  const result = --machine.fuel < 0 ? machine.later(advance) : advance();
  return (yield results && isSuspended(result) ? machine.holding(results) : result) !== false;
}

/** Goes through `cursors` in step, with all of their values as each element. */
export function inParallel(cursors: readonly Cursor[]): Cursor {
  return new TaskCursor(function* (machine) {
    for (const cursor of cursors) if (!(yield* nextOf(machine, cursor))) return undefined;
    return valuesOf(cursors.flatMap(({ current }) => resultsOf(current)));
  });
}

/** Goes through what `elementAt` gives for 0, 1, 2, ... until that is `undefined`. */
export class IndexCursor extends Cursor {
  private index = 0;

  constructor(private readonly elementAt: (index: number) => Value | undefined) {
    super();
  }

  advance(): boolean {
    const element = this.elementAt(this.index++);
    if (element !== undefined) this.current = element;
    return element !== undefined;
  }
}

class ListCursor extends Cursor {
  constructor(private rest: List) {
    super();
  }

  advance(): boolean {
    if (this.rest === null) return false;
    this.current = this.rest.first;
    this.rest = this.rest.rest;
    return true;
  }
}

class ItemCursor extends Cursor {
  private index = 0;

  constructor(private readonly items: ArrayLike<Value>) {
    super();
  }

  advance(): boolean {
    if (this.index >= this.items.length) return false;
    this.current = this.items[this.index++] as Value;
    return true;
  }
}

export function cursorOverItems(items: ArrayLike<Value>): Cursor {
  return new ItemCursor(items);
}

/** A cursor at the start of `value`, if that is a sequence. */
function cursorOver(value: Value): Cursor | undefined {
  if (isList(value)) return new ListCursor(value);
  if (value instanceof Iteration) return value.start();
  if (value instanceof MutablePair) return new ChainCursor(value);
  if (typeof value === "number" && value >= 0)
    return new IndexCursor((index) => (index < value ? index : undefined));
  if (value instanceof Vector) return cursorOverItems(value.items);
  if (value instanceof Str) return new IndexCursor((index) => value.charAt(index));
  if (value instanceof Bytes) return cursorOverItems(value.bytes);
  if (value instanceof Treelist) return cursorOverItems(value.items());
  if (value instanceof HashSet) return cursorOverItems(value.table.keys());
  if (value instanceof HashTable)
    return cursorOverItems(value.entries().map((entry) => new MultipleValues(entry)));
  return propertyOf(value, SEQUENCE) !== undefined ? new ConvertingCursor(value) : undefined;
}

/** Goes through the sequence that a structure with `prop:sequence` stands for. */
class ConvertingCursor extends Cursor {
  private inner: Cursor | undefined = undefined;

  constructor(private readonly struct: Value) {
    super();
  }

  advance(machine: Machine): Result {
    const { struct, inner } = this;
    if (inner) {
      return machine.after(inner.advance(machine), (hasMore) => {
        this.current = inner.current;
        return hasMore;
      });
    }
    return machine.after(
      machine.apply(propertyOf(struct, SEQUENCE) as Value, [struct]),
      (given) => {
        this.inner = startOf(given);
        return this.advance(machine);
      },
    );
  }

  override bookmark(): () => void {
    return this.inner?.bookmark() ?? super.bookmark();
  }
}

class ChainCursor extends Cursor {
  constructor(private rest: Value) {
    super();
  }

  advance(): boolean {
    const { rest } = this;
    if (rest === null) return false;
    if (!(rest instanceof MutablePair)) throw argumentError("mcar", "mpair?", rest);
    this.current = rest.car;
    this.rest = rest.cdr;
    return true;
  }
}

/** Like `cursorOver`, with the error of a loop whose `variable` is given no sequence. */
export function startOf(value: Value, variable = "e"): Cursor {
  const cursor = cursorOver(value);
  if (cursor) return cursor;
  if (value instanceof InputPort) throw unsupported("a port as a sequence of bytes");
  throw failure`for: expected a sequence for ${variable}, got something else: ${value}`;
}

export const sequence: Contract<Value> = contract(
  "sequence?",
  (value): value is Value => value instanceof Iteration || cursorOver(value) !== undefined,
);
