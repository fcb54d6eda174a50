/** Combining and comparing sets. */
import { HashSet, ImmutableHash } from "../../values/hash.ts";
import { listFrom } from "../../values/list.ts";
import { type Value, VOID } from "../../values/value.ts";
import { type Export, primitive } from "../declare.ts";
import {
  type AnySet,
  adjoin,
  anySet,
  checkCompatible,
  discard,
  has,
  immutableSet,
  isMutableSet,
  membersOf,
  mutableSet,
  sizeOf,
} from "./set-values.ts";

/** Like `adjoin` and `discard`, an operation changes its first set if that is mutable. */
type Operation = (a: AnySet, b: AnySet) => AnySet;

function isPersistent(set: AnySet): boolean {
  return set instanceof HashSet && set.table instanceof ImmutableHash;
}

function keeping(set: AnySet, isWanted: (member: Value) => boolean): AnySet {
  const members = membersOf(set);
  if (!(set instanceof HashSet)) return listFrom(members.filter(isWanted).reverse());
  return members.filter((member) => !isWanted(member)).reduce<AnySet>(discard, set);
}

// Each walks the smaller set where it can, so that a small change to a large set is quick.

const union: Operation = (a, b) =>
  isPersistent(a) && isPersistent(b) && sizeOf(a) < sizeOf(b)
    ? union(b, a)
    : membersOf(b).reduce<AnySet>(adjoin, a);

const intersection: Operation = (a, b) =>
  isPersistent(a) && !isMutableSet(b) && sizeOf(b) < sizeOf(a)
    ? intersection(b, a)
    : keeping(a, (member) => has(b, member));

const difference: Operation = (a, b) =>
  a instanceof HashSet && sizeOf(b) < sizeOf(a)
    ? membersOf(b).reduce<AnySet>(discard, a)
    : keeping(a, (member) => !has(b, member));

const symmetricDifference: Operation = (a, b) =>
  membersOf(b).reduce<AnySet>(
    (set, member) => (has(set, member) ? discard : adjoin)(set, member),
    a,
  );

/** A primitive that gives a new set, and its twin that changes a mutable one. */
function combining(name: string, operation: Operation, doc: string, members: string): Export[] {
  const combine = (who: string, first: AnySet, others: readonly AnySet[]): AnySet => {
    for (const other of others) checkCompatible(who, first, other);
    return others.reduce((a, b) => operation(a, b), first);
  };
  return [
    primitive({
      name,
      in: "racket/set",
      doc,
      example: [`(${name} (set 1 2) (set 2 3))`, `(set ${members})`],
      params: [immutableSet],
      rest: anySet,
      run: (first, others) => combine(name, first, others),
    }),
    primitive({
      name: `${name}!`,
      in: "racket/set",
      doc: `Like \`${name}\`, but it changes the first set.`,
      example: [
        `(define s (mutable-set 1 2)) (${name}! s (set 2 3)) s`,
        `(mutable-set ${members})`,
      ],
      params: [mutableSet],
      rest: anySet,
      mutates: true,
      run: (first, others) => {
        combine(`${name}!`, first, others);
        return VOID;
      },
    }),
  ];
}

function isSubset(a: AnySet, b: AnySet): boolean {
  return membersOf(a).every((member) => has(b, member));
}

function comparing(name: string, doc: string, printed: string, test: typeof isSubset): Export {
  return primitive({
    name,
    in: "racket/set",
    doc,
    example: [`(${name} (set 1 2) (set 2 1))`, printed],
    params: [anySet, anySet],
    run: (a, b) => {
      checkCompatible(name, a, b);
      return test(a, b);
    },
  });
}

export const setAlgebra = (): Export[] => [
  ...combining("set-union", union, "The members of any of the sets.", "1 2 3"),
  ...combining("set-intersect", intersection, "The members of all the sets.", "2"),
  ...combining("set-subtract", difference, "The members of the first set and of no other.", "1"),
  ...combining(
    "set-symmetric-difference",
    symmetricDifference,
    "The members of an odd number of the sets.",
    "1 3",
  ),
  comparing("subset?", "Is every member of the first set in the second?", "#t", isSubset),
  comparing(
    "proper-subset?",
    "Has the second set every member of the first, and more?",
    "#f",
    (a, b) => isSubset(a, b) && !isSubset(b, a),
  ),
  comparing(
    "set=?",
    "Have the two sets the same members?",
    "#t",
    (a, b) => isSubset(a, b) && isSubset(b, a),
  ),
];
