/** The forms that make streams. */
import type { Datum } from "../../syntax/datum.ts";
import { keywordIn } from "../../syntax/expression.ts";
import { form, formError, operandsOf } from "../../syntax/form.ts";
import { type Writer, writer } from "../../syntax/writer.ts";
import { argumentError } from "../../values/contract.ts";
import type { Primitive } from "../../values/primitive.ts";
import { failure } from "../../values/problem.ts";
import type { Value } from "../../values/value.ts";
import { anything, procedure } from "../contracts.ts";
import { constant, type Export, primitive } from "../declare.ts";
import { Delayed, EMPTY_STREAM, isStream, LazyStream, StreamPair } from "./stream.ts";

/** A primitive that makes a stream of a thunk. `blame` starts the error if it gives no stream. */
function deferring(blame: string): Primitive {
  const checked = (result: Value): Value => {
    if (isStream(result)) return result;
    throw failure`${blame} expression produced a non-stream\n  result: ${result}`;
  };
  return primitive({
    name: "stream-lazy",
    params: [procedure],
    run: (thunk) =>
      new LazyStream(new Delayed((machine) => machine.after(thunk.code(), checked), thunk)),
  });
}

const deferRest = deferring("stream-cons: rest");
const deferLast = deferring("stream*: delayed");
const deferAll = deferring("stream-lazy: delayed");

const lazyPair = primitive({
  name: "stream-cons",
  params: [procedure, anything],
  run(thunk, rest) {
    if (!isStream(rest)) throw argumentError("stream-cons", "stream?", rest);
    return new StreamPair(new Delayed(() => thunk.code(), thunk), rest);
  },
});

const EMPTY = constant({
  name: "empty-stream",
  in: "racket/stream",
  doc: "A stream with no elements.",
  example: ["(stream-empty? empty-stream)", "#t"],
  value: EMPTY_STREAM,
});

/** Code for a stream of `elements`, each computed when it is needed, and then of `rest`. */
export function writeStream(write: Writer, elements: readonly Datum[], rest?: Datum): Datum {
  return elements.reduceRight(
    (later, element) => write`(${lazyPair} (lambda () (#%expression ${element})) ${later})`,
    rest ?? write`${EMPTY}`,
  );
}

export const streamForms = (): Export[] => [
  EMPTY,
  form({
    name: "stream-cons",
    in: "racket/stream",
    doc: "A stream of a first element and a rest, each computed when needed unless it follows #:eager.",
    example: ["(define ones (stream-cons 1 ones)) (stream-ref ones 99)", "1"],
    rewrite(datum, scope) {
      const write = writer(scope, datum);
      const operands = operandsOf(datum);
      const takeOperand = (): [isEager: boolean, operand: Datum | undefined] =>
        keywordIn(operands[0]) === "eager"
          ? [true, operands.splice(0, 2)[1]]
          : [false, operands.shift()];
      const [isFirstEager, first] = takeOperand();
      const [isRestEager, rest] = takeOperand();
      if (!first || !rest || operands.length > 0) throw formError(datum, "bad syntax");
      const tail = isRestEager ? rest : write`(${deferRest} (lambda () (#%expression ${rest})))`;
      if (!isFirstEager) return writeStream(write, [first], tail);
      return write`(let ([value ${first}]) ${writeStream(write, [write`value`], tail)})`;
    },
  }),
  form({
    name: "stream",
    in: "racket/stream",
    doc: "A stream of the expressions' values, each computed when it is needed.",
    example: ["(stream-first (stream 1 (/ 1 0)))", "1"],
    rewrite: (datum, scope) => writeStream(writer(scope, datum), operandsOf(datum)),
  }),
  form({
    name: "stream*",
    in: "racket/stream",
    doc: "Like stream, but the last expression gives the rest of the stream.",
    example: ["(stream->list (stream* 1 2 (stream 3)))", "'(1 2 3)"],
    rewrite(datum, scope) {
      const write = writer(scope, datum);
      const elements = operandsOf(datum, 1);
      const rest = write`(${deferLast} (lambda () ${elements.splice(-1)}))`;
      return writeStream(write, elements, rest);
    },
  }),
  form({
    name: "stream-lazy",
    in: "racket/stream",
    doc: "The stream that an expression gives, which is computed when it is needed.",
    example: ["(stream? (stream-lazy (/ 1 0)))", "#t"],
    rewrite: (datum, scope) =>
      writer(scope, datum)`(${deferAll} (lambda () ${operandsOf(datum, 1, 1)}))`,
  }),
  primitive({
    name: "stream?",
    in: "racket/stream",
    doc: "Whether the value is a stream, as every list and range is.",
    example: ["(stream? (in-range 3))", "#t"],
    params: [anything],
    run: isStream,
  }),
];
