/** posn/replace: lets a test damage a student's data without knowing how it is represented. */

import { anything, primitive } from "../../racket/engine/machine.ts";
import type { Exports } from "../../racket/engine/tree.ts";
import {
  Box,
  cons,
  DottedPair,
  Halt,
  HashTable,
  ImmutableHash,
  isEqual,
  itemsOf,
  listFrom,
  MutableHash,
  MutablePair,
  Pair,
  Struct,
  type Value,
  Vector,
} from "../../racket/engine/values.ts";

/** Anything deeper, such as the rest of a cycle, is shared with the original. */
const DEEPEST = 500;

const REPLACE_IN = primitive({
  name: "replace-in",
  params: [anything, anything, anything],
  optional: [anything],
  run(data, old, fresh, otherwise) {
    const copy = replaced(data, old, fresh);
    if (copy !== data) return copy;
    if (otherwise !== undefined) return otherwise;
    throw new Halt("unsupported", "replace-in: posn cannot see inside this data to change it");
  },
});

export const REPLACE_LIBRARY: Exports = new Map([[REPLACE_IN.name, REPLACE_IN]]);

/** `data` itself if it does not hold `old`. */
function replaced(data: Value, old: Value, fresh: Value): Value {
  const copies = new Map<Value, Value>();
  const visit = (value: Value, depth: number): Value => {
    if (isSame(value, old)) return fresh;
    const known = copies.get(value);
    if (known !== undefined) return known;
    const opened = depth < DEEPEST ? open(value) : undefined;
    if (opened === undefined) return value;
    copies.set(value, value);
    const [parts, rebuild] = opened;
    const changed = parts.map((part) => visit(part, depth + 1));
    const copy = changed.every((part, at) => part === parts[at]) ? value : rebuild(changed);
    copies.set(value, copy);
    return copy;
  };
  return visit(data, 0);
}

/** Two instances of an opaque type with no fields are not `equal?`, but mean the same. */
function isSame(a: Value, b: Value): boolean {
  const areStructs = a instanceof Struct && b instanceof Struct;
  return areStructs && a.type.size === 0 ? a.type === b.type : isEqual(a, b);
}

type Opened = [parts: readonly Value[], rebuild: (parts: Value[]) => Value];

function open(value: Value): Opened | undefined {
  const two = (make: (a: Value, b: Value) => Value) => (parts: Value[]) =>
    make(...(parts as [Value, Value]));
  if (value instanceof Pair) return [itemsOf(value), (parts) => listFrom(parts)];
  if (value instanceof Struct) return [value.fields(), (parts) => value.type.make(...parts)];
  if (value instanceof Vector) return [value.items, (parts) => new Vector(parts, value.mutable)];
  if (value instanceof DottedPair) return [[value.car, value.cdr], two(cons)];
  if (value instanceof MutablePair)
    return [[value.car, value.cdr], two((a, b) => new MutablePair(a, b))];
  if (value instanceof Box)
    return [[value.content], ([content]) => new Box(content as Value, value.mutable)];
  if (!(value instanceof HashTable)) return undefined;
  const entries = value.entries();
  return [entries.map(([, item]) => item), (parts) => tableLike(value, parts)];
}

function tableLike(table: HashTable, items: readonly Value[]): HashTable {
  const entries = table.keys().map((key, at) => [key, items[at] as Value] as const);
  if (table instanceof ImmutableHash)
    return entries.reduce((copy, [key, item]) => copy.with(key, item), table);
  const copy = new MutableHash(table.rule);
  for (const [key, item] of entries) copy.set(key, item);
  return copy;
}
