/** The `in-` functions that make a sequence of a collection's contents. */
import { argumentError, type Contract, contract, converted } from "../../values/contract.ts";
import type { HashEntry } from "../../values/hash.ts";
import { cons, type List } from "../../values/list.ts";
import { MutablePair } from "../../values/mutable-pair.ts";
import { failure } from "../../values/problem.ts";
import { charOf } from "../../values/text.ts";
import { MultipleValues, type Value } from "../../values/value.ts";
import { withArticle } from "../../values/wording.ts";
import { type Dict, dict, dictEntries } from "../collections/dict-values.ts";
import {
  type AnySet,
  anySet,
  immutableSet,
  membersOf,
  mutableSet,
} from "../collections/set-values.ts";
import { hash, immutableHash, mutableHash } from "../collections/tables.ts";
import { vector } from "../collections/vectors.ts";
import { items, list, string } from "../contracts.ts";
import { type Export, primitive } from "../declare.ts";
import { combinationsOf, permutationsOf } from "../lists/combinations.ts";
import { exactInteger, natural } from "../numbers/contracts.ts";
import { streamOf } from "../streams/stream.ts";
import { bytes } from "../text/contracts.ts";
import { cursorOverItems, IndexCursor, Sequence, startOf } from "./sequence.ts";

/** The index of each element of a slice, by its place in the slice. */
function sliceOf(
  who: string,
  length: number,
  [start, stop, step]: readonly [number, number, number],
): (place: number) => number | undefined {
  if (start > length || (start === length && start !== stop))
    throw failure`${who}: starting index is out of range\n  starting index: ${start}`;
  if (stop < -1 || stop > length)
    throw failure`${who}: stopping index is out of range\n  stopping index: ${stop}`;
  if (step === 0) throw argumentError(who, "(and/c exact-integer? (not/c zero?))", step);
  if (start < stop && step < 0)
    throw failure`${who}: starting index less than stopping index, but given a negative step`;
  if (start > stop && step > 0)
    throw failure`${who}: starting index more than stopping index, but given a positive step`;
  return (place) => (place < (stop - start) / step ? start + place * step : undefined);
}

function indexed<T>(
  noun: string,
  source: Contract<T>,
  [sample, printed]: readonly [string, string],
  size: (given: T) => number,
  elementAt: (given: T, index: number) => Value,
): Export {
  const name = `in-${noun}`;
  return primitive({
    name,
    in: "racket/base",
    doc: `The elements of a ${noun}, perhaps from a start to an end, by a step.`,
    example: [`(for/list ([x (${name} ${sample} 1)]) x)`, printed],
    params: [source],
    optional: [natural, endIndex, exactInteger],
    run(received, start = 0, stop = undefined, step = 1) {
      const given = received as T;
      const indexAt = sliceOf(name, size(given), [start, stop ?? size(given), Number(step)]);
      const elementIn = (place: number): Value | undefined => {
        const index = indexAt(place);
        return index === undefined ? undefined : elementAt(given, index);
      };
      return new Sequence(() => new IndexCursor(elementIn));
    },
  });
}

const endIndex = converted(
  contract("(or/c exact-integer? #f)", (v): v is Value => v === false || exactInteger.accepts(v)),
  (end) => (end === false ? undefined : Number(end)),
);

/** What a table's sequences make of each entry, and how that prints for the entry 1 to 2. */
const VIEWS: readonly (readonly [string, string, (entry: HashEntry) => Value, string])[] = [
  ["", "keys and values", (entry) => new MultipleValues(entry), "1\n2"],
  ["-keys", "keys", ([key]) => key, "1"],
  ["-values", "values", ([, value]) => value, "2"],
  ["-pairs", "pairs of a key and a value", ([key, value]) => cons(key, value), "'(1 . 2)"],
];

function tableViews<T extends Dict>(
  noun: string,
  home: string,
  source: Contract<T>,
  maker: string,
): Export[] {
  return VIEWS.map(([suffix, parts, view, printed]) =>
    primitive({
      name: `in-${noun}${suffix}`,
      in: home,
      doc: `The ${parts} of ${withArticle(noun.replace("-", " "))}.`,
      example: [`(sequence-ref (in-${noun}${suffix} (${maker} '((1 . 2)))) 0)`, printed],
      params: [source],
      run: (table) => new Sequence(() => cursorOverItems(dictEntries(table as Dict).map(view))),
    }),
  );
}

function setView(noun: string, source: Contract<AnySet>, maker: string): Export {
  return primitive({
    name: `in-${noun}`,
    in: "racket/set",
    doc: `The members of ${withArticle(noun.replace("-", " "))}.`,
    example: [`(for/list ([x (in-${noun} (${maker} 1))]) x)`, "'(1)"],
    params: [source],
    run: (set) => new Sequence(() => cursorOverItems(membersOf(set))),
  });
}

function generated(start: () => Iterator<List, undefined>): Sequence {
  return new Sequence(() => {
    const lists = start();
    return new IndexCursor(() => lists.next().value);
  });
}

const mutableList = contract("mlist?", (value) => value === null || value instanceof MutablePair);

export const collectionSequences = (): Export[] => [
  primitive({
    name: "in-list",
    in: "racket/base",
    doc: "The items of a list.",
    example: ["(for/sum ([n (in-list '(1 2))]) n)", "3"],
    params: [list],
    run: streamOf,
  }),
  primitive({
    name: "in-mlist",
    in: "racket/base",
    doc: "The items of a chain of mutable pairs.",
    example: ["(for/list ([n (in-mlist (mcons 1 '()))]) n)", "'(1)"],
    params: [mutableList],
    run: (given) => new Sequence(() => startOf(given)),
  }),
  indexed(
    "vector",
    vector,
    ["#(a b)", "'(b)"],
    (given) => given.items.length,
    (given, index) => given.items[index] as Value,
  ),
  indexed(
    "string",
    string,
    ['"ab"', "'(#\\b)"],
    (given) => given.length,
    (given, index) => charOf(given.characters[index] as string),
  ),
  indexed(
    "bytes",
    bytes,
    ['#"ab"', "'(98)"],
    (given) => given.length,
    (given, index) => given[index] as number,
  ),
  ...tableViews("hash", "racket/base", hash, "make-hash"),
  ...tableViews("mutable-hash", "racket/base", mutableHash, "make-hash"),
  ...tableViews("immutable-hash", "racket/base", immutableHash, "make-immutable-hash"),
  ...tableViews("dict", "racket/dict", dict, "values"),
  setView("set", anySet, "set"),
  setView("mutable-set", mutableSet, "mutable-set"),
  setView("immutable-set", immutableSet, "set"),
  primitive({
    name: "in-permutations",
    in: "racket/list",
    doc: "Every order of the items of a list, one at a time.",
    example: ["(for/first ([order (in-permutations '(a b))]) order)", "'(a b)"],
    params: [items],
    run: (all) => generated(() => permutationsOf(all)),
  }),
  primitive({
    name: "in-combinations",
    in: "racket/list",
    doc: "Every choice of items from a list, or of so many of them, one at a time.",
    example: ["(for/last ([choice (in-combinations '(a b c) 2)]) choice)", "'(b c)"],
    params: [items],
    optional: [natural],
    run: (all, size) => generated(() => combinationsOf(all, size)),
  }),
];
