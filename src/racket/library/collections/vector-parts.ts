/** The primitives of racket/vector that cut, join and search vectors. */
import type { Machine } from "../../runtime/machine.ts";
import { positional } from "../../values/contract.ts";
import { isEqual } from "../../values/equality.ts";
import { listFrom } from "../../values/list.ts";
import { failure } from "../../values/problem.ts";
import { type Value, Vector, VOID, valuesOf } from "../../values/value.ts";
import { anything, procedureTaking } from "../contracts.ts";
import { type Export, effect, primitive, task } from "../declare.ts";
import { checkRange } from "../indexes.ts";
import { IDENTITIES, type Same } from "../lists/sameness.ts";
import { exactNatural } from "../numbers/contracts.ts";
import { indexInto, mutableVector, newVector, reserveSlots, vector } from "./vectors.ts";

type Part = "front" | "back";

const EXAMPLE_PARTS: Readonly<Record<Part, string>> = { front: "'#(1)", back: "'#(2 3)" };

function cutter(name: string, ...parts: Part[]): Export {
  const fromRight = name.endsWith("-right");
  return effect({
    name,
    in: "racket/vector",
    doc: `The ${parts.join(" and the ")} of a vector that is cut so many items from its ${fromRight ? "end" : "start"}.`,
    example: [
      `(${name} #(1 2 3) ${fromRight ? 2 : 1})`,
      parts.map((part) => EXAMPLE_PARTS[part]).join("\n"),
    ],
    givesMultipleValues: parts.length > 1,
    params: [vector, exactNatural],
    run: (machine, source, count) => {
      const { items } = source;
      if (count > items.length) {
        throw failure`${name}: index is out of range\n  index: ${count}\n  valid range: [0, ${items.length}]\n  vector: ${source}`;
      }
      const at = fromRight ? items.length - Number(count) : Number(count);
      const pieces = parts.map((part) =>
        newVector(machine, part === "front" ? items.slice(0, at) : items.slice(at)),
      );
      return valuesOf(pieces);
    },
  });
}

function finder(name: string, comparison: string, same: Same): Export {
  return primitive({
    name,
    in: "racket/vector",
    doc: `The index of the first item that is \`${comparison}\` to the value, or false if none is.`,
    example: [`(${name} 'b #(a b))`, "1"],
    params: [anything, positional(vector)],
    run: (wanted, { items }) => {
      const index = items.findIndex((item) => same(wanted, item));
      return index !== -1 && index;
    },
  });
}

function appendVectors(machine: Machine, sources: readonly Vector[]): Vector {
  const total = sources.reduce((sum, { items }) => sum + items.length, 0);
  reserveSlots(machine, total);
  return new Vector(sources.flatMap(({ items }) => items));
}

function setEach(target: Vector, changes: readonly Value[]): Value {
  const who = "vector-set*!";
  if (changes.length % 2 === 1) {
    throw failure`${who}: expected an even number of association elements, but received an odd number: ${listFrom(changes)}`;
  }
  for (let i = 0; i < changes.length; i += 2) {
    target.items[indexInto("vector-set!", target, changes[i] as Value)] = changes[i + 1] as Value;
  }
  return VOID;
}

export const vectorPartPrimitives = (): Export[] => [
  primitive({
    name: "vector-empty?",
    in: "racket/vector",
    doc: "Has the vector no slots?",
    example: ["(vector-empty? #())", "#t"],
    params: [vector],
    run: ({ items }) => items.length === 0,
  }),
  effect({
    name: "vector-append",
    in: "racket/vector",
    doc: "The items of the vectors, in one new vector.",
    example: ["(vector-append #(1) #(2 3))", "'#(1 2 3)"],
    params: [],
    rest: vector,
    run: appendVectors,
  }),
  effect({
    name: "vector-copy",
    in: "racket/vector",
    doc: "A new vector with the items of the given one, or of a range in it.",
    example: ["(vector-copy #(1 2 3) 1)", "'#(2 3)"],
    params: [vector],
    optional: [exactNatural, exactNatural],
    run: (machine, source, start, end) =>
      newVector(machine, source.items.slice(...checkRange("vector-copy", source, start, end))),
  }),
  effect({
    name: "vector-set/copy",
    in: "racket/vector",
    yields: true,
    doc: "A new vector like the given one, with another item at an index.",
    example: ["(vector-set/copy #(1 2) 0 'a)", "'#(a 2)"],
    params: [vector, exactNatural, anything],
    run: (machine, source, index, item) =>
      newVector(machine, source.items.with(indexInto("vector-set/copy", source, index), item)),
  }),
  effect({
    name: "vector-extend",
    in: "racket/vector",
    yields: true,
    doc: "A new vector of the given length, with the items of the given one and then a filler, by default 0.",
    example: ["(vector-extend #(1) 3)", "'#(1 0 0)"],
    params: [vector, exactNatural],
    optional: [anything],
    run(machine, { items }, length, filler = 0) {
      if (length < items.length)
        throw failure`vector-extend: new length is shorter than existing length\n  new length: ${length}\n  existing length: ${items.length}`;
      reserveSlots(machine, Number(length));
      return new Vector(items.concat(new Array<Value>(Number(length) - items.length).fill(filler)));
    },
  }),
  primitive({
    name: "vector-set*!",
    in: "racket/vector",
    doc: "Changes several items of a vector, given each index followed by its value.",
    example: ["(define v (vector 1 2 3)) (vector-set*! v 0 'a 2 'c) v", "'#(a 2 c)"],
    params: [mutableVector],
    rest: anything,
    mutates: true,
    run: setEach,
  }),
  cutter("vector-take", "front"),
  cutter("vector-drop", "back"),
  cutter("vector-split-at", "front", "back"),
  cutter("vector-take-right", "back"),
  cutter("vector-drop-right", "front"),
  cutter("vector-split-at-right", "front", "back"),
  task({
    name: "vector-member",
    in: "racket/vector",
    doc: "The index of the first item that is the value, by `equal?` or a given comparison, or false.",
    example: ["(vector-member 'b #(a b))", "1"],
    params: [anything, positional(vector)],
    optional: [positional(procedureTaking(2, "(procedure-arity-includes/c 2)"))],
    *run(machine, wanted, { items }, same) {
      for (const [index, item] of items.entries()) {
        if (same ? (yield machine.call2(same, wanted, item)) !== false : isEqual(wanted, item))
          return index;
      }
      return false;
    },
  }),
  ...IDENTITIES.map(([letter, comparison, same]) =>
    finder(`vector-mem${letter}`, comparison, same),
  ),
];
