/** Finding where items are in a list, and replacing the item at a position. */
import type { Machine, Task } from "../../runtime/machine.ts";
import { argumentError, positional } from "../../values/contract.ts";
import { isEqual } from "../../values/equality.ts";
import { type List, Pair } from "../../values/list.ts";
import type { Procedure } from "../../values/procedure.ts";
import { isSuspended } from "../../values/procedure.ts";
import type { Value } from "../../values/value.ts";
import { anything, list, procedureTaking } from "../contracts.ts";
import { type Export, task } from "../declare.ts";
import { natural } from "../numbers/contracts.ts";
import { oneToOne } from "./contracts.ts";
import { passes, type Test } from "./sameness.ts";
import { newList } from "./spine.ts";

const subject = positional(list);
const comparison = positional(procedureTaking(2, "(-> any/c any/c any/c)"));

/** The positions of the items that pass `test`, up to `wanted` of them. */
function* positionsOf(items: List, test: Test, wanted = Number.POSITIVE_INFINITY): Task<number[]> {
  const found: number[] = [];
  for (let at = items, index = 0; at !== null && found.length < wanted; at = at.rest, index++) {
    let answer = test(at.first);
    if (isSuspended(answer)) answer = yield answer;
    if (answer !== false) found.push(index);
  }
  return found;
}

function* firstPosition(items: List, test: Test): Task {
  const [first] = yield* positionsOf(items, test, 1);
  return first ?? false;
}

function* allPositions(machine: Machine, items: List, test: Test): Task {
  return newList(machine, yield* positionsOf(items, test));
}

/** Unlike `member`, these give a comparison the item first. */
function matches(machine: Machine, wanted: Value, same: Procedure | undefined): Test {
  return (item) => (same ? machine.call2(same, item, wanted) : isEqual(item, wanted));
}

function* replaceAt(machine: Machine, items: List, index: number, change: Test): Task {
  const before: Value[] = [];
  let at = items;
  for (; at !== null && before.length < index; at = at.rest) before.push(at.first);
  if (at === null) throw argumentError("car", "pair?", at);
  return newList(machine, before, new Pair(yield change(at.first), at.rest));
}

export const positionPrimitives = (): Export[] => [
  task({
    name: "index-of",
    in: "racket/list",
    doc: "The position of the first item that is `equal?` to the value, or false if none is.",
    example: ["(index-of '(a b c) 'c)", "2"],
    params: [subject, anything],
    optional: [comparison],
    run: (machine, items, wanted, same) => firstPosition(items, matches(machine, wanted, same)),
  }),
  task({
    name: "indexes-of",
    in: "racket/list",
    doc: "The positions of all the items that are `equal?` to the value.",
    example: ["(indexes-of '(a b a) 'a)", "'(0 2)"],
    params: [subject, anything],
    optional: [comparison],
    run: (machine, items, wanted, same) =>
      allPositions(machine, items, matches(machine, wanted, same)),
  }),
  task({
    name: "index-where",
    in: "racket/list",
    doc: "The position of the first item that passes the test, or false if none does.",
    example: ["(index-where '(1 2 4) even?)", "1"],
    params: [subject, positional(oneToOne)],
    run: (machine, items, predicate) => firstPosition(items, passes(machine, predicate)),
  }),
  task({
    name: "indexes-where",
    in: "racket/list",
    doc: "The positions of all the items that pass the test.",
    example: ["(indexes-where '(1 2 4) even?)", "'(1 2)"],
    params: [subject, positional(oneToOne)],
    run: (machine, items, predicate) => allPositions(machine, items, passes(machine, predicate)),
  }),
  task({
    name: "list-set",
    in: "racket/list",
    doc: "A list with the value in place of the item at a position.",
    example: ["(list-set '(a b c) 1 'z)", "'(a z c)"],
    params: [subject, positional(natural), anything],
    run: (machine, items, index, value) => replaceAt(machine, items, index, () => value),
  }),
  task({
    name: "list-update",
    in: "racket/list",
    doc: "A list with the function applied to the item at a position.",
    example: ["(list-update '(1 2 3) 1 -)", "'(1 -2 3)"],
    params: [subject, positional(natural), positional(oneToOne)],
    run: (machine, items, index, change) =>
      replaceAt(machine, items, index, (item) => machine.call1(change, item)),
  }),
];
