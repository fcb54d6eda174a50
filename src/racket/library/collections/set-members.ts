/** The primitives on the members of one set. */
import { argumentError } from "../../values/contract.ts";
import { HashSet, ImmutableHash, type MutableHash } from "../../values/hash.ts";
import { type Value, VOID } from "../../values/value.ts";
import { anything, unary } from "../contracts.ts";
import { type Export, effect, primitive, task } from "../declare.ts";
import { mapItems } from "../functions/loops.ts";
import { newList } from "../lists/spine.ts";
import {
  type AnySet,
  adjoin,
  anySet,
  discard,
  has,
  immutableSet,
  membersOf,
  mutableSet,
  sizeOf,
} from "./set-values.ts";

function firstOf(who: string, set: AnySet): Value {
  const isTrie = set instanceof HashSet && set.table instanceof ImmutableHash;
  const first = isTrie ? (set.table as ImmutableHash).firstKey() : membersOf(set)[0];
  if (first === undefined) throw argumentError(who, "(and/c generic-set? (not/c set-empty?))", set);
  return first;
}

/** Racket lists what it finds in a hash set from last to first. */
function inListOrder(set: AnySet, found: Value[]): Value[] {
  return set instanceof HashSet ? found.reverse() : found;
}

/** A primitive that gives a changed set, and its twin that changes a mutable one. */
function changing(name: string, change: typeof adjoin, words: string, printed: string): Export[] {
  return [
    primitive({
      name,
      in: "racket/set",
      doc: `A set like the given one, ${words} the value.`,
      example: [`(${name} (set 1) 1)`, `(set${printed})`],
      params: [immutableSet, anything],
      run: change,
    }),
    primitive({
      name: `${name}!`,
      in: "racket/set",
      doc: `Like \`${name}\`, but it changes a mutable set.`,
      example: [`(define s (mutable-set 1)) (${name}! s 1) s`, `(mutable-set${printed})`],
      params: [mutableSet, anything],
      mutates: true,
      run: (set, value) => {
        change(set, value);
        return VOID;
      },
    }),
  ];
}

export const setMemberPrimitives = (): Export[] => [
  ...changing("set-add", adjoin, "with", " 1"),
  ...changing("set-remove", discard, "without", ""),
  primitive({
    name: "set-member?",
    in: "racket/set",
    doc: "Is the value in the set?",
    example: ["(set-member? (set 1 2) 2)", "#t"],
    params: [anySet, anything],
    run: has,
  }),
  primitive({
    name: "set-count",
    in: "racket/set",
    doc: "The number of members in a set.",
    example: ["(set-count (set 1 2 1))", "2"],
    params: [anySet],
    run: sizeOf,
  }),
  primitive({
    name: "set-empty?",
    in: "racket/set",
    doc: "Has the set no members?",
    example: ["(set-empty? (set))", "#t"],
    params: [anySet],
    run: (set) => (set instanceof HashSet ? set.table.size === 0 : set === null),
  }),
  primitive({
    name: "set-first",
    in: "racket/set",
    doc: "One of the members of a set.",
    example: ["(set-first (set 7))", "7"],
    params: [anySet],
    run: (set) => firstOf("set-first", set),
  }),
  primitive({
    name: "set-rest",
    in: "racket/set",
    doc: "A set without the member that `set-first` gives.",
    example: ["(set-rest (set 7))", "(set)"],
    params: [immutableSet],
    run: (set) => discard(set, firstOf("set-rest", set)),
  }),
  primitive({
    name: "set-clear!",
    in: "racket/set",
    doc: "Removes every member of a mutable set.",
    example: ["(define s (mutable-set 1)) (set-clear! s) s", "(mutable-set)"],
    params: [mutableSet],
    mutates: true,
    run: ({ table }) => {
      (table as MutableHash).clear();
      return VOID;
    },
  }),
  effect({
    name: "set->list",
    in: "racket/set",
    doc: "The members of a set, in no particular order.",
    example: ["(sort (set->list (set 2 1)) <)", "'(1 2)"],
    params: [anySet],
    run: (machine, set) => newList(machine, inListOrder(set, membersOf(set))),
  }),
  task({
    name: "set-map",
    in: "racket/set",
    doc: "The list of the function's results for each member of a set.",
    example: ["(set-map (set 1) add1)", "'(2)"],
    params: [anySet, unary],
    *run(machine, set, f) {
      return newList(machine, inListOrder(set, yield* mapItems(machine, f, membersOf(set))));
    },
  }),
  task({
    name: "set-for-each",
    in: "racket/set",
    doc: "Calls the function on each member of a set, for its effects alone.",
    example: ["(set-for-each (set 1) displayln)", "1"],
    params: [anySet, unary],
    *run(machine, set, f) {
      yield* mapItems(machine, f, membersOf(set));
      return VOID;
    },
  }),
];
