/** Racket's higher-order list functions, and those that the teaching languages take unchanged. */

import type { Machine } from "../../runtime/machine.ts";
import type { Entry } from "../../syntax/entry.ts";
import { blaming, positional } from "../../values/contract.ts";
import { itemsOf, type List } from "../../values/list.ts";
import type { Procedure, Result } from "../../values/procedure.ts";
import { anonymous, maskOf } from "../../values/procedure.ts";
import { anything, list, procedure, procedureTaking, unary } from "../contracts.ts";
import { control, type Export } from "../declare.ts";
import { FROM_ISL } from "../homes.ts";
import { append } from "../lists/joining.ts";
import { natural } from "../numbers/contracts.ts";
import { checkFolding, checkMapping, checkTakes } from "./checks.ts";
import { buildList, countPassing, filter, foldl, foldr, forEach, map, quantify } from "./loops.ts";

/** What `build-list` and `build-vector` call on each index. */
export const indexFunction = procedureTaking(1, "(exact-nonnegative-integer? . -> . any/c)");

type Loop = (machine: Machine, f: Procedure, lists: readonly List[]) => Result;

/** A primitive that takes a function and one or more lists. Its errors name `who`. */
function overLists(entry: Entry, loop: Loop, who = entry.name): Export {
  return control({
    ...entry,
    params: [blaming(who, procedure), blaming(who, list)],
    rest: blaming(who, list),
    run: (machine, f, first, others) => {
      // Without the checks, V8 can inline the whole loop.
      if (others.length === 0 && f.mask & maskOf(1)) return loop(machine, f, [first]);
      const lists = allLists(first, others);
      checkMapping(who, f, lists);
      return loop(machine, f, lists);
    },
  });
}

/** Spreading an array takes V8 a long time, even an empty one. */
function allLists(first: List, others: readonly List[]): List[] {
  return others.length === 0 ? [first] : [first, ...others];
}

/** Like `overLists`, for a function of racket/list, whose errors are worded differently. */
function overListsInLibrary(entry: Omit<Entry, "in">, loop: Loop): Export {
  return control({
    ...entry,
    in: "racket/list",
    params: [positional(procedure), positional(list)],
    rest: positional(list),
    run: (machine, f, first, others) => {
      const lists = allLists(first, others);
      checkTakes(entry.name, f, lists.length);
      checkMapping(entry.name, f, lists);
      return loop(machine, f, lists);
    },
  });
}

function folding(entry: Omit<Entry, "in">, fold: typeof foldl): Export {
  return control({
    ...entry,
    in: "racket/base",
    params: [positional(procedure), anything, positional(list)],
    rest: positional(list),
    run: (machine, f, base, first, others) => {
      const lists = allLists(first, others);
      checkFolding(entry.name, f, lists);
      return fold(machine, f, base, lists);
    },
  });
}

function appendMap(machine: Machine, f: Procedure, lists: readonly List[]): Result {
  return machine.after(map(machine, f, lists), (parts) => append(machine, itemsOf(parts as List)));
}

const IDENTITY = anonymous(1, (value) => value);

function filterMap(machine: Machine, f: Procedure, lists: readonly List[]): Result {
  return machine.after(map(machine, f, lists), (results) =>
    filter(machine, IDENTITY, results as List),
  );
}

export const mappingPrimitives = (): Export[] => [
  overLists(
    {
      name: "map",
      in: "racket/base",
      doc: "The function's results for each item of a list, or for the items of several in step.",
      example: ["(map + '(1 2) '(10 20))", "'(11 22)"],
    },
    map,
  ),
  overLists(
    {
      name: "for-each",
      in: ["racket/base", "isl+"],
      doc: "Calls the function as `map` does, for its effects alone.",
      example: ["(for-each displayln '(1 2))", "1\n2"],
    },
    forEach,
  ),
  overLists(
    {
      name: "andmap",
      in: "racket/base",
      doc: "False as soon as the function gives false for an item, or else its last result.",
      example: ["(andmap add1 '(1 2))", "3"],
    },
    (machine, f, lists) => quantify(machine, true, f, lists),
  ),
  overLists(
    {
      name: "ormap",
      in: "racket/base",
      doc: "The function's first result that is not false, or else false.",
      example: ['(ormap string->number \'("a" "2" "3"))', "2"],
    },
    (machine, f, lists) => quantify(machine, false, f, lists),
  ),
  overLists(
    {
      name: "append-map",
      in: "racket/list",
      doc: "Like `map`, with the results appended.",
      example: ["(append-map range '(2 3))", "'(0 1 0 1 2)"],
    },
    appendMap,
    "map",
  ),
  overListsInLibrary(
    {
      name: "filter-map",
      doc: "Like `map`, without the results that are false.",
      example: ['(filter-map string->number \'("1" "a" "2"))', "'(1 2)"],
    },
    filterMap,
  ),
  overListsInLibrary(
    {
      name: "count",
      doc: "The number of items that pass the test.",
      example: ["(count odd? '(1 2 3))", "2"],
    },
    countPassing,
  ),
  folding(
    {
      name: "foldl",
      doc: "Combines each item, from first to last, with the result so far, starting from a base.",
      example: ["(foldl cons '() '(1 2 3))", "'(3 2 1)"],
    },
    foldl,
  ),
  folding(
    {
      name: "foldr",
      doc: "Combines each item, from last to first, with the result so far, starting from a base.",
      example: ["(foldr cons 'end '(1 2))", "'(1 2 . end)"],
    },
    foldr,
  ),
  control({
    name: "filter",
    in: "racket/base",
    doc: "The items of a list that pass the test.",
    example: ["(filter odd? '(1 2 3))", "'(1 3)"],
    params: [unary, list],
    run: filter,
  }),
  control({
    name: "build-list",
    in: FROM_ISL,
    doc: "The function's results for 0, 1 and so on, up to the count.",
    example: ["(build-list 4 sqr)", "(list 0 1 4 9)"],
    params: [natural, indexFunction],
    run: buildList,
  }),
];
