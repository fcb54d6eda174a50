/** Lists made from a count or a range of numbers. */
import type { Machine } from "../../runtime/machine.ts";
import { blaming, positional, refusing } from "../../values/contract.ts";
import { type List, ListBuilder, Pair } from "../../values/list.ts";
import { add, compare, type Real, signOf, toDouble } from "../../values/numbers/index.ts";
import { failure } from "../../values/problem.ts";
import { anything } from "../contracts.ts";
import { type Export, effect } from "../declare.ts";
import { natural, real } from "../numbers/contracts.ts";
import { PAIR_BYTES } from "./spine.ts";

const teachingBound = refusing(
  real,
  ({ who, given }) => failure`${who}: expected a real, but received ${given}`,
);

const bound = blaming("in-range", real);
const inclusiveBound = blaming("in-inclusive-range", real);

/** The test for a number that has not passed `end`, in the direction of `step`. */
export function boundedBy(end: Real, step: Real, includesEnd: boolean): (n: Real) => boolean {
  const direction = signOf(step) < 0 ? -1 : 1;
  return (n) => {
    const beyond = direction * compare(n, end);
    return includesEnd ? beyond <= 0 : beyond < 0;
  };
}

function range(machine: Machine, start: Real, end: Real, step: Real, includesEnd = false): List {
  const isInside = boundedBy(end, step, includesEnd);
  if (!isInside(start)) return null;
  const count = Math.abs((toDouble(end) - toDouble(start)) / toDouble(step));
  machine.allocate((count || 0) * PAIR_BYTES);
  const numbers = new ListBuilder();
  if (typeof start === "number" && typeof end === "number" && step === 1) {
    for (let n = start; n < end || (includesEnd && n === end); n++) numbers.add(n);
    return numbers.finish();
  }
  let made = 0;
  for (let n = start; isInside(n); n = add(n, step)) {
    numbers.add(n);
    // An inexact step may be too small to change `n`. Charging for extra items stops that endless
    // loop.
    if (!(++made <= count)) machine.allocate(PAIR_BYTES);
  }
  return numbers.finish();
}

export const countingPrimitives = (): Export[] => [
  effect({
    name: "make-list",
    in: ["bsl", "racket/list"],
    doc: "A list of so many copies of a value.",
    example: ["(make-list 2 0)", "(cons 0 (cons 0 '()))"],
    params: [positional(natural), anything],
    run: (machine, count, item) => {
      machine.allocate(count * PAIR_BYTES);
      let copies: List = null;
      for (let made = 0; made < count; made++) copies = new Pair(item, copies);
      return copies;
    },
  }),
  effect({
    name: "range",
    in: "bsl",
    doc: "The numbers from a start up to an end, which is left out, going by a step.",
    example: ["(range 0 10 5)", "(cons 0 (cons 5 '()))"],
    params: [teachingBound, teachingBound, teachingBound],
    run: range,
  }),
  effect({
    name: "range",
    in: "racket/list",
    doc: "The numbers from a start, or 0, up to an end, which is left out, going by a step, or 1.",
    example: ["(range 4)", "'(0 1 2 3)"],
    params: [bound],
    optional: [bound, bound],
    run: (machine, first, end, step = 1) =>
      end === undefined ? range(machine, 0, first, 1) : range(machine, first, end, step),
  }),
  effect({
    name: "inclusive-range",
    in: "racket/list",
    doc: "Like `range`, but the end is not left out.",
    example: ["(inclusive-range 1 3)", "'(1 2 3)"],
    params: [inclusiveBound, inclusiveBound],
    optional: [inclusiveBound],
    run: (machine, start, end, step = 1) => range(machine, start, end, step, true),
  }),
];
