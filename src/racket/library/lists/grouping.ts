/** Sorting the items of a list into groups that have the same key. */

import type { Machine, Task } from "../../runtime/machine.ts";
import { positional } from "../../values/contract.ts";
import { BY_EQ, BY_EQUAL, BY_EQV, type KeyRule, MutableHash } from "../../values/hash.ts";
import { ListBuilder, lengthOf } from "../../values/list.ts";
import type { Result } from "../../values/procedure.ts";
import { isSuspended, Procedure } from "../../values/procedure.ts";
import { MultipleValues, type Value } from "../../values/value.ts";
import { anything, binary, items, list, procedure, unary } from "../contracts.ts";
import { type Export, task } from "../declare.ts";
import { oneToOne } from "./contracts.ts";
import { newList, PAIR_BYTES } from "./spine.ts";

const RULES: readonly (readonly [name: string, rule: KeyRule])[] = [
  ["equal?", BY_EQUAL],
  ["eqv?", BY_EQV],
  ["eq?", BY_EQ],
];

/** The rule that `same` compares by, if it is built in, so that a table can stand in for it. */
function ruleOf(same: Procedure | undefined): KeyRule | undefined {
  if (same === undefined) return BY_EQUAL;
  const { name, printsName } = same.signature;
  return printsName ? RULES.find(([builtIn]) => builtIn === name)?.[1] : undefined;
}

/** Numbers the groups from 0, in the order that their first items come. */
class Groups {
  private readonly keys: Value[] = [];
  private readonly numbers: MutableHash | undefined;

  constructor(
    private readonly machine: Machine,
    private readonly keyOf: Value | undefined,
    private readonly same: Procedure | undefined,
  ) {
    const rule = ruleOf(same);
    this.numbers = rule && new MutableHash(rule);
  }

  /** The number of the group that `item` belongs to, which may be a new one. */
  numberOf(item: Value): Result {
    const { machine, keyOf } = this;
    if (keyOf === undefined) return this.numberFor(item);
    const key = machine.singleOf(machine.apply(keyOf, [item]));
    return isSuspended(key) ? machine.later(this.numberFor.bind(this)) : this.numberFor(key);
  }

  private numberFor(key: Value): Result {
    const { machine, keys, numbers } = this;
    if (!numbers) return machine.perform(this.search(key));
    const known = numbers.get(key);
    if (known !== undefined) return known;
    numbers.set(key, keys.length);
    return keys.push(key) - 1;
  }

  private *search(key: Value): Task {
    const { machine, keys, same } = this;
    for (const [number, earlier] of keys.entries()) {
      if ((yield machine.call2(same as Procedure, key, earlier)) !== false) return number;
    }
    return keys.push(key) - 1;
  }
}

export const groupingPrimitives = (): Export[] => [
  task({
    name: "remove-duplicates",
    in: "racket/list",
    doc: "A list without the items that are the same as an earlier one.",
    example: ["(remove-duplicates '(1 2 -1 3) #:key abs)", "'(1 2 3)"],
    params: [items],
    optional: [procedure],
    keywords: { key: anything },
    *run(machine, all, same, { key = false }) {
      const groups = new Groups(machine, key === false ? undefined : key, same);
      const kept: Value[] = [];
      for (const item of all) {
        const number = groups.numberOf(item);
        if ((isSuspended(number) ? yield number : number) === kept.length) kept.push(item);
      }
      return newList(machine, kept);
    },
  }),
  task({
    name: "check-duplicates",
    in: "racket/list",
    doc: "The first item that is the same as an earlier one, or else the default, which is false.",
    example: ["(check-duplicates '(a b c b a))", "'b"],
    params: [items],
    optional: [positional(binary)],
    keywords: { key: oneToOne, default: anything },
    *run(machine, all, same, { key, default: otherwise = false }) {
      const groups = new Groups(machine, key, same);
      for (const [index, item] of all.entries()) {
        if (((yield groups.numberOf(item)) as number) < index) return item;
      }
      return otherwise instanceof Procedure ? yield machine.apply(otherwise, []) : otherwise;
    },
  }),
  task({
    name: "group-by",
    in: "racket/list",
    doc: "The items of a list, in one list for each result that the function gives.",
    example: ["(group-by odd? '(1 2 3 4))", "'((1 3) (2 4))"],
    params: [positional(oneToOne), positional(items)],
    optional: [positional(binary)],
    *run(machine, key, all, same) {
      const groups = new Groups(machine, key, same);
      const members: Value[][] = [];
      for (const item of all) {
        const found = groups.numberOf(item);
        const number = (isSuspended(found) ? yield found : found) as number;
        members[number] ??= [];
        members[number].push(item);
      }
      const lists = members.map((group) => newList(machine, group));
      return newList(machine, lists);
    },
  }),
  task({
    name: "partition",
    in: "racket/list",
    doc: "The items that pass the test, and the items that fail it.",
    example: ["(partition odd? '(1 2 3))", "'(1 3)\n'(2)"],
    givesMultipleValues: true,
    params: [positional(unary), positional(list)],
    *run(machine, test, all) {
      const passing = new ListBuilder();
      const failing = new ListBuilder();
      machine.allocate(lengthOf(all) * PAIR_BYTES);
      for (let at = all; at !== null; at = at.rest) {
        const result = machine.call1(test, at.first);
        const answer = isSuspended(result) ? yield result : result;
        (answer === false ? failing : passing).add(at.first);
      }
      return new MultipleValues([passing.finish(), failing.finish()]);
    },
  }),
];
