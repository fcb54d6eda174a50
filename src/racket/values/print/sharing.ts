/** Looks a value over before it is printed, for parts that occur twice or inside themselves. */

import { HashSet } from "../hashing/table.ts";
import { MutablePair } from "../mutable-pair.ts";
import { partsOf } from "../parts.ts";
import { Promised } from "../promise.ts";
import { PRINT_QUOTABLE } from "../property.ts";
import { isStruct, propertyOf } from "../struct.ts";
import { symbolNamed } from "../text.ts";
import { Treelist } from "../treelist.ts";
import { Picture, resultsOf, type Value } from "../value.ts";

/** What is known of one part of the value. */
export class Occurrence {
  /** Counts from 0 among the parts that occur again, in the order that they first do so. */
  repeatNumber: number | undefined = undefined;
  /** Whether it was met again inside itself. Every cycle has such a part. */
  closesCycle = false;
  isOpen = true;

  constructor(
    /** Counts from 0, in the order that parts are first met. */
    readonly number: number,
    readonly parent: Occurrence | undefined,
    /** Whether a quote mark before its written form would give an equal value. */
    public isQuotable: boolean,
  ) {}
}

export interface Survey {
  readonly parts: ReadonlyMap<Value, Occurrence>;
  readonly isCyclic: boolean;
}

/** Surveys the containers in `root`, and whatever else `counts`. */
export function survey(root: Value, counts?: (value: Value) => boolean): Survey {
  const parts = new Map<Value, Occurrence>();
  // A depth-first search. An `Occurrence` on the stack marks where all of that value's parts are
  // done.
  const pending: (Value | Occurrence)[] = [root];
  let parent: Occurrence | undefined;
  let repeats = 0;
  let isCyclic = false;
  for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
    if (typeof next !== "object" || next === null) continue;
    if (next instanceof Occurrence) {
      next.isOpen = false;
      parent = next.parent;
      if (parent && !next.isQuotable) parent.isQuotable = false;
      continue;
    }
    const earlier = parts.get(next);
    if (earlier) {
      earlier.repeatNumber ??= repeats++;
      if (earlier.isOpen) earlier.closesCycle = isCyclic = true;
      else if (parent && !earlier.isQuotable) parent.isQuotable = false;
      continue;
    }
    const inner =
      partsOf(next) ?? keptBy(next) ?? (isNeverQuoted(next) || counts?.(next) ? [] : undefined);
    if (inner === undefined) continue;
    parent = new Occurrence(parts.size, parent, !needsConstructor(next));
    parts.set(next, parent);
    pending.push(parent);
    for (let i = inner.length - 1; i >= 0; i--) pending.push(inner[i] as Value);
  }
  return { parts, isCyclic };
}

/** A forced promise shows its value, though `equal?` never looks at that. */
function keptBy(value: Value): readonly Value[] | undefined {
  return value instanceof Promised && value.kept !== undefined ? resultsOf(value.kept) : undefined;
}

function needsConstructor(value: Value): boolean {
  return (
    (isStruct(value) && !value.type.shape.prefab && !value.type.customWrite) ||
    value instanceof MutablePair ||
    value instanceof HashSet ||
    value instanceof Treelist ||
    isNeverQuoted(value)
  );
}

/** Must a list that holds `value` be printed with `list`, because `value` cannot be quoted? */
function isNeverQuoted(value: Value): boolean {
  return value instanceof Picture || propertyOf(value, PRINT_QUOTABLE) === symbolNamed("never");
}
