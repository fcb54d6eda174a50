/** What racket/set can do to a set, which is a `HashSet` or a list of distinct items. */
import type { Machine } from "../../runtime/machine.ts";
import { argumentError, type Contract, contract, refusing } from "../../values/contract.ts";
import { isEqual } from "../../values/equality.ts";
import {
  type HashEntry,
  HashSet,
  ImmutableHash,
  type KeyRule,
  MutableHash,
} from "../../values/hash.ts";
import { isList, itemsOf, type List, lengthOf, listFrom, Pair } from "../../values/list.ts";
import { failure } from "../../values/problem.ts";
import type { Value } from "../../values/value.ts";
import { ordinal } from "../../values/wording.ts";
import { newTable, type TableKind } from "./tables.ts";

export type AnySet = HashSet | List;

export function isAnySet(value: Value): value is AnySet {
  return value instanceof HashSet || isList(value);
}

export function isMutableSet(value: Value): value is HashSet {
  return value instanceof HashSet && value.table instanceof MutableHash;
}

/** racket/set words its errors in its own way. */
export const anySet: Contract<AnySet> = refusing(
  contract("generic-set?", isAnySet),
  ({ who, given, position }) =>
    position > 0
      ? argumentError(who, "generic-set?", given, position)
      : failure`${who}: contract violation:\n  expected: set?\n  given: ${given}\n  argument position: 1st`,
);

function setOfKind<T extends AnySet>(
  name: string,
  otherKind: string,
  accepts: (value: Value) => value is T,
): Contract<T> {
  return refusing(contract(name, accepts), (refusal) => {
    const { who, given, position } = refusal;
    if (!(given instanceof HashSet)) return anySet.refuse(refusal);
    return failure`${who}:\nexpected: ${name}\ngiven ${otherKind} set: ${given}\nargument position: ${ordinal(position + 1)}`;
  });
}

export const immutableSet: Contract<AnySet> = setOfKind(
  "(not/c (or/c set-mutable? set-weak?))",
  "mutable",
  (value): value is AnySet => isAnySet(value) && !isMutableSet(value),
);

export const mutableSet: Contract<HashSet> = setOfKind(
  "(or/c set-mutable? set-weak?)",
  "immutable",
  isMutableSet,
);

export function newSet(
  machine: Machine,
  kind: TableKind,
  rule: KeyRule,
  members: readonly Value[],
): HashSet {
  const entries = members.map((member): HashEntry => [member, true]);
  return new HashSet(newTable(machine, kind, rule, entries));
}

export function membersOf(set: AnySet): Value[] {
  return set instanceof HashSet ? set.table.keys() : itemsOf(set);
}

export function sizeOf(set: AnySet): number {
  return set instanceof HashSet ? set.table.size : lengthOf(set);
}

export function has(set: AnySet, value: Value): boolean {
  if (set instanceof HashSet) return set.table.get(value) !== undefined;
  return itemsOf(set).some((member) => isEqual(member, value));
}

/** The set with `value` in it. A mutable set is changed, and is the result. */
export function adjoin(set: AnySet, value: Value): AnySet {
  if (!(set instanceof HashSet)) return has(set, value) ? set : new Pair(value, set);
  if (set.table instanceof ImmutableHash) return new HashSet(set.table.with(value, true));
  (set.table as MutableHash).set(value, true);
  return set;
}

/** The set without `value`. A mutable set is changed, and is the result. */
export function discard(set: AnySet, value: Value): AnySet {
  if (!(set instanceof HashSet)) {
    return listFrom(itemsOf(set).filter((member) => !isEqual(member, value)));
  }
  if (set.table instanceof ImmutableHash) return new HashSet(set.table.without(value));
  (set.table as MutableHash).delete(value);
  return set;
}

/** Throws unless the two sets compare their members in the same way. */
export function checkCompatible(who: string, first: AnySet, other: AnySet): void {
  const ruleOf = (set: AnySet): KeyRule | false => set instanceof HashSet && set.table.rule;
  if (ruleOf(first) === ruleOf(other)) return;
  if (isList(first)) throw argumentError(who, "list?", other);
  throw failure`${who}: set arguments have incompatible equivalence predicates\n  first set: ${first}\n  incompatible set: ${other}`;
}
