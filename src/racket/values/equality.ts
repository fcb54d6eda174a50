/** When two values are the same. Nothing here recurses deeply, or loops on a cyclic value. */

import { imageEqual } from "../../image/index.ts";
import { Bytes } from "./bytes.ts";
import { HashSet, HashTable, MutableHash } from "./hashing/table.ts";
import { DottedPair, Pair } from "./list.ts";
import { Flonum, isNumber, numbersEqv } from "./numbers/index.ts";
import { partsOf } from "./parts.ts";
import { Path } from "./path.ts";
import { translating } from "./picture-errors.ts";
import { Regexp } from "./regexp.ts";
import { originalOf } from "./stand-ins.ts";
import { isStruct, Struct } from "./struct.ts";
import { Char, Keyword, Str } from "./text.ts";
import { Treelist } from "./treelist.ts";
import { Picture, type Value, Vector } from "./value.ts";
import { Visits } from "./visits.ts";

export function isEq(a: Value, b: Value): boolean {
  if (a === b) return true;
  if (a instanceof Char) return b instanceof Char && a.code === b.code;
  return a instanceof Keyword && b instanceof Keyword && a.name === b.name;
}

export function isEqv(a: Value, b: Value): boolean {
  if (typeof a !== "object") return a === b;
  return isNumber(a) && isNumber(b) ? numbersEqv(a, b) : isEq(a, b);
}

/** Parts that `glance` looks at before it gives up. */
const GLANCE = 200;
const DIFFERENT = -1;
const UNDECIDED = 0;

export function isEqual(a: Value, b: Value): boolean {
  if (a === b) return true;
  if (typeof a !== "object" || typeof b !== "object") return false;
  if (a instanceof Str) return b instanceof Str && a.text === b.text;
  if (a instanceof Char) return b instanceof Char && a.code === b.code;
  const left = glance(a, b, GLANCE);
  return left === UNDECIDED ? isAlike(a, b) : left !== DIFFERENT;
}

/** Settles small values by plain recursion. If they are equal, it gives what is left of `effort`. */
function glance(a: Value, b: Value, effort: number): number {
  let left = effort;
  let x = a;
  let y = b;
  for (; x instanceof Pair && x !== y; x = x.rest, y = y.rest) {
    if (!(y instanceof Pair)) return DIFFERENT;
    if (--left > 0 && x.first !== y.first) left = glance(x.first, y.first, left);
    if (left <= 0) return left;
  }
  if (x === y) return left;
  if (typeof x !== "object" || x === null) return DIFFERENT;
  if (x instanceof Struct && y instanceof Struct && x.type === y.type && hasFieldsCompared(x)) {
    // Most structures that differ do so in their first field, which takes no array to find out.
    if (x.f0 !== y.f0 && typeof x.f0 !== "object" && x.type.size > 0) return DIFFERENT;
  }
  if (x instanceof Str) return y instanceof Str && x.text === y.text ? left : DIFFERENT;
  if (x instanceof Flonum) return isEqv(x, y) ? left : DIFFERENT;
  if (x instanceof DottedPair && y instanceof DottedPair) {
    if (--left > 0 && x.car !== y.car) left = glance(x.car, y.car, left);
    return left > 0 && x.cdr !== y.cdr ? glance(x.cdr, y.cdr, left) : left;
  }
  const parts = pairedParts(x, y);
  if (parts === undefined) return isEqualLeaf(x, y) ? left : DIFFERENT;
  const [xs, ys] = parts;
  for (let i = 0; i < xs.length && left > 0; i++) {
    if (--left > 0 && xs[i] !== ys[i]) left = glance(xs[i] as Value, ys[i] as Value, left);
  }
  return left;
}

/** Settles whether two parts count as the same, or leaves that to `equal?` with `undefined`. */
export type Judge = (a: Value, b: Value) => boolean | undefined;

/** Like `equal?`, but `judge` is asked first about each two parts, from left to right. */
export function isAlike(first: Value, second: Value, judge?: Judge): boolean {
  const pending = [first, second];
  const visits = new Visits();
  while (pending.length > 0) {
    const b = pending.pop() as Value;
    const a = pending.pop() as Value;
    const verdict = judge?.(a, b);
    if (verdict === false) return false;
    if (verdict || a === b) continue;
    if (a instanceof Pair && b instanceof Pair) {
      if (!visits.repeats(a, b)) pending.push(a.rest, b.rest, a.first, b.first);
      continue;
    }
    const parts = pairedParts(a, b);
    if (parts === undefined) {
      if (!isEqualLeaf(a, b)) return false;
    } else if (!visits.repeats(a, b)) {
      const [xs, ys] = parts;
      for (let i = xs.length - 1; i >= 0; i--) pending.push(xs[i] as Value, ys[i] as Value);
    }
  }
  return true;
}

function hasFieldsCompared({ type }: Struct): boolean {
  return type.isTransparent && !type.equality;
}

type PairedParts = readonly [readonly Value[], readonly Value[]];

/** For two containers of one kind and size, the parts of each that must match, in step. */
export function pairedParts(a: Value, b: Value): PairedParts | undefined {
  if (typeof a !== "object" || typeof b !== "object" || a === null || b === null) return undefined;
  if (isStruct(a)) {
    const matches = isStruct(b) && a.type === b.type && hasFieldsCompared(a);
    return matches ? [a.fields(), b.fields()] : undefined;
  }
  const areMutableTables = a instanceof MutableHash && b instanceof MutableHash;
  if (a.constructor !== b.constructor && !areMutableTables) return undefined;
  if (a instanceof Vector && a.items.length !== (b as Vector).items.length) return undefined;
  if (a instanceof Treelist && b instanceof Treelist) {
    if (a.isMutable !== b.isMutable || a.size !== b.size) return undefined;
  }
  if (a instanceof HashSet) return pairedParts(a.table, (b as HashSet).table);
  if (a instanceof HashTable) return pairedValues(a, b as HashTable);
  const parts = partsOf(a);
  return parts && [parts, partsOf(b) as readonly Value[]];
}

function pairedValues(a: HashTable, b: HashTable): PairedParts | undefined {
  if (a.rule !== b.rule || a.size !== b.size) return undefined;
  if (a instanceof MutableHash && a.weak !== (b as MutableHash).weak) return undefined;
  const entries = a.entries();
  const others = entries.map(([key]) => b.get(key));
  if (others.includes(undefined)) return undefined;
  return [entries.map(([, value]) => value), others as Value[]];
}

/** `equal?`, for values that have no `pairedParts`. */
function isEqualLeaf(a: Value, b: Value): boolean {
  if (a instanceof Str) return b instanceof Str && a.text === b.text;
  if (isStruct(a) && isStruct(b)) {
    if (!a.type.equality) return originalOf(a) === originalOf(b);
    return a.type.equality === b.type.equality && a.type.equality.areEqual(a, b);
  }
  if (a instanceof Picture) {
    return b instanceof Picture && translating("equal?", () => imageEqual(a.image, b.image));
  }
  if (a instanceof Path) return b instanceof Path && a.text === b.text;
  if (a instanceof Bytes && b instanceof Bytes) {
    return a.bytes.length === b.bytes.length && a.bytes.every((byte, i) => byte === b.bytes[i]);
  }
  if (a instanceof Regexp && b instanceof Regexp) {
    return a.source === b.source && a.syntax === b.syntax && a.isBytes === b.isBytes;
  }
  return isEqv(a, b);
}
