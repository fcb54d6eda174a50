import type { Value } from "./value.ts";

/** A proper list. Improper ones have a class of their own, so `list?` takes constant time. */
export type List = Pair | null;

export class Pair {
  /** Only code that is still building a list may assign to its fields. */
  constructor(
    public first: Value,
    public rest: List,
  ) {}
}

/** A pair whose `cdr` is not a list. So is each pair of a cycle, so that every `List` has an end. */
export class DottedPair {
  constructor(
    readonly car: Value,
    readonly cdr: Value,
  ) {}
}

export function isList(value: Value): value is List {
  return value === null || value instanceof Pair;
}

export function isPair(value: Value): value is Pair | DottedPair {
  return value instanceof Pair || value instanceof DottedPair;
}

export function cons(first: Value, rest: Value): Pair | DottedPair {
  return isList(rest) ? new Pair(first, rest) : new DottedPair(first, rest);
}

export function car(pair: Pair | DottedPair): Value {
  return pair instanceof Pair ? pair.first : pair.car;
}

export function cdr(pair: Pair | DottedPair): Value {
  return pair instanceof Pair ? pair.rest : pair.cdr;
}

/** The list of `items`, followed by `tail`. */
export function listFrom(items: readonly Value[], tail: List = null): List {
  let list = tail;
  for (let i = items.length - 1; i >= 0; i--) list = new Pair(items[i] as Value, list);
  return list;
}

/** `items` consed onto `tail`, which need not be a list. */
export function consAll(items: readonly Value[], tail: Value): Value {
  return items.reduceRight<Value>((rest, first) => cons(first, rest), tail);
}

export function itemsOf(list: List): Value[] {
  const items = new Array<Value>(lengthOf(list));
  for (let at = list, index = 0; at !== null; at = at.rest) items[index++] = at.first;
  return items;
}

export function reversed(list: List): List {
  let backwards: List = null;
  for (let at = list; at !== null; at = at.rest) backwards = new Pair(at.first, backwards);
  return backwards;
}

export function lengthOf(list: List): number {
  let length = 0;
  for (let at = list; at !== null; at = at.rest) length++;
  return length;
}

/** The first and last pairs of a new list, which has the items of those from `first` to `last`. */
export function copyThrough(first: Pair, last: Pair): [first: Pair, last: Pair] {
  const head = new Pair(first.first, null);
  let end = head;
  for (let at = first; at !== last; end = end.rest) {
    at = at.rest as Pair;
    end.rest = new Pair(at.first, null);
  }
  return [head, end];
}

/** Builds a list from front to back. */
export class ListBuilder {
  private beforeFirst: Pair = new Pair(null, null);
  private last: Pair = this.beforeFirst;
  private isFinished = false;

  add(item: Value): void {
    const pair = new Pair(item, null);
    this.last.rest = pair;
    this.last = pair;
  }

  /** The items added so far, followed by `tail`. */
  finish(tail: List = null): List {
    this.last.rest = tail;
    this.isFinished = true;
    return this.beforeFirst.rest;
  }

  /** Gives what takes it back to the items that it has now. A list that it has given stays whole. */
  bookmark(): () => void {
    const { beforeFirst, last } = this;
    return () => {
      if (this.last === last && !this.isFinished) return;
      [this.beforeFirst, this.last] = copyThrough(beforeFirst, last);
      this.isFinished = false;
    };
  }
}
