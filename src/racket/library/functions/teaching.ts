/** The teaching languages' higher-order functions: Racket's loops, with stricter checks. */
import type { Machine } from "../../runtime/machine.ts";
import { argumentError, type Contract } from "../../values/contract.ts";
import { isList, itemsOf, type List } from "../../values/list.ts";
import { failure, RacketError, says } from "../../values/problem.ts";
import { arityError, Procedure } from "../../values/procedure.ts";
import { nameOf } from "../../values/text.ts";
import type { Value } from "../../values/value.ts";
import { ordinal } from "../../values/wording.ts";
import { anything, list, procedure } from "../contracts.ts";
import { control, type Export, task } from "../declare.ts";
import { startsAsList } from "../lists/contracts.ts";
import { newList } from "../lists/spine.ts";
import { objectName } from "./arity.ts";
import { checkFolding, checkMapping, takes } from "./checks.ts";
import { filter, foldl, foldr, map, type NotBoolean, quantify } from "./loops.ts";
import { sortItems } from "./sorting.ts";

/** These primitives check their own arguments, since each error depends on how many there are. */
const aFunction: Contract<Value> = { ...anything, name: procedure.name };
const aList: Contract<Value> = { ...anything, name: list.name };

const COUNTS = ["", "one argument", "two arguments", "three arguments"];

/** For `map`, `foldl` and `foldr`. The lists come after `before` other arguments. */
function checkMapLike(who: string, f: Value, lists: readonly Value[], before: number): void {
  if (lists.length === 0) {
    throw new RacketError(
      says`${who}: expects (at least) one list argument, given none`,
      "exn:fail",
    );
  }
  const count = lists.length + before - 1;
  if (!(f instanceof Procedure && takes(f, count))) {
    const amount = COUNTS[count] ?? `${count} arguments`;
    const named = objectName(f) || f;
    const given = typeof named === "symbol" ? nameOf(named) : named;
    throw failure`${who}: first argument must be a function that expects ${amount}, given ${given}`;
  }
  for (let i = 0; i < lists.length; i++) {
    const given = lists[i] as Value;
    if (isList(given)) continue;
    if (startsAsList(given))
      throw argumentError(who, "list?", given, before > 1 ? before + i : undefined);
    throw failure`${who}: ${ordinal(before + i + 1)} argument must be a list, given ${given}`;
  }
}

function checkedTest(who: string, place: string, f: Value, count: number): Procedure {
  if (f instanceof Procedure && takes(f, count)) return f;
  const amount = count === 1 ? "one argument" : `${count} arguments`;
  throw failure`${who}: ${place} argument must be a function that accepts ${amount}, given ${f}`;
}

function notAList(who: string, place: string, given: Value): RacketError {
  if (startsAsList(given)) return argumentError(who, "list?", given);
  return failure`${who}: expected a list for the ${place} argument, given ${given}`;
}

/** The lists after the test of `filter`, `andmap` or `ormap`. Racket does say "2th". */
function checkedLists(who: string, lists: readonly Value[]): readonly List[] {
  const wrong = lists.findIndex((each) => !isList(each));
  if (wrong !== -1) throw notAList(who, `${wrong + 2}th`, lists[wrong] as Value);
  return lists as readonly List[];
}

/** The error for an answer from `f`, the function given to `who`, that is no boolean. */
export function notBoolean(machine: Machine, who: string, f: Procedure): NotBoolean {
  // Remember this call's site now. By the time that `f` answers, the current site is inside `f`.
  const { site } = machine;
  return (answer) => {
    machine.site = site;
    const role = `the function given to ${who}`;
    const culprit = f.signature.name === undefined ? role : `${f.signature.name} (${role})`;
    const wording = says`${who}: expected a boolean from ${culprit}, but received ${answer}`;
    return new RacketError(wording, "exn:fail");
  };
}

function quantifier(name: string, usual: boolean, doc: string): Export {
  return control({
    name,
    in: "isl",
    doc,
    example: [`(${name} odd? (list 1 2))`, `#${!usual}`],
    params: [aFunction],
    rest: aList,
    run: (machine, given, others) => {
      const f = checkedTest(name, "first", given, others.length);
      if (others.length === 0) throw arityError({ name, arity: { min: 2, max: Infinity } }, 1);
      const lists = checkedLists(name, others);
      checkMapping(name, f, lists);
      return quantify(machine, usual, f, lists, notBoolean(machine, name, f));
    },
  });
}

function folding(name: string, fold: typeof foldl, order: string, printed: string): Export {
  return control({
    name,
    in: "isl",
    doc: `Combines each item, from ${order}, with the result so far, starting from a base.`,
    example: [`(${name} string-append "" (list "a" "b"))`, printed],
    params: [aFunction, anything],
    rest: aList,
    run: (machine, f, base, lists) => {
      checkMapLike(name, f, lists, 2);
      checkFolding(name, f as Procedure, lists as List[]);
      return fold(machine, f as Procedure, base, lists as List[]);
    },
  });
}

function sorting(name: string): Export {
  return task({
    name,
    in: "isl",
    doc: "The items of a list, in the order that the comparison gives.",
    example: [`(${name} (list 2 3 1) >)`, "(list 3 2 1)"],
    params: [aList, aFunction],
    *run(machine, items, given) {
      if (!isList(items)) throw notAList(name, "first", items);
      const f = checkedTest(name, "second", given, 2);
      const refuse = notBoolean(machine, name, f);
      return newList(machine, yield* sortItems(machine, itemsOf(items), f, { refuse }));
    },
  });
}

export const teachingFunctions = (): Export[] => [
  control({
    name: "map",
    in: "isl",
    doc: "The function's results for each item of a list, or for the items of several in step.",
    example: ["(map sqr (list 1 2 3))", "(list 1 4 9)"],
    params: [aFunction],
    rest: aList,
    run: (machine, f, lists) => {
      checkMapLike("map", f, lists, 1);
      checkMapping("map", f as Procedure, lists as List[]);
      return map(machine, f as Procedure, lists as List[]);
    },
  }),
  control({
    name: "filter",
    in: "isl",
    doc: "The items of a list that pass the test.",
    example: ["(filter odd? (list 1 2 3))", "(list 1 3)"],
    params: [aFunction],
    rest: aList,
    run: (machine, given, others) => {
      if (others.length !== 1) {
        const wording = says`filter: expected only 2 arguments, found ${others.length + 1}`;
        throw new RacketError(wording, "exn:fail");
      }
      const f = checkedTest("filter", "first", given, 1);
      const [items = null] = checkedLists("filter", others);
      return filter(machine, f, items, notBoolean(machine, "filter", f));
    },
  }),
  quantifier("andmap", true, "Does every item of the list pass the test?"),
  quantifier("ormap", false, "Does any item of the list pass the test?"),
  folding("foldl", foldl, "first to last", '"ba"'),
  folding("foldr", foldr, "last to first", '"ab"'),
  sorting("sort"),
  sorting("quicksort"),
];
