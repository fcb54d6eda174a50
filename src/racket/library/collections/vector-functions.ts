/** The primitives of racket/vector that call a function on each item. */

import type { Machine, Task } from "../../runtime/machine.ts";
import { blaming, contract, positional } from "../../values/contract.ts";
import { failure } from "../../values/problem.ts";
import type { Procedure } from "../../values/procedure.ts";
import { isSuspended } from "../../values/procedure.ts";
import { type Value, Vector, VOID } from "../../values/value.ts";
import { binary, procedure, unary } from "../contracts.ts";
import { type Export, task } from "../declare.ts";
import { checkTakes } from "../functions/checks.ts";
import { mapItems } from "../functions/loops.ts";
import { extreme, measure, SORT_KEYWORDS, sortItems } from "../functions/sorting.ts";
import { checkRange } from "../indexes.ts";
import { exactNatural } from "../numbers/contracts.ts";
import { mutableVector, newVector, vector } from "./vectors.ts";

const nonEmptyVector = contract(
  "(and/c vector? (lambda (v) (positive? (vector-length v))))",
  (value): value is Vector => value instanceof Vector && value.items.length > 0,
);

/** What `f` gives for the items of `sources` at each index. They also go `into` an array, at once. */
function* mapVectors(
  machine: Machine,
  who: string,
  f: Procedure,
  sources: readonly [Vector, ...Vector[]],
  into: Value[] = [],
): Task<Value[]> {
  checkTakes(who, f, sources.length);
  const { length } = sources[0].items;
  if (sources.some(({ items }) => items.length !== length)) {
    throw failure`${who}: all vectors must have same size`;
  }
  for (let i = 0; i < length; i++) {
    const result =
      sources.length === 1
        ? machine.call1(f, sources[0].items[i] as Value)
        : machine.apply(
            f,
            sources.map(({ items }) => items[i] as Value),
          );
    into[i] = machine.single(isSuspended(result) ? yield result : result);
  }
  return into;
}

function filtering(name: string, keeps: boolean, printed: string): Export {
  return task({
    name,
    in: "racket/vector",
    doc: `The items of a vector that ${keeps ? "pass" : "fail"} the test.`,
    example: [`(${name} odd? #(1 2 3))`, printed],
    params: [unary, blaming("in-vector", vector)],
    *run(machine, test, { items }) {
      const answers = yield* mapItems(machine, test, items);
      const kept = items.filter((_, i) => (answers[i] !== false) === keeps);
      return newVector(machine, kept);
    },
  });
}

function extremeItem(name: string, amount: string, printed: string): Export {
  return task({
    name,
    in: "racket/vector",
    doc: `The first item of a vector for which the function gives the ${amount}.`,
    example: [`(${name} abs #(2 -3 -1))`, printed],
    params: [measure, nonEmptyVector],
    run: (machine, f, { items }) => extreme(machine, name, f, items),
  });
}

export const vectorFunctions = (): Export[] => [
  task({
    name: "vector-map",
    in: "racket/vector",
    doc: "The function's results for each item of a vector, or for the items of several in step.",
    example: ["(vector-map + #(1 2) #(10 20))", "'#(11 22)"],
    params: [positional(procedure), positional(vector)],
    rest: positional(vector),
    *run(machine, f, first, others) {
      return newVector(machine, yield* mapVectors(machine, "vector-map", f, [first, ...others]));
    },
  }),
  task({
    name: "vector-map!",
    in: "racket/vector",
    doc: "Like `vector-map`, but the results go into the first vector.",
    example: ["(vector-map! add1 (vector 1 2))", "'#(2 3)"],
    params: [positional(procedure), positional(mutableVector)],
    rest: positional(vector),
    mutates: true,
    *run(machine, f, target, others) {
      yield* mapVectors(machine, "vector-map!", f, [target, ...others], target.items);
      return target;
    },
  }),
  task({
    name: "vector-count",
    in: "racket/vector",
    doc: "The number of items in a vector that pass the test.",
    example: ["(vector-count odd? #(1 2 3))", "2"],
    params: [procedure, vector],
    rest: vector,
    *run(machine, test, first, others) {
      const answers = yield* mapVectors(machine, "vector-count", test, [first, ...others]);
      return answers.filter((answer) => answer !== false).length;
    },
  }),
  filtering("vector-filter", true, "'#(1 3)"),
  filtering("vector-filter-not", false, "'#(2)"),
  extremeItem("vector-argmin", "least", "-1"),
  extremeItem("vector-argmax", "most", "-3"),
  task({
    name: "vector-sort",
    in: "racket/vector",
    doc: "Like `sort`, for a vector or a range in it.",
    example: ["(vector-sort #(3 1 2) <)", "'#(1 2 3)"],
    params: [vector, binary],
    optional: [exactNatural, exactNatural],
    keywords: SORT_KEYWORDS,
    *run(machine, source, goesBefore, start, end, { key }) {
      const part = source.items.slice(...checkRange("vector-sort", source, start, end));
      return newVector(machine, yield* sortItems(machine, part, goesBefore, { key }));
    },
  }),
  task({
    name: "vector-sort!",
    in: "racket/vector",
    doc: "Like `vector-sort`, but it changes the vector.",
    example: ["(define v (vector 3 1 2)) (vector-sort! v <) v", "'#(1 2 3)"],
    params: [mutableVector, binary],
    optional: [exactNatural, exactNatural],
    keywords: SORT_KEYWORDS,
    mutates: true,
    *run(machine, target, goesBefore, start, end, { key }) {
      const [from, to] = checkRange("vector-sort!", target, start, end);
      const sorted = yield* sortItems(machine, target.items.slice(from, to), goesBefore, { key });
      for (const [i, item] of sorted.entries()) target.items[from + i] = item;
      return VOID;
    },
  }),
];
