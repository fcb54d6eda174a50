/** Lists made by joining or rearranging others. */
import type { Machine, Task } from "../../runtime/machine.ts";
import { positional } from "../../values/contract.ts";
import {
  car,
  cdr,
  consAll,
  isList,
  isPair,
  itemsOf,
  type List,
  ListBuilder,
  lengthOf,
  reversed,
} from "../../values/list.ts";
import { failure } from "../../values/problem.ts";
import { type Value, VOID } from "../../values/value.ts";
import { anything, items, list } from "../contracts.ts";
import { type Export, effect, task } from "../declare.ts";
import { EVERYWHERE } from "../homes.ts";
import { checkLastIsList, notAList } from "./contracts.ts";
import { newList, PAIR_BYTES } from "./spine.ts";

/** The items of all `lists` but the last, in front of the last, which may be any value. */
export function append(machine: Machine, lists: readonly Value[]): Value {
  const builder = new ListBuilder();
  for (let position = 0; position < lists.length - 1; position++) {
    const given = lists[position] as Value;
    if (!isList(given)) {
      // Racket appends from the right, so it blames the last argument that should have been a list.
      throw notAList("append", lists.slice(0, -1).findLast((each) => !isList(each)) as Value);
    }
    let count = 0;
    for (let at = given; at !== null; at = at.rest, count++) builder.add(at.first);
    machine.allocate(count * PAIR_BYTES);
  }
  const last = lists.at(-1) ?? null;
  return isList(last) ? builder.finish(last) : consAll(itemsOf(builder.finish()), last);
}

function teachingAppend(machine: Machine, lists: readonly Value[]): Value {
  checkLastIsList("append", lists);
  return append(machine, lists);
}

function reverse(machine: Machine, forwards: List): List {
  machine.allocate(lengthOf(forwards) * PAIR_BYTES);
  return reversed(forwards);
}

function* flatten(machine: Machine, tree: Value): Task {
  const leaves = new ListBuilder();
  const pending = [tree];
  for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
    // Shared branches or a cycle can make this endless, so it spends fuel as a student's loop does.
    if (--machine.fuel < 0) yield machine.later(() => VOID);
    if (isPair(next)) pending.push(cdr(next), car(next));
    else if (next !== null) leaves.add(next);
  }
  return leaves.finish();
}

interface Separators {
  readonly "before-first"?: Value;
  readonly "before-last"?: Value;
  readonly "after-last"?: Value;
  readonly "splice?"?: Value;
}

function addBetween(machine: Machine, all: Value[], between: Value, options: Separators): List {
  const splices = (options["splice?"] ?? false) !== false;
  const spread = (given: Value): Value[] => {
    if (!splices) return [given];
    if (isList(given)) return itemsOf(given);
    throw failure`add-between: list needed in splicing mode\n  given: ${given}`;
  };
  const atEnd = (keyword: "before-first" | "after-last"): Value[] => {
    const given = options[keyword] ?? null;
    if (given === null) return [];
    if (splices) return spread(given);
    throw failure`add-between: #:${keyword} can only be used in splicing mode\n  given: ${given}`;
  };
  const usual = spread(between);
  const final = options["before-last"] === undefined ? usual : spread(options["before-last"]);
  machine.allocate(all.length * usual.length * PAIR_BYTES);
  const middle = all.flatMap((item, i) =>
    i === 0 ? [item] : [...(i === all.length - 1 ? final : usual), item],
  );
  return newList(machine, [...atEnd("before-first"), ...middle, ...atEnd("after-last")]);
}

export const joiningPrimitives = (): Export[] => [
  effect({
    name: "append",
    in: "bsl",
    doc: "The items of two or more lists, in one list.",
    example: ["(append (list 1) (list 2))", "(cons 1 (cons 2 '()))"],
    params: [anything, anything],
    rest: anything,
    run: (machine, first, second, others) => teachingAppend(machine, [first, second, ...others]),
  }),
  effect({
    name: "append",
    in: "isl",
    doc: "The items of any number of lists, in one list.",
    example: ["(append (list 1) '() (list 2 3))", "(list 1 2 3)"],
    params: [],
    rest: anything,
    run: teachingAppend,
  }),
  effect({
    name: "append",
    in: "racket/base",
    doc: "The items of the lists, consed onto the last argument.",
    example: ["(append '(1) '(2) 3)", "'(1 2 . 3)"],
    params: [],
    rest: anything,
    run: append,
  }),
  effect({
    name: "append*",
    in: "racket/list",
    doc: "Like `append`, but the last argument is a list of further lists.",
    example: ["(append* '(1) '((2) (3 4)))", "'(1 2 3 4)"],
    params: [anything],
    rest: anything,
    run: (machine, first, others) => {
      const lists = [first, ...others];
      const last = lists.pop() as Value;
      if (!isList(last)) throw notAList("apply", last);
      return append(machine, lists.concat(itemsOf(last)));
    },
  }),
  effect({
    name: "reverse",
    in: EVERYWHERE,
    doc: "The items of a list, from last to first.",
    example: ["(reverse (list 1 2))", "(cons 2 (cons 1 '()))"],
    params: [list],
    run: reverse,
  }),
  task({
    name: "flatten",
    in: "racket/list",
    doc: "The leaves of a tree of pairs, in order, without its empty lists.",
    example: ["(flatten '(1 (2 () (3 . 4))))", "'(1 2 3 4)"],
    params: [anything],
    run: flatten,
  }),
  effect({
    name: "add-between",
    in: "racket/list",
    doc: "A list with a separator between each two of its items.",
    example: ["(add-between '(a b c) '+ #:before-last 'and)", "'(a + b and c)"],
    params: [positional(items), anything],
    keywords: {
      "before-first": anything,
      "before-last": anything,
      "after-last": anything,
      "splice?": anything,
    },
    run: addBetween,
  }),
];
