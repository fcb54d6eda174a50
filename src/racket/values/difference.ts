/** Finds the first place where two values differ, so that a failed test can point at it. */

import { isEqual, type Judge, pairedParts } from "./equality.ts";
import { HashSet, HashTable } from "./hashing/table.ts";
import { isList, lengthOf, Pair } from "./list.ts";
import type { Voice, Wording } from "./problem.ts";
import { isStruct, type StructType } from "./struct.ts";
import { Treelist } from "./treelist.ts";
import { Box, type Value, Vector } from "./value.ts";
import { Visits } from "./visits.ts";
import { ORDINAL_WORDS, ordinal } from "./wording.ts";

export interface Difference {
  /** Such as "the y of the second item". Absent when the values differ as wholes. */
  readonly place: Wording | undefined;
  /** The part of each value at that place. */
  readonly first: Value;
  readonly second: Value;
  /** Set when the parts are lists that agree until the shorter one ends. */
  readonly lengths?: readonly [number, number];
}

/** Two parts to compare, and the way to them. */
interface Place {
  readonly a: Value;
  readonly b: Value;
  readonly parent?: Place;
  /** Which of the parent's parts they are. */
  readonly index: number;
  /** Set when `a` and `b` are what is left of the parent's lists, from `index` on. */
  readonly isRest?: boolean;
}

/** A longer way is shown by this many steps at each end. */
const STEPS_AT_EACH_END = 4;

/** Where `first` and `second` first differ, if they do. `judge` may be `within` a tolerance. */
export function firstDifference(
  first: Value,
  second: Value,
  judge?: Judge,
): Difference | undefined {
  const pending: Place[] = [{ a: first, b: second, index: 0 }];
  const visits = new Visits();
  for (let place = pending.pop(); place !== undefined; place = pending.pop()) {
    const { a, b } = place;
    const verdict = judge?.(a, b);
    if (verdict === false) return differenceAt(place);
    if (verdict || a === b) continue;
    if (a instanceof Pair && b instanceof Pair) {
      if (visits.repeats(a, b)) continue;
      const [parent, index] = place.isRest ? [place.parent, place.index] : [place, 0];
      pending.push({ a: a.rest, b: b.rest, parent, index: index + 1, isRest: true });
      pending.push({ a: a.first, b: b.first, parent, index });
      continue;
    }
    const parts = pairedParts(a, b);
    if (parts === undefined) {
      if (!isEqual(a, b)) return differenceAt(place);
    } else if (!visits.repeats(a, b)) {
      const [xs, ys] = parts;
      for (let index = xs.length - 1; index >= 0; index--) {
        pending.push({ a: xs[index] as Value, b: ys[index] as Value, parent: place, index });
      }
    }
  }
  return undefined;
}

function differenceAt(place: Place): Difference {
  const at = place.isRest ? (place.parent as Place) : place;
  const { a, b } = at;
  const lengths = isList(a) && isList(b) ? ([lengthOf(a), lengthOf(b)] as const) : undefined;
  return { place: at.parent && ((voice) => wayTo(at, voice)), first: a, second: b, lengths };
}

function wayTo(place: Place, voice: Voice): string {
  const steps: Place[] = [];
  for (let at = place; at.parent !== undefined; at = at.parent) steps.push(at);
  const say = (some: Place[]): string =>
    some.map(({ parent, index }) => partName((parent as Place).a, index, voice)).join(" of ");
  if (steps.length <= 3 * STEPS_AT_EACH_END) return say(steps);
  const [inner, outer] = [steps.slice(0, STEPS_AT_EACH_END), steps.slice(-STEPS_AT_EACH_END)];
  return `${say(inner)}, ${steps.length - 2 * STEPS_AT_EACH_END} more levels inside ${say(outer)}`;
}

function partName(container: Value, index: number, voice: Voice): string {
  if (container instanceof Pair) return `the ${ORDINAL_WORDS[index] ?? ordinal(index + 1)} item`;
  if (isStruct(container)) return `the ${fieldNames(container.type)[index]}`;
  if (container instanceof Vector || container instanceof Treelist)
    return `the item at index ${index}`;
  if (container instanceof Box) return "the content";
  if (container instanceof HashSet) return "a member";
  if (container instanceof HashTable) {
    return `the value for ${voice.brief(container.keys()[index] as Value)}`;
  }
  return index === 0 ? "the car" : "the cdr";
}

function fieldNames({ parent, shape }: StructType): readonly string[] {
  return parent ? [...fieldNames(parent), ...shape.fields] : shape.fields;
}
