/** Lists without some of their items. */

import type { Machine, Task } from "../../runtime/machine.ts";
import { argumentError, positional } from "../../values/contract.ts";
import { isEqual } from "../../values/equality.ts";
import { isList, type List, ListBuilder, type Pair } from "../../values/list.ts";
import { isSuspended } from "../../values/procedure.ts";
import type { Value } from "../../values/value.ts";
import { anything, binary, items, list, unary } from "../contracts.ts";
import { control, type Export, effect, task } from "../declare.ts";
import { filterNot } from "../functions/loops.ts";
import { listAfterItem, oneToOne } from "./contracts.ts";
import type { Same } from "./sameness.ts";
import { IDENTITIES, passes, sameAs, type Test } from "./sameness.ts";
import { newList, PAIR_BYTES } from "./spine.ts";

function* withoutFirst(machine: Machine, all: List, isUnwanted: Test): Task {
  const before: Value[] = [];
  for (let at = all; at !== null; at = at.rest) {
    let answer = isUnwanted(at.first);
    if (isSuspended(answer)) answer = yield answer;
    if (answer !== false) return newList(machine, before, at.rest);
    before.push(at.first);
  }
  return all;
}

/** `all` without the items that pass any of `tests`. */
function* withoutAll(machine: Machine, all: List, tests: readonly Test[]): Task {
  const kept: Value[] = [];
  for (let at = all; at !== null; at = at.rest) {
    let isUnwanted = false;
    for (let i = 0; i < tests.length && !isUnwanted; i++) {
      const answer = (tests[i] as Test)(at.first);
      isUnwanted = (isSuspended(answer) ? yield answer : answer) !== false;
    }
    if (!isUnwanted) kept.push(at.first);
  }
  return newList(machine, kept);
}

/** Like `withoutFirst`, for a built-in comparison, which needs no task. */
function withoutSame(machine: Machine, all: List, unwanted: Value, same: Same): List {
  let found = all;
  let count = 0;
  for (; found !== null && !same(unwanted, found.first); found = found.rest) count++;
  if (found === null) return all;
  machine.allocate(count * PAIR_BYTES);
  const before = new ListBuilder();
  for (let at = all as Pair; at !== found; at = at.rest as Pair) before.add(at.first);
  return before.finish(found.rest);
}

function finite(who: string, given: Value): List {
  if (!isList(given)) throw argumentError(who, "list?", given);
  return given;
}

export const removingPrimitives = (): Export[] => [
  effect({
    name: "remove",
    in: "bsl",
    doc: "A list without its first item that is `equal?` to the value.",
    example: ["(remove 1 (list 1 1))", "(cons 1 '())"],
    params: [anything, listAfterItem],
    run: (machine, unwanted, all) => withoutSame(machine, finite("remove", all), unwanted, isEqual),
  }),
  task({
    name: "remove-all",
    in: "bsl",
    doc: "A list without any item that is `equal?` to the value.",
    example: ["(remove-all 1 (list 1 2 1))", "(cons 2 '())"],
    params: [anything, listAfterItem],
    run: (machine, unwanted, all) =>
      withoutAll(machine, finite("remove*", all), [(item) => isEqual(unwanted, item)]),
  }),
  control({
    name: "remove",
    in: "racket/base",
    doc: "A list without its first item that is `equal?` to the value, or the same by a given test.",
    example: ["(remove 2.0 '(1 2 2) =)", "'(1 2)"],
    params: [anything, list],
    optional: [binary],
    run: (machine, unwanted, all, same) =>
      same
        ? machine.perform(withoutFirst(machine, all, sameAs(machine, unwanted, same)))
        : withoutSame(machine, all, unwanted, isEqual),
  }),
  task({
    name: "remove*",
    in: "racket/base",
    doc: "The second list without any item that is in the first.",
    example: ["(remove* '(1 3) '(1 2 3 1))", "'(2)"],
    params: [items, list],
    optional: [binary],
    run: (machine, unwanted, all, same) => {
      const tests = unwanted.map((each) => sameAs(machine, each, same));
      return withoutAll(machine, all, tests);
    },
  }),
  ...IDENTITIES.flatMap(([letter, comparison, same]) => [
    effect({
      name: `rem${letter}`,
      in: "racket/base",
      doc: `Like \`remove\`, comparing with \`${comparison}\`.`,
      example: [`(rem${letter} 'a '(a b a))`, "'(b a)"],
      params: [anything, list],
      run: (machine, unwanted, all) => withoutSame(machine, all, unwanted, same),
    }),
    task({
      name: `rem${letter}*`,
      in: "racket/base",
      doc: `Like \`remove*\`, comparing with \`${comparison}\`.`,
      example: [`(rem${letter}* '(a) '(a b a))`, "'(b)"],
      params: [items, list],
      run: (machine, unwanted, all) =>
        withoutAll(machine, all, [(item) => unwanted.some((each) => same(each, item))]),
    }),
  ]),
  task({
    name: "remf",
    in: "racket/list",
    doc: "A list without its first item that passes the test.",
    example: ["(remf even? '(1 2 3 4))", "'(1 3 4)"],
    params: [positional(oneToOne), positional(list)],
    run: (machine, predicate, all) => withoutFirst(machine, all, passes(machine, predicate)),
  }),
  control({
    name: "remf*",
    in: "racket/list",
    doc: "A list without any item that passes the test.",
    example: ["(remf* even? '(1 2 3 4))", "'(1 3)"],
    params: [positional(oneToOne), positional(list)],
    run: filterNot,
  }),
  control({
    name: "filter-not",
    in: "racket/list",
    doc: "The items of a list that fail the test.",
    example: ["(filter-not even? '(1 2 3 4))", "'(1 3)"],
    params: [positional(unary), positional(list)],
    run: filterNot,
  }),
];
