/** Taking an item or a tail out of a list by its position. */
import { refusing } from "../../values/contract.ts";
import { car, cdr, isList, isPair, lengthOf } from "../../values/list.ts";
import { failure, type RacketError } from "../../values/problem.ts";
import type { Value } from "../../values/value.ts";
import { ORDINAL_WORDS } from "../../values/wording.ts";
import { anything, list } from "../contracts.ts";
import { type Export, primitive } from "../declare.ts";
import { EVERYWHERE } from "../homes.ts";
import { natural } from "../numbers/contracts.ts";
import { finiteList, nonEmptyList, pair } from "./contracts.ts";
import { type AnyPair, pairsOf, tailAt } from "./spine.ts";

const LATER_ORDINALS = ORDINAL_WORDS.slice(1);
/** The teaching languages stop at `eighth`. */
const TEACHING_ORDINALS = LATER_ORDINALS.slice(0, -2);
const NEWER_ORDINALS = ["eleventh", "twelfth", "thirteenth", "fourteenth", "fifteenth"];

const teachingPair = refusing(
  pair,
  ({ who, given }) => failure`${who}: expects a non-empty list; given: ${given}`,
);

const index = refusing(
  natural,
  ({ who, given }) => failure`${who}: index ${given} is not an exact nonnegative integer`,
);

function itemAt(start: Value, position: number): Value | undefined {
  const tail = tailAt(start, position);
  return tail !== undefined && isPair(tail) ? car(tail) : undefined;
}

function ordinalEntry(name: string, position: number): Pick<Export, "name" | "doc" | "example"> {
  const example = [`(${name} (range 1 16 1))`, String(position + 1)] as const;
  return { name, doc: `The ${name} item of a list.`, example };
}

function teachingOrdinal(name: string, position: number): Export {
  return primitive({
    ...ordinalEntry(name, position),
    in: "bsl",
    params: [anything],
    run: (value) => {
      const item = itemAt(value, position);
      if (item !== undefined) return item;
      throw failure`${name}: expects a list with ${position + 1} or more items; given: ${value}`;
    },
  });
}

function racketOrdinal(name: string, position: number, yields?: true): Export {
  return primitive({
    ...ordinalEntry(name, position),
    in: "racket/list",
    yields,
    params: [list],
    run: (items) => {
      const item = itemAt(items, position);
      if (item !== undefined) return item;
      throw failure`${name}: list contains too few elements\n  list: ${items}`;
    },
  });
}

function pastTheEnd(who: string, start: Value, position: number): RacketError {
  const cause = isList(start) ? "too large for list" : "reaches a non-pair";
  return failure`${who}: index ${cause}\n  index: ${position}\n  in: ${start}`;
}

function lastPair(first: AnyPair): AnyPair {
  let last = first;
  for (const each of pairsOf(first)) last = each;
  return last;
}

export const selectingPrimitives = (): Export[] => [
  primitive({ ...ordinalEntry("first", 0), in: "bsl", params: [teachingPair], run: car }),
  primitive({ ...ordinalEntry("first", 0), in: "racket/list", params: [nonEmptyList], run: car }),
  ...TEACHING_ORDINALS.map((name, before) => teachingOrdinal(name, before + 1)),
  ...LATER_ORDINALS.map((name, before) => racketOrdinal(name, before + 1)),
  ...NEWER_ORDINALS.map((name, before) => racketOrdinal(name, before + 10, true)),
  primitive({
    name: "rest",
    in: "bsl",
    doc: "A list without its first item.",
    example: ["(rest (list 1 2))", "(cons 2 '())"],
    params: [teachingPair],
    run: cdr,
  }),
  primitive({
    name: "rest",
    in: "racket/list",
    doc: "A list without its first item.",
    example: ["(rest '(1 2))", "'(2)"],
    params: [nonEmptyList],
    run: cdr,
  }),
  primitive({
    name: "last",
    in: "racket/list",
    doc: "The last item of a list.",
    example: ["(last '(1 2 3))", "3"],
    params: [nonEmptyList],
    run: (items) => {
      let last = items;
      while (last.rest !== null) last = last.rest;
      return last.first;
    },
  }),
  primitive({
    name: "last-pair",
    in: "racket/list",
    doc: "The last pair in a chain of them.",
    example: ["(last-pair '(1 2 . 3))", "'(2 . 3)"],
    params: [pair],
    run: lastPair,
  }),
  primitive({
    name: "length",
    in: EVERYWHERE,
    doc: "The number of items in a list.",
    example: ['(length (list "a" "b"))', "2"],
    params: [finiteList],
    run: lengthOf,
  }),
  primitive({
    name: "list-ref",
    in: EVERYWHERE,
    doc: "The item at a position in a list, counting from 0.",
    example: ['(list-ref (list "a" "b") 1)', '"b"'],
    params: [anything, index],
    run: (start, position) => {
      const item = itemAt(start, position);
      if (item === undefined) throw pastTheEnd("list-ref", start, position);
      return item;
    },
  }),
  primitive({
    name: "list-tail",
    in: "racket/base",
    doc: "What is left of a list after so many items.",
    example: ["(list-tail '(a b c) 2)", "'(c)"],
    params: [anything, index],
    run: (start, position) => {
      const tail = tailAt(start, position);
      if (tail === undefined) throw pastTheEnd("list-tail", start, position);
      return tail;
    },
  }),
];
