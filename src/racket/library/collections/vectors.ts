/** The vector primitives of Advanced Student and racket/base. */

import { pass } from "../../runtime/arguments.ts";
import type { Machine } from "../../runtime/machine.ts";
import { type Contract, contract, converted, positional } from "../../values/contract.ts";
import { itemsOf } from "../../values/list.ts";
import { isExactNatural } from "../../values/numbers/index.ts";
import { Halt } from "../../values/problem.ts";
import { isSuspended } from "../../values/procedure.ts";
import { type Value, Vector, VOID, valuesOf } from "../../values/value.ts";
import { anything } from "../contracts.ts";
import { type Export, effect, primitive, task } from "../declare.ts";
import { indexFunction } from "../functions/mapping.ts";
import { FROM_ASL } from "../homes.ts";
import { checkIndex, checkRange, checkRoom } from "../indexes.ts";
import { finiteList } from "../lists/contracts.ts";
import { newList } from "../lists/spine.ts";
import { exactNatural, natural } from "../numbers/contracts.ts";

const SLOT_BYTES = 8;
/** JavaScript keeps a longer array as a slow table, and may abort while it makes one. */
const MAX_LENGTH = 2 ** 25;

export const vector: Contract<Vector> = contract("vector?", (value) => value instanceof Vector);

export const mutableVector: Contract<Vector> = contract(
  "(and/c vector? (not/c immutable?))",
  (value): value is Vector => value instanceof Vector && value.mutable,
);

const index = positional(exactNatural);
const length = converted(contract("valid-vector-length?", isExactNatural), Number);

/** To be called before making a vector with `count` slots. */
export function reserveSlots(machine: Machine, count: number): void {
  machine.allocate(count * SLOT_BYTES);
  if (count > MAX_LENGTH) {
    throw new Halt("out-of-memory", `a vector can have at most ${MAX_LENGTH} items`);
  }
}

/** The vector of `slots`, charged to the run. */
export function newVector(machine: Machine, slots: Value[], mutable = true): Vector {
  reserveSlots(machine, slots.length);
  return new Vector(slots, mutable);
}

/** V8's own `fill` is quicker for each slot, but takes as long to start as this many do. */
const LONGEST_FILLED_BY_LOOP = 32;

function filled(count: number, fill: Value): Value[] {
  const slots = new Array<Value>(count);
  if (count > LONGEST_FILLED_BY_LOOP) return slots.fill(fill);
  for (let at = 0; at < count; at++) slots[at] = fill;
  return slots;
}

/** `key` as an index into `target`, or else the error of the vector primitive `who`. */
export function indexInto(who: string, target: Vector, key: Value): number {
  return checkIndex(who, target, pass(who, exactNatural, [key], 0) as number);
}

