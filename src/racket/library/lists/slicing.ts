/** Cutting a list in two: by a count or by a test, from either end. */

import type { Machine, Task } from "../../runtime/machine.ts";
import { argumentError, positional } from "../../values/contract.ts";
import {
  car,
  cdr,
  isList,
  type List,
  ListBuilder,
  lengthOf,
  type Pair,
} from "../../values/list.ts";
import type { Result } from "../../values/procedure.ts";
import { isSuspended, type Procedure } from "../../values/procedure.ts";
import { MultipleValues, type Value } from "../../values/value.ts";
import { counted } from "../../values/wording.ts";
import { anything, binary, list, procedure } from "../contracts.ts";
import { control, type Export, effect, task } from "../declare.ts";
import { firstTail } from "../functions/loops.ts";
import { natural } from "../numbers/contracts.ts";
import { sameAs } from "./sameness.ts";
import { type AnyPair, newList, PAIR_BYTES, pairsOf, tailAt } from "./spine.ts";

/** What a primitive gives of a list that is cut after `count` items. */
interface Part {
  readonly words: string;
  readonly of: (machine: Machine, whole: Value, count: number) => Value;
  /** What that prints for `'(1 2 4)`, cut after one item. */
  readonly printed: string;
}

function front(machine: Machine, whole: Value, count: number): List {
  machine.allocate(count * PAIR_BYTES);
  const items = new ListBuilder();
  for (let at = whole, left = count; left > 0; at = cdr(at as AnyPair), left--)
    items.add(car(at as AnyPair));
  return items.finish();
}

function back(_machine: Machine, whole: Value, count: number): Value {
  return tailAt(whole, count) as Value;
}

const FRONT: Part = { words: "The front", of: front, printed: "'(1)" };
const BACK: Part = { words: "The back", of: back, printed: "'(2 4)" };
const BOTH: Part = {
  words: "The front and the back",
  of: (...args) => new MultipleValues([front(...args), back(...args)]),
  printed: "'(1)\n'(2 4)",
};

function pairsIn(whole: Value): number {
  return isList(whole) ? lengthOf(whole) : [...pairsOf(whole)].length;
}

function byCount(name: string, part: Part): Export {
  const fromRight = name.endsWith("-right");
  return effect({
    name,
    in: "racket/list",
    doc: `${part.words} of a list that is cut so many items from its ${fromRight ? "end" : "start"}.`,
    example: [`(${name} '(1 2 4) ${fromRight ? 2 : 1})`, part.printed],
    givesMultipleValues: part === BOTH,
    params: [anything, positional(natural)],
    run: (machine, whole, count) => {
      if (tailAt(whole, count) === undefined) {
        const kind = isList(whole) ? "list" : "(possibly improper) list";
        const amount = counted(count, "element");
        throw argumentError(name, `a ${kind} with at least ${amount}`, whole);
      }
      return part.of(machine, whole, fromRight ? pairsIn(whole) - count : count);
    },
  });
}

/** How many of `pairs` in a row have a first item that passes the test. */
function* countPassing(machine: Machine, pairs: Iterable<AnyPair>, test: Procedure): Task<number> {
  let count = 0;
  for (const pair of pairs) {
    const result = machine.call1(test, car(pair));
    if ((isSuspended(result) ? yield result : result) === false) break;
    count++;
  }
  return count;
}

/** How many items of `whole` come before the cut that `test` makes. */
function cutOf(machine: Machine, whole: Value, test: Procedure, fromRight: boolean): Result {
  if (fromRight) {
    const pairs = [...pairsOf(whole)].reverse();
    const passing = machine.perform(countPassing(machine, pairs, test));
    return machine.after(passing, (count) => pairs.length - (count as number));
  }
  if (!isList(whole)) return machine.perform(countPassing(machine, pairsOf(whole), test));
  return machine.after(firstTail(machine, false, test, whole), (rest) => {
    let count = 0;
    for (let at = whole; at !== rest; at = (at as Pair).rest) count++;
    return count;
  });
}

function byTest(name: string, part: Part): Export {
  const fromRight = name.endsWith("-right");
  return control({
    name,
    in: "racket/list",
    doc: `${part.words} of a list that is cut ${fromRight ? "after the last" : "before the first"} item that fails the test.`,
    example: [`(${name} '(1 2 4) ${fromRight ? "even?" : "odd?"})`, part.printed],
    givesMultipleValues: part === BOTH,
    params: [anything, positional(procedure)],
    run: (machine, whole, test) =>
      machine.after(cutOf(machine, whole, test, fromRight), (count) =>
        part.of(machine, whole, count as number),
      ),
  });
}

/**
 * `finish` is given the items that two lists start with, and what is left of each. `results`
 * are what that prints for `'(a b)` and `'(a c)`.
 */
function byCommonPrefix(
  name: string,
  doc: string,
  results: readonly string[],
  finish: (prefix: List, left: List, right: List) => Value,
): Export {
  return task({
    name,
    in: "racket/list",
    doc,
    example: [`(${name} '(a b) '(a c))`, results.join("\n")],
    givesMultipleValues: results.length > 1,
    params: [positional(list), positional(list)],
    optional: [positional(binary)],
    *run(machine, first, second, same) {
      const prefix: Value[] = [];
      let left = first;
      let right = second;
      for (; left !== null && right !== null; left = left.rest, right = right.rest) {
        if ((yield sameAs(machine, left.first, same)(right.first)) === false) break;
        prefix.push(left.first);
      }
      return finish(newList(machine, prefix), left, right);
    },
  });
}

export const slicingPrimitives = (): Export[] => [
  byCount("take", FRONT),
  byCount("drop", BACK),
  byCount("split-at", BOTH),
  byCount("take-right", BACK),
  byCount("drop-right", FRONT),
  byCount("split-at-right", BOTH),
  byTest("takef", FRONT),
  byTest("dropf", BACK),
  byTest("splitf-at", BOTH),
  byTest("takef-right", BACK),
  byTest("dropf-right", FRONT),
  byTest("splitf-at-right", BOTH),
  byCommonPrefix(
    "list-prefix?",
    "Does the second list start with all the items of the first?",
    ["#f"],
    (_prefix, left) => left === null,
  ),
  byCommonPrefix(
    "take-common-prefix",
    "The items that both lists start with.",
    ["'(a)"],
    (prefix) => prefix,
  ),
  byCommonPrefix(
    "drop-common-prefix",
    "What is left of each list after the items that both start with.",
    ["'(b)", "'(c)"],
    (_prefix, left, right) => new MultipleValues([left, right]),
  ),
  byCommonPrefix(
    "split-common-prefix",
    "The items that both lists start with, and what is left of each.",
    ["'(a)", "'(b)", "'(c)"],
    (...parts) => new MultipleValues(parts),
  ),
];
