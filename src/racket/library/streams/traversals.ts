/** The functions that racket/stream and racket/sequence both have, for going through all elements. */
import type { Machine, Task } from "../../runtime/machine.ts";
import type { Contract } from "../../values/contract.ts";
import { ListBuilder } from "../../values/list.ts";
import { type Procedure, unpack } from "../../values/procedure.ts";
import { resultsOf, type Value, VOID } from "../../values/value.ts";
import { anything, procedure } from "../contracts.ts";
import { type Export, task } from "../declare.ts";
import { nextOf, sequence, startOf } from "../loops/sequence.ts";
import { stream } from "./stream.ts";

/** Gives `visit` what `f` makes of each element, for as long as it answers true. */
function* eachResult(
  machine: Machine,
  f: Procedure,
  source: Value,
  visit: (result: Value) => boolean,
): Task<Value | undefined> {
  const cursor = startOf(source);
  let result: Value | undefined;
  while (yield* nextOf(machine, cursor)) {
    result = yield machine.apply(f, resultsOf(cursor.current));
    if (!visit(result)) break;
  }
  return result;
}

function traversals(noun: string, source: Contract<Value>, sample: string): Export[] {
  const entry = (suffix: string, doc: string, operands: string, printed: string) => ({
    name: noun + suffix,
    in: `racket/${noun}`,
    doc,
    example: [`(${noun}${suffix} ${operands}${sample})`, printed] as const,
  });
  return [
    task({
      ...entry("->list", `The list of a ${noun}'s elements.`, "", "'(1 2 3)"),
      params: [source],
      *run(machine, given) {
        const list = new ListBuilder();
        const cursor = startOf(given, "v");
        // The whole forced stream stays in memory while this runs, so the memory limit must count
        // it too.
        const held = [list, given];
        while (yield* nextOf(machine, cursor, held))
          list.add(unpack(cursor.current, 1)[0] as Value);
        return list.finish();
      },
    }),
    task({
      ...entry("-for-each", `Calls a function on each element of a ${noun}.`, "display ", "123"),
      params: [procedure, source],
      *run(machine, f, given) {
        yield* eachResult(machine, f, given, () => true);
        return VOID;
      },
    }),
    task({
      ...entry("-andmap", `Like andmap, for a ${noun}.`, "odd? ", "#f"),
      params: [procedure, source],
      *run(machine, f, given) {
        const last = yield* eachResult(
          machine,
          f,
          given,
          (result) => machine.single(result) !== false,
        );
        return last === undefined || last;
      },
    }),
    task({
      ...entry("-ormap", `Like ormap, for a ${noun}.`, "even? ", "#t"),
      params: [procedure, source],
      *run(machine, f, given) {
        const last = yield* eachResult(
          machine,
          f,
          given,
          (result) => machine.single(result) === false,
        );
        return last !== undefined && last;
      },
    }),
    task({
      ...entry("-count", `How many of a ${noun}'s elements a predicate holds of.`, "odd? ", "2"),
      params: [procedure, source],
      *run(machine, f, given) {
        let count = 0;
        yield* eachResult(machine, f, given, (result) => {
          if (machine.single(result) !== false) count++;
          return true;
        });
        return count;
      },
    }),
    task({
      ...entry("-fold", `Combines the result so far with each element of a ${noun}.`, "- 0 ", "-6"),
      params: [procedure, anything, source],
      *run(machine, f, first, given) {
        let result = first;
        const cursor = startOf(given);
        while (yield* nextOf(machine, cursor)) {
          result = machine.single(yield machine.apply(f, [result, ...resultsOf(cursor.current)]));
        }
        return result;
      },
    }),
  ];
}

export const traversalEntries = (): Export[] => [
  ...traversals("stream", stream, "(stream 1 2 3)"),
  ...traversals("sequence", { ...sequence, accepts: () => true }, "#(1 2 3)"),
];