export const vectorPrimitives = (): Export[] => [
  primitive({
    name: "vector",
    in: FROM_ASL,
    doc: "The vector of the arguments.",
    example: ["(vector 1 (+ 1 1))", "(vector 1 2)"],
    params: [],
    rest: anything,
    run: (slots) => new Vector(slots),
  }),
  primitive({
    name: "vector-immutable",
    in: "racket/base",
    doc: "The vector of the arguments, which cannot be changed.",
    example: ["(vector-immutable 1 2)", "'#(1 2)"],
    params: [],
    rest: anything,
    run: (slots) => new Vector(slots, false),
  }),
  effect({
    name: "make-vector",
    in: FROM_ASL,
    doc: "A vector that has the same value, or 0, in each of so many slots.",
    example: ["(make-vector 2 'a)", "(vector 'a 'a)"],
    params: [length],
    optional: [anything],
    run: (machine, count, fill = 0) => {
      reserveSlots(machine, count);
      return new Vector(filled(count, fill));
    },
  }),
  task({
    name: "build-vector",
    in: FROM_ASL,
    doc: "The vector of the function's results for 0, 1 and so on, up to the count.",
    example: ["(build-vector 3 sqr)", "(vector 0 1 4)"],
    params: [natural, indexFunction],
    *run(machine, count, f) {
      reserveSlots(machine, count);
      const slots = new Array<Value>(count);
      for (let i = 0; i < count; i++) {
        const result = machine.call1(f, i);
        slots[i] = isSuspended(result) ? yield machine.holding(slots) : result;
      }
      return new Vector(slots);
    },
  }),
  primitive({
    name: "vector?",
    in: FROM_ASL,
    doc: "Is the value a vector?",
    example: ["(vector? (list 1))", "#false"],
    params: [anything],
    run: vector.accepts,
  }),
  primitive({
    name: "vector-length",
    in: FROM_ASL,
    doc: "The number of slots in a vector.",
    example: ["(vector-length (vector 'a 'b))", "2"],
    params: [vector],
    run: (source) => source.items.length,
  }),
  primitive({
    name: "vector-ref",
    in: FROM_ASL,
    doc: "The item at an index in a vector, counting from 0.",
    example: ["(vector-ref (vector 'a 'b) 1)", "'b"],
    params: [vector, index],
    run: (source, at) => source.items[checkIndex("vector-ref", source, at)] as Value,
  }),
  primitive({
    name: "vector-set!",
    in: FROM_ASL,
    doc: "Changes the item at an index in a vector.",
    example: ["(define v (vector 1 2)) (vector-set! v 0 5) v", "(vector 5 2)"],
    params: [mutableVector, index, anything],
    mutates: true,
    run: (target, at, value) => {
      target.items[checkIndex("vector-set!", target, at)] = value;
      return VOID;
    },
  }),
  effect({
    name: "vector->list",
    in: FROM_ASL,
    doc: "The items of a vector, as a list.",
    example: ["(vector->list (vector 1 2))", "(list 1 2)"],
    params: [vector],
    run: (machine, source) => newList(machine, source.items),
  }),
  effect({
    name: "list->vector",
    in: FROM_ASL,
    doc: "The items of a list, as a vector.",
    example: ["(list->vector (list 1 2))", "(vector 1 2)"],
    params: [converted(finiteList, itemsOf)],
    run: newVector,
  }),
  effect({
    name: "vector->immutable-vector",
    in: "racket/base",
    doc: "A vector with the same items, which cannot be changed.",
    example: ["(immutable? (vector->immutable-vector (vector 1)))", "#t"],
    params: [vector],
    run: (machine, source) =>
      source.mutable ? newVector(machine, source.items.slice(), false) : source,
  }),
  primitive({
    name: "vector->values",
    in: "racket/base",
    doc: "The items of a vector, or of a range in it, as results.",
    example: ["(vector->values #(1 2 3) 1)", "2\n3"],
    givesMultipleValues: true,
    params: [vector],
    optional: [exactNatural, exactNatural],
    run: (source, start, end) =>
      valuesOf(source.items.slice(...checkRange("vector->values", source, start, end))),
  }),
  primitive({
    name: "vector-fill!",
    in: "racket/base",
    doc: "Puts the value in every slot of a vector.",
    example: ["(define v (vector 1 2)) (vector-fill! v 0) v", "'#(0 0)"],
    params: [mutableVector, anything],
    mutates: true,
    run: (target, value) => {
      target.items.fill(value);
      return VOID;
    },
  }),
  primitive({
    name: "vector-copy!",
    in: "racket/base",
    doc: "Copies the items of the second vector, or of a range in it, into the first at an index.",
    example: ["(define v (vector 1 2 3)) (vector-copy! v 1 #(a b)) v", "'#(1 a b)"],
    params: [mutableVector, exactNatural, vector],
    optional: [exactNatural, exactNatural],
    mutates: true,
    run: (target, at, source, start, end) => {
      const copied = source.items.slice(...checkRange("vector-copy!", source, start, end));
      const offset = checkRoom("vector-copy!", target, at, copied.length);
      for (let i = 0; i < copied.length; i++) target.items[offset + i] = copied[i] as Value;
      return VOID;
    },
  }),
];
