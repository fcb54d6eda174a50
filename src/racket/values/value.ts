import type { Image } from "../../image/index.ts";
import type { DottedPair, List } from "./list.ts";
import type { Num } from "./numbers/index.ts";
import type { Procedure } from "./procedure.ts";
import type { Struct } from "./struct.ts";
import type { Char, Keyword, Str } from "./text.ts";

/**
 * A Racket value. Booleans, small integers and symbols are JavaScript's own, and `null` is the
 * empty list. A JavaScript string or `undefined` is never one, so the types catch a forgotten `Str`.
 */
export type Value =
  | boolean
  | Num
  | symbol
  | Str
  | Char
  | Keyword
  | List
  | DottedPair
  | Vector
  | Box
  | Struct
  | Procedure
  | Picture
  | MultipleValues
  | Opaque;

/** A value that is equal only to itself, and prints as `#<typeName>`, unless a subclass is known. */
export class Opaque {
  constructor(readonly typeName: string) {}

  /** What it prints as in place of its `typeName`, where that takes work to find. */
  describe?(): string;
}

export const VOID: Opaque = new Opaque("void");
/** What `set!` gives in Advanced Student. Unlike `VOID`, it is printed. */
export const SET_RESULT: Opaque = new Opaque("set!-result");
export const EOF: Opaque = new Opaque("eof");

export class Vector {
  constructor(
    readonly items: Value[],
    readonly mutable: boolean = true,
  ) {}
}

export class Box {
  constructor(
    public content: Value,
    readonly mutable: boolean = true,
  ) {}
}

/** An image of `posn/image`, told apart from other values by its class. */
export class Picture {
  constructor(readonly image: Image) {}
}

/** What `values` returns for any number of results but one. */
export class MultipleValues {
  constructor(readonly results: readonly Value[]) {}
}

/** The results that `value` stands for. */
export function resultsOf(value: Value): readonly Value[] {
  return value instanceof MultipleValues ? value.results : [value];
}

/** The value that stands for `results`. */
export function valuesOf(results: readonly Value[]): Value {
  return results.length === 1 ? (results[0] as Value) : new MultipleValues(results);
}
