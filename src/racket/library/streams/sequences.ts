/** The rest of racket/sequence. What it makes of a stream is a stream. */
import type { Machine, Task } from "../../runtime/machine.ts";
import { listFrom } from "../../values/list.ts";
import { failure, type RacketError } from "../../values/problem.ts";
import { exactly, generalProcedure, type Procedure } from "../../values/procedure.ts";
import { MultipleValues, resultsOf, type Value } from "../../values/value.ts";
import { anySet } from "../collections/set-values.ts";
import { anything, procedure } from "../contracts.ts";
import { constant, type Export, effect, task } from "../declare.ts";
import { nextOf, Sequence, sequence, startOf } from "../loops/sequence.ts";
import { natural } from "../numbers/contracts.ts";
import { type AnyStream, Delayed, isStream, LazyStream, open, streamFrom } from "./stream.ts";
import { dropped, endedEarly, filtered, joined, mapped, separated } from "./transforms.ts";

/** What `transform` makes of `sources`. Those that are no streams are read anew for each loop. */
function transformed(
  machine: Machine,
  sources: readonly Value[],
  transform: (...streams: AnyStream[]) => AnyStream,
): Value {
  if (sources.every(isStream)) return transform(...sources);
  return new Sequence(() =>
    startOf(transform(...sources.map((source) => streamFrom(machine, startOf(source))))),
  );
}

function thunkOf(machine: Machine, name: string, body: () => Task): Procedure {
  return generalProcedure({ name, arity: exactly(0) }, () => machine.perform(body()));
}

function noMoreValues(): RacketError {
  return failure`sequence has no more values`;
}

/** The list of the values of the first element, or #f, and a function that does so for the rest. */
function* generate(machine: Machine, source: AnyStream): Task {
  const pair = yield* open(machine, source);
  const next = thunkOf(machine, "next", () => {
    if (!pair) throw noMoreValues();
    return generate(machine, pair.rest);
  });
  const values = pair !== null && listFrom(resultsOf(yield pair.first.force(machine)));
  return new MultipleValues([values, next]);
}

export const sequenceOperations = (): Export[] => [
  effect({
    name: "set->stream",
    in: "racket/set",
    doc: "The stream of a set's members.",
    example: ["(stream-first (set->stream (set 1)))", "1"],
    params: [anySet],
    run: (machine, set) => streamFrom(machine, startOf(set)),
  }),
  constant({
    name: "empty-sequence",
    in: "racket/sequence",
    doc: "A sequence with no elements.",
    example: ["(sequence->list empty-sequence)", "'()"],
    value: new Sequence(() => startOf(null)),
  }),
  task({
    name: "sequence-length",
    in: "racket/sequence",
    doc: "How many elements a sequence has.",
    example: ['(sequence-length "abc")', "3"],
    params: [sequence],
    *run(machine, given) {
      let length = 0;
      for (const cursor = startOf(given); yield* nextOf(machine, cursor); ) length++;
      return length;
    },
  }),
  task({
    name: "sequence-ref",
    in: "racket/sequence",
    doc: "The element of a sequence at an index, counting from 0.",
    example: ['(sequence-ref "abc" 1)', "#\\b"],
    params: [sequence, natural],
    *run(machine, given, index) {
      const cursor = startOf(given);
      for (let at = 0; at <= index; at++) {
        if (!(yield* nextOf(machine, cursor))) throw endedEarly("sequence-ref", index);
      }
      return cursor.current;
    },
  }),
  task({
    name: "sequence-tail",
    in: "racket/sequence",
    doc: "A sequence without so many of its first elements.",
    example: ["(sequence->list (sequence-tail #(1 2 3) 2))", "'(3)"],
    params: [sequence, natural],
    *run(machine, given, count) {
      if (isStream(given)) return yield dropped(machine, "stream-tail", count, 0, given);
      return transformed(
        machine,
        [given],
        (source) =>
          new LazyStream(new Delayed(() => dropped(machine, "sequence-ref", count, 0, source))),
      );
    },
  }),
  effect({
    name: "sequence-append",
    in: "racket/sequence",
    doc: "The elements of each of the sequences in turn.",
    example: ["(sequence->list (sequence-append 2 #(a)))", "'(0 1 a)"],
    params: [],
    rest: sequence,
    run: (machine, parts) =>
      transformed(machine, parts, (...sources) => joined(machine, listFrom(sources))),
  }),
  effect({
    name: "sequence-map",
    in: "racket/sequence",
    doc: "The sequence of what a function gives for each element of a sequence.",
    example: ["(sequence->list (sequence-map add1 2))", "'(1 2)"],
    params: [procedure, sequence],
    run: (machine, f, given) =>
      transformed(machine, [given], (source) => mapped(machine, f, source)),
  }),
  effect({
    name: "sequence-filter",
    in: "racket/sequence",
    doc: "The sequence of the elements of which a predicate holds.",
    example: ["(sequence->list (sequence-filter odd? 4))", "'(1 3)"],
    params: [procedure, sequence],
    run: (machine, keeps, given) =>
      transformed(machine, [given], (source) => filtered(machine, keeps, source)),
  }),
  effect({
    name: "sequence-add-between",
    in: "racket/sequence",
    doc: "A sequence with a value between each two of its elements.",
    example: ["(sequence->list (sequence-add-between 2 'and))", "'(0 and 1)"],
    params: [sequence, anything],
    run: (machine, given, separator) =>
      transformed(machine, [given], (source) => separated(machine, source, separator)),
  }),
  effect({
    name: "sequence-generate",
    in: "racket/base",
    doc: "Two functions: one tells whether a sequence has more elements, and one takes the next.",
    example: ["(define-values (more? next) (sequence-generate '(a))) (next) (more?)", "'a\n#f"],
    givesMultipleValues: true,
    params: [sequence],
    run(machine, given) {
      let rest: AnyStream = streamFrom(machine, startOf(given));
      const hasMore = thunkOf(machine, "more?", function* () {
        return (yield* open(machine, rest)) !== null;
      });
      const next = thunkOf(machine, "next", function* () {
        const pair = yield* open(machine, rest);
        if (!pair) throw noMoreValues();
        rest = pair.rest;
        return yield pair.first.force(machine);
      });
      return new MultipleValues([hasMore, next]);
    },
  }),
  task({
    name: "sequence-generate*",
    in: "racket/base",
    doc: "A list of a sequence's first element, or #f, and a function that does the same for the rest.",
    example: ["(let-values ([(first next) (sequence-generate* '(a b))]) first)", "'(a)"],
    givesMultipleValues: true,
    params: [sequence],
    run: (machine, given) => generate(machine, streamFrom(machine, startOf(given))),
  }),
];
