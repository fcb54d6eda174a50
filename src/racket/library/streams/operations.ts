/** The functions of racket/stream that take a stream apart, or make one from others. */

import type { Machine, Task } from "../../runtime/machine.ts";
import { argumentError } from "../../values/contract.ts";
import { listFrom } from "../../values/list.ts";
import type { Result } from "../../values/procedure.ts";
import { propertyOf } from "../../values/struct.ts";
import type { Value, Vector } from "../../values/value.ts";
import { anything, procedure } from "../contracts.ts";
import { control, type Export, effect, primitive, task } from "../declare.ts";
import { Sequence, sequence, startOf } from "../loops/sequence.ts";
import { natural } from "../numbers/contracts.ts";
import {
  type AnyStream,
  forced,
  isStream,
  open,
  pairAt,
  STREAM,
  type StreamPair,
  stream,
  streamFrom,
} from "./stream.ts";
import { dropped, endedEarly, filtered, joined, mapped, separated, taken } from "./transforms.ts";

/** The code of `who`, which gives what `select` makes of a stream's first pair. */
function selector(
  who: string,
  select: (pair: StreamPair, machine: Machine) => Result,
): (machine: Machine, given: Value) => Result {
  return (machine, given) => {
    const { site } = machine;
    return machine.after(forced(machine, given), (front) => {
      const pair = isStream(front) && pairAt(front);
      machine.site = site;
      if (pair) return select(pair, machine);
      throw argumentError(who, "(and/c stream? (not/c stream-empty?))", given);
    });
  };
}

function* firstOf(machine: Machine, rest: Value, index: number): Task {
  const pair = yield* open(machine, rest as AnyStream);
  if (!pair) throw endedEarly("stream-ref", index);
  return yield pair.first.force(machine);
}

export const streamOperations = (): Export[] => [
  control({
    name: "stream-empty?",
    in: "racket/stream",
    doc: "Whether the stream has no elements.",
    example: ["(stream-empty? (stream 1))", "#f"],
    params: [stream],
    run: (machine, given) => machine.after(forced(machine, given), (front) => front === null),
  }),
  control({
    name: "stream-first",
    in: "racket/stream",
    doc: "The first element of a stream.",
    example: ["(stream-first (in-naturals))", "0"],
    params: [anything],
    run: selector("stream-first", ({ first }, machine) => first.force(machine)),
  }),
  control({
    name: "stream-rest",
    in: "racket/stream",
    doc: "A stream without its first element.",
    example: ["(stream-first (stream-rest (in-naturals)))", "1"],
    params: [anything],
    run(machine, given) {
      const methods = propertyOf(given, STREAM) as Vector | undefined;
      // For a structure with stream methods, give its own rest unwrapped, so that its fields can be
      // read.
      const select = (pair: StreamPair): Result =>
        methods ? machine.apply(methods.items[2] as Value, [given]) : pair.rest;
      return selector("stream-rest", select)(machine, given);
    },
  }),
  control({
    name: "stream-force",
    in: "racket/stream",
    doc: "The stream that a lazy one stands for.",
    example: ["(stream-force (stream-lazy '(1)))", "'(1)"],
    params: [stream],
    run: forced,
  }),
  task({
    name: "stream-length",
    in: "racket/stream",
    doc: "How many elements a stream has. It computes none of them.",
    example: ["(stream-length (stream 1 (/ 1 0)))", "2"],
    params: [stream],
    *run(machine, given) {
      let length = 0;
      for (let at = yield* open(machine, given); at; at = yield* open(machine, at.rest)) length++;
      return length;
    },
  }),
  control({
    name: "stream-ref",
    in: "racket/stream",
    doc: "The element of a stream at an index, counting from 0.",
    example: ["(stream-ref (in-naturals 10) 2)", "12"],
    params: [stream, natural],
    run: (machine, given, index) =>
      machine.after(dropped(machine, "stream-ref", index, 0, given), (rest) =>
        machine.perform(firstOf(machine, rest, index)),
      ),
  }),
  control({
    name: "stream-tail",
    in: "racket/stream",
    doc: "A stream without so many of its first elements.",
    example: ["(stream-first (stream-tail (in-naturals) 2))", "2"],
    params: [stream, natural],
    run: (machine, given, count) => dropped(machine, "stream-tail", count, 0, given),
  }),
  effect({
    name: "stream-take",
    in: "racket/stream",
    doc: "The stream of so many of a stream's first elements.",
    example: ["(stream->list (stream-take (in-naturals) 2))", "'(0 1)"],
    params: [stream, natural],
    run: (machine, given, count) => taken(machine, given, count),
  }),
  effect({
    name: "stream-append",
    in: "racket/stream",
    doc: "The elements of each of the streams in turn.",
    example: ["(stream->list (stream-append '(a) (in-range 2)))", "'(a 0 1)"],
    params: [],
    rest: stream,
    run: (machine, parts) => joined(machine, listFrom(parts)),
  }),
  effect({
    name: "stream-map",
    in: "racket/stream",
    doc: "The stream of what a function gives for each element of a stream.",
    example: ["(stream-ref (stream-map sqr (in-naturals)) 3)", "9"],
    params: [procedure, stream],
    run: mapped,
  }),
  effect({
    name: "stream-filter",
    in: "racket/stream",
    doc: "The stream of the elements of which a predicate holds.",
    example: ["(stream-ref (stream-filter odd? (in-naturals)) 3)", "7"],
    params: [procedure, stream],
    run: filtered,
  }),
  effect({
    name: "stream-add-between",
    in: "racket/stream",
    doc: "A stream with a value between each two of its elements.",
    example: ["(stream->list (stream-add-between '(1 2) 'and))", "'(1 and 2)"],
    params: [stream, anything],
    run: (machine, given, separator) => separated(machine, given, separator),
  }),
  primitive({
    name: "in-stream",
    in: "racket/stream",
    doc: "The sequence of a stream's elements.",
    example: ["(for/list ([n (in-stream (stream 1 2))]) n)", "'(1 2)"],
    params: [stream],
    run: (given) => new Sequence(() => startOf(given)),
  }),
  effect({
    name: "sequence->stream",
    in: "racket/base",
    doc: "The stream of a sequence's elements.",
    example: ['(stream-first (sequence->stream "abc"))', "#\\a"],
    params: [sequence],
    run: (machine, given) => (isStream(given) ? given : streamFrom(machine, startOf(given))),
  }),
];
