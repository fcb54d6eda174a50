/** What a `for` loop can go through. */
import type { Machine } from "../../runtime/machine.ts";
import { Bytes } from "../../values/bytes.ts";
import { type Contract, contract } from "../../values/contract.ts";
import { HashSet, HashTable } from "../../values/hash.ts";
import { isList, type List } from "../../values/list.ts";
import type { Result } from "../../values/procedure.ts";
import { charOf, Str } from "../../values/text.ts";
import { MultipleValues, Opaque, type Value, Vector } from "../../values/value.ts";

/** A place in a sequence, at first just before its start. */
export abstract class Cursor extends Opaque {
  /** `MultipleValues` for a sequence such as a hash table. */
  current: Value = false;

  constructor() {
    super("cursor");
  }

  /** Moves on, and gives whether there is a `current` element. It may call a student's code. */
  abstract advance(machine: Machine): Result;
}

/** A value that is nothing but a sequence, such as `in-list` gives. */
export class Sequence extends Opaque {
  constructor(
    readonly start: () => Cursor,
    typeName = "sequence",
  ) {
    super(typeName);
  }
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

export function cursorOverItems(items: ArrayLike<Value>): Cursor {
  return new IndexCursor((index) => items[index]);
}

/** A cursor at the start of `value`, if that is a sequence. */
export function cursorOver(value: Value): Cursor | undefined {
  if (isList(value)) return new ListCursor(value);
  if (value instanceof Sequence) return value.start();
  if (typeof value === "number" && value >= 0)
    return new IndexCursor((index) => (index < value ? index : undefined));
  if (value instanceof Vector) return cursorOverItems(value.items);
  if (value instanceof Str) {
    return new IndexCursor((index) =>
      index < value.length ? charOf(value.characters[index] as string) : undefined,
    );
  }
  if (value instanceof Bytes) return cursorOverItems(value.bytes);
  if (value instanceof HashSet) return cursorOverItems(value.table.keys());
  if (value instanceof HashTable)
    return cursorOverItems(value.entries().map((entry) => new MultipleValues(entry)));
  return undefined;
}

export const sequence: Contract<Value> = contract(
  "sequence?",
  (value): value is Value => cursorOver(value) !== undefined,
);
