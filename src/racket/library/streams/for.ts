/** `for/stream`, whose loops go on only as far as the stream is looked into. */
import type { Machine, Task } from "../../runtime/machine.ts";
import type { Datum, ListDatum } from "../../syntax/datum.ts";
import { keywordIn } from "../../syntax/expression.ts";
import { form, itemsIn, operandsOf } from "../../syntax/form.ts";
import { type Writer, writer } from "../../syntax/writer.ts";
import { listFrom } from "../../values/list.ts";
import { unsupported } from "../../values/problem.ts";
import type { Procedure } from "../../values/procedure.ts";
import { VOID } from "../../values/value.ts";
import { anything, procedure } from "../contracts.ts";
import { type Export, effect } from "../declare.ts";
import { checkBody, clausesOf, type Guard, guardIn, nextGroup } from "../loops/clauses.ts";
import { inParallel, startOf } from "../loops/sequence.ts";
import { writeStream } from "./making.ts";
import {
  type AnyStream,
  Delayed,
  lazily,
  open,
  type Stream,
  StreamPair,
  stream,
  streamFrom,
} from "./stream.ts";
import { joined, mapped } from "./transforms.ts";

/** Its one element ends all the loops around it. */
const BREAK = new StreamPair(Delayed.of(VOID), null);

function upToBreak(machine: Machine, source: AnyStream): Stream {
  return lazily(() => watchingForBreak(machine, source), source);
}

function* watchingForBreak(machine: Machine, source: AnyStream): Task<AnyStream> {
  const pair = yield* open(machine, source);
  if (!pair || pair.first === BREAK.first) return null;
  return new StreamPair(pair.first, upToBreak(machine, pair.rest));
}

function* starting(machine: Machine, loops: Procedure): Task<AnyStream> {
  return upToBreak(machine, (yield machine.apply(loops, [])) as AnyStream);
}

const finish = effect({
  name: "for/stream",
  params: [procedure],
  run: (machine, loops) => lazily(() => starting(machine, loops), loops),
});

/** Joins the streams that `inner` gives for the elements of sequences that go in step. */
const eachElement = effect({
  name: "for/stream",
  params: [procedure],
  rest: anything,
  run(machine, inner, sequences) {
    const cursor = inParallel(sequences.map((each) => startOf(each, "for/stream")));
    return joined(machine, mapped(machine, inner, streamFrom(machine, cursor)));
  },
});

const thenBreak = effect({
  name: "for/stream",
  params: [stream],
  run: (machine, last) => joined(machine, listFrom([last, BREAK])),
});

function writeGuard(
  write: Writer,
  origin: ListDatum,
  { keyword, operand }: Guard,
  rest: Datum,
): Datum {
  switch (keyword) {
    case "when":
      return write`(if ${operand} ${rest} null)`;
    case "unless":
      return write`(if ${operand} null ${rest})`;
    case "do":
      return write`(let () ${itemsIn(origin, operand)} ${rest})`;
    case "break":
      return write`(if ${operand} ${write.quote(BREAK)} ${rest})`;
    case "final":
      return write`((if ${operand} ${thenBreak} values) ${rest})`;
    case "on-length-mismatch":
      throw unsupported(`#:${keyword} in a stream's loop`, operand.span);
  }
}

export const streamLoopForms = (): Export[] =>
  ["for/stream", "for*/stream"].map((name) =>
    form({
      name,
      in: "racket/stream",
      doc: `Like ${name.replace("stream", "list")}, but gives a stream, and so may be endless.`,
      example: [`(stream-ref (${name} ([i (in-naturals)]) (* i i)) 5)`, "25"],
      rewrite(origin, scope) {
        const write = writer(scope, origin);
        const [list, ...body] = operandsOf(origin, 1);
        const clauses = clausesOf(origin, list);
        checkBody(origin, body);
        const keyword = body.find(keywordIn);
        if (keyword)
          throw unsupported(`#:${keywordIn(keyword)} in the body of ${name}`, keyword.span);

        function writeClauses(parts: readonly Datum[]): Datum {
          if (parts.length === 0) return writeStream(write, [write`(let () ${body})`]);
          const guard = guardIn(origin, parts);
          if (guard) return writeGuard(write, origin, guard, writeClauses(parts.slice(2)));
          const group = nextGroup(origin, parts, name === "for*/stream");
          const variables = group.flatMap((clause) => clause.variables);
          const inner = write`(lambda (${variables}) ${writeClauses(parts.slice(group.length))})`;
          return write`(${eachElement} ${inner} ${group.map(({ sequence }) => sequence)})`;
        }
        return write`(${finish} (lambda () ${writeClauses(clauses)}))`;
      },
    }),
  );
