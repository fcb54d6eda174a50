/** Sequences made of other sequences, or of functions. */
import type { Machine, Task } from "../../runtime/machine.ts";
import type { Entry } from "../../syntax/entry.ts";
import { isEq } from "../../values/equality.ts";
import { listFrom } from "../../values/list.ts";
import { Procedure, unpack } from "../../values/procedure.ts";
import { resultsOf, type Value } from "../../values/value.ts";
import { anything, procedure } from "../contracts.ts";
import { type Export, primitive } from "../declare.ts";
import { positiveInteger } from "../numbers/contracts.ts";
import {
  type Cursor,
  IndexCursor,
  inParallel,
  nextOf,
  Sequence,
  sequence,
  startOf,
  TaskCursor,
} from "./sequence.ts";

function chained(parts: readonly Value[], repeats: boolean): Cursor {
  let cursor = startOf(null);
  let started = 0;
  return new TaskCursor(function* (machine) {
    while (!(yield* nextOf(machine, cursor))) {
      if (started === parts.length && (!repeats || started === 0)) return undefined;
      cursor = startOf(parts[started++ % parts.length] as Value);
    }
    return cursor.current;
  });
}

/** The sequence of what `view` makes of each element's values. */
function viewed(source: Value, view: (values: readonly Value[]) => Value): Sequence {
  return new Sequence(() => {
    const cursor = startOf(source);
    return new TaskCursor(function* (machine) {
      return (yield* nextOf(machine, cursor)) ? view(resultsOf(cursor.current)) : undefined;
    });
  });
}

function stopping(source: Value, isLast: Procedure, keepsLast: boolean): Cursor {
  const cursor = startOf(source);
  let hasEnded = false;
  return new TaskCursor(function* (machine) {
    if (hasEnded || !(yield* nextOf(machine, cursor))) return undefined;
    hasEnded = machine.single(yield machine.apply(isLast, resultsOf(cursor.current))) !== false;
    return hasEnded && !keepsLast ? undefined : cursor.current;
  });
}

function slices(size: number, source: Value): Cursor {
  const cursor = startOf(source);
  return new TaskCursor(function* (machine) {
    const slice: Value[] = [];
    while (slice.length < size && (yield* nextOf(machine, cursor))) slice.push(cursor.current);
    return slice.length > 0 ? listFrom(slice) : undefined;
  });
}

function produced(producer: Procedure, stop: Value | undefined, args: readonly Value[]): Cursor {
  return new TaskCursor(function* (machine) {
    const value = yield machine.apply(producer, args);
    const hasEnded =
      stop instanceof Procedure
        ? machine.single(yield machine.apply(stop, resultsOf(value))) !== false
        : stop !== undefined && isEq(stop, value);
    return hasEnded ? undefined : value;
  });
}

/** Goes by the six values that `describe` gives: see `make-do-sequence`. */
function described(describe: Procedure): Cursor {
  let rules: readonly Value[] | undefined;
  let position: Value = false;
  let element: readonly Value[] = [];
  function* allows(
    machine: Machine,
    test: Value | undefined,
    args: readonly Value[],
  ): Task<boolean> {
    return !test || machine.single(yield machine.apply(test, args)) !== false;
  }
  return new TaskCursor(function* (machine) {
    const isFirst = rules === undefined;
    rules ??= unpack(yield machine.apply(describe, []), 6);
    const [elementAt, next, first, hasPosition, hasElement, goesOn] = rules;
    if (!isFirst && !(yield* allows(machine, goesOn, [position, ...element]))) return undefined;
    position = isFirst ? (first as Value) : yield machine.apply(next as Value, [position]);
    if (!(yield* allows(machine, hasPosition, [position]))) return undefined;
    const value = yield machine.apply(elementAt as Value, [position]);
    element = resultsOf(value);
    return (yield* allows(machine, hasElement, element)) ? value : undefined;
  });
}

function entry(name: string, doc: string, operands: string, printed: string): Entry {
  const program = `(for/list ([x (in-values*-sequence (${name} ${operands}))] [limit 3]) x)`;
  return { name, in: "racket/base", doc, example: [program, printed] };
}

export const sequenceCombinators = (): Export[] => [
  primitive({
    name: "sequence?",
    in: "racket/base",
    doc: "Whether a for loop can go through the value.",
    example: ['(sequence? "abc")', "#t"],
    params: [anything],
    run: sequence.accepts,
  }),
  primitive({
    ...entry("in-value", "The sequence of just one value.", "'a", "'(a)"),
    params: [anything],
    run: (value) => new Sequence(() => startOf(listFrom([value]))),
  }),
  primitive({
    ...entry("in-indexed", "Each element together with its index.", "'(a b)", "'((a 0) (b 1))"),
    params: [sequence],
    run: (source) =>
      new Sequence(() => inParallel([startOf(source), new IndexCursor((index) => index)])),
  }),
  primitive({
    ...entry("in-parallel", "The sequences' elements in step.", "2 '(a b)", "'((0 a) (1 b))"),
    params: [],
    rest: sequence,
    run: (parts) => new Sequence(() => inParallel(parts.map((part) => startOf(part)))),
  }),
  primitive({
    ...entry("in-sequences", "The elements of each sequence in turn.", "1 '(a)", "'(0 a)"),
    params: [],
    rest: sequence,
    run: (parts) => new Sequence(() => chained(parts, false)),
  }),
  primitive({
    ...entry("in-cycle", "Like in-sequences, over and over.", "'(a b)", "'(a b a)"),
    params: [],
    rest: sequence,
    run: (parts) => new Sequence(() => chained(parts, true)),
  }),
  primitive({
    ...entry("in-values-sequence", "The list of each element's values.", "2", "'((0) (1))"),
    params: [sequence],
    run: (source) => viewed(source, listFrom),
  }),
  primitive({
    ...entry(
      "in-values*-sequence",
      "Each element, as a list if it has several values.",
      "2",
      "'(0 1)",
    ),
    params: [sequence],
    run: (source) =>
      viewed(source, (values) => (values.length === 1 ? (values[0] as Value) : listFrom(values))),
  }),
  primitive({
    ...entry("stop-before", "The elements before one that a predicate holds of.", "9 odd?", "'(0)"),
    params: [sequence, procedure],
    run: (source, isLast) => new Sequence(() => stopping(source, isLast, false)),
  }),
  primitive({
    ...entry("stop-after", "The elements up to one that a predicate holds of.", "9 odd?", "'(0 1)"),
    params: [sequence, procedure],
    run: (source, isLast) => new Sequence(() => stopping(source, isLast, true)),
  }),
  primitive({
    ...entry("in-slice", "The elements in lists of so many.", "2 3", "'((0 1) (2))"),
    in: "racket/sequence",
    params: [positiveInteger, sequence],
    run: (size, source) => new Sequence(() => slices(size, source)),
  }),
  primitive({
    ...entry(
      "in-producer",
      "What a function gives, call after call, up to a stop value or predicate.",
      "(λ () 1) 0",
      "'(1 1 1)",
    ),
    params: [procedure],
    optional: [anything],
    rest: anything,
    run: (producer, stop, args) => new Sequence(() => produced(producer, stop, args)),
  }),
  primitive({
    ...entry(
      "make-do-sequence",
      "The sequence that a function describes: element, next and first position, and three tests.",
      "(λ () (values - add1 1 #f #f #f))",
      "'(-1 -2 -3)",
    ),
    params: [procedure],
    run: (describe) => new Sequence(() => described(describe)),
  }),
];
