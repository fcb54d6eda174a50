/** Finding an item, a tail or an association in a list. */

import type { Machine, Task } from "../../runtime/machine.ts";
import { isEq, isEqual } from "../../values/equality.ts";
import { car, DottedPair, isList, type List, Pair } from "../../values/list.ts";
import { failure, type RacketError } from "../../values/problem.ts";
import type { Procedure, Result } from "../../values/procedure.ts";
import { isSuspended } from "../../values/procedure.ts";
import type { Value } from "../../values/value.ts";
import { anything, binary, procedureTaking, unary } from "../contracts.ts";
import { control, type Export, primitive, task } from "../declare.ts";
import { firstTail } from "../functions/loops.ts";
import { EVERYWHERE, FROM_ISL } from "../homes.ts";
import { listAfterItem } from "./contracts.ts";
import { IDENTITIES, passes, type Same, sameAs, type Test } from "./sameness.ts";
import { type AnyPair, pairsOf } from "./spine.ts";

function improper(who: string, given: Value): RacketError {
  const separator = /^mem(ber|q|v)$/.test(who) ? "\n  in:" : ":";
  return failure`${who}: not a proper list${separator} ${given}`;
}

/** The first tail of `start` whose first item is the same as `wanted`. */
function member(who: string, wanted: Value, start: Value, same: Same): AnyPair | false {
  if (!isList(start)) {
    for (const pair of pairsOf(start)) if (same(wanted, car(pair))) return pair;
    throw improper(who, start);
  }
  let at: List = start;
  // For a value that is not an object, `eq?`, `eqv?` and `equal?` are all just `===`.
  if (typeof wanted !== "object") while (at !== null && at.first !== wanted) at = at.rest;
  else while (at !== null && !same(wanted, at.first)) at = at.rest;
  return at ?? false;
}

/** The first tail of `start` whose first item passes `test`. */
function* findTail(who: string, start: Value, test: Test): Task<AnyPair | false> {
  for (const pair of pairsOf(start)) {
    let answer = test(car(pair));
    if (isSuspended(answer)) answer = yield answer;
    if (answer !== false) return pair;
  }
  if (!isList(start)) throw improper(who, start);
  return false;
}

function passingTail(machine: Machine, who: string, predicate: Procedure, start: Value): Result {
  if (!isList(start)) return machine.perform(findTail(who, start, passes(machine, predicate)));
  return machine.after(firstTail(machine, true, predicate, start), (tail) => tail ?? false);
}

function* findItem(who: string, start: Value, test: Test): Task {
  const tail = yield* findTail(who, start, test);
  return tail && car(tail);
}

function keyOf(who: string, entry: Value, entries: Value): Value {
  // V8 answers this from the shape, where `instanceof` would walk the prototypes of every entry.
  if (entry !== null && entry.constructor === DottedPair) return (entry as DottedPair).car;
  if (entry instanceof Pair) return entry.first;
  throw failure`${who}: non-pair found in list\n  non-pair: ${entry}\n  list: ${entries}`;
}

/** The first of `entries` whose key is the same as `key`. */
export function assoc(who: string, key: Value, entries: Value, same: Same): Value {
  if (!isList(entries)) {
    for (const pair of pairsOf(entries))
      if (same(key, keyOf(who, car(pair), entries))) return car(pair);
    throw improper(who, entries);
  }
  for (let at = entries; at !== null; at = at.rest) {
    const other = keyOf(who, at.first, entries);
    if (other === key || (typeof key === "object" && same(key, other))) return at.first;
  }
  return false;
}

function findEntry(who: string, entries: Value, test: Test): Task {
  return findItem(who, entries, (entry) => test(keyOf(who, entry, entries)));
}

function teachingMember(name: string, comparison: string, same: Same): Export {
  return primitive({
    name,
    in: "bsl",
    doc: `Is the value \`${comparison}\` to an item of the list?`,
    example: [`(${name} 'b (list 'a 'b))`, "#true"],
    params: [anything, listAfterItem],
    run: (wanted, items) => member(name.replace("?", ""), wanted, items, same) !== false,
  });
}

export const searchingPrimitives = (): Export[] => [
  ...["member", "member?"].map((name) => teachingMember(name, "equal?", isEqual)),
  ...["memq", "memq?"].map((name) => teachingMember(name, "eq?", isEq)),
  control({
    name: "member",
    in: "racket/base",
    doc: "The list from its first item that is `equal?` to the value, or false if none is.",
    example: ["(member 2 '(1 2 3))", "'(2 3)"],
    params: [anything, anything],
    optional: [procedureTaking(2, "(procedure-arity-includes/c 2)")],
    run: (machine, wanted, items, same) =>
      same
        ? machine.perform(findTail("member", items, sameAs(machine, wanted, same)))
        : member("member", wanted, items, isEqual),
  }),
  ...IDENTITIES.map(([letter, comparison, same]) =>
    primitive({
      name: `mem${letter}`,
      in: letter === "v" ? ["racket/base", "bsl"] : "racket/base",
      doc: `The list from its first item that is \`${comparison}\` to the value, or false if none is.`,
      example: [`(mem${letter} 'b '(a b c))`, "'(b c)"],
      params: [anything, anything],
      run: (wanted, items) => member(`mem${letter}`, wanted, items, same),
    }),
  ),
  control({
    name: "memf",
    in: FROM_ISL,
    doc: "The list from its first item that passes the test, or false if none does.",
    example: ["(memf even? (list 1 2 3))", "(list 2 3)"],
    params: [procedureTaking(1, "(any/c . -> any/c)"), anything],
    run: (machine, predicate, items) => passingTail(machine, "memf", predicate, items),
  }),
  control({
    name: "findf",
    in: "racket/base",
    doc: "The first item that passes the test, or false if none does.",
    example: ["(findf even? '(1 2 4))", "2"],
    params: [unary, anything],
    run: (machine, predicate, items) =>
      machine.after(
        passingTail(machine, "findf", predicate, items),
        (tail) => tail && car(tail as AnyPair),
      ),
  }),
  control({
    name: "assoc",
    in: EVERYWHERE,
    doc: "The first item whose own first item is `equal?` to the key, or false if there is none.",
    example: ['(second (assoc "b" (list (list "a" 1) (list "b" 2))))', "2"],
    params: [anything, anything],
    optional: [binary],
    run: (machine, key, entries, same) =>
      same
        ? machine.perform(findEntry("assoc", entries, sameAs(machine, key, same)))
        : assoc("assoc", key, entries, isEqual),
  }),
  ...IDENTITIES.map(([letter, comparison, same]) =>
    primitive({
      name: `ass${letter}`,
      in: letter === "q" ? ["racket/base", "bsl"] : "racket/base",
      doc: `Like \`assoc\`, comparing keys with \`${comparison}\`.`,
      example: [`(ass${letter} 'b '((a 1) (b 2)))`, "'(b 2)"],
      params: [anything, anything],
      run: (key, entries) => assoc(`ass${letter}`, key, entries, same),
    }),
  ),
  task({
    name: "assf",
    in: "racket/base",
    doc: "The first item whose own first item passes the test, or false if there is none.",
    example: ["(assf even? '((1 . a) (2 . b)))", "'(2 . b)"],
    params: [unary, anything],
    run: (machine, predicate, entries) => findEntry("assf", entries, passes(machine, predicate)),
  }),
];
