/** Ports as sequences, for the `for` loops. */
import type { Task } from "../../runtime/machine.ts";
import type { Result } from "../../values/procedure.ts";
import { EOF, type Value } from "../../values/value.ts";
import { type Export, effect } from "../declare.ts";
import { Sequence, TaskCursor } from "../loops/sequence.ts";
import { nextChar, reader, readWith } from "./input.ts";
import { currentInput, inputPort } from "./ports.ts";
import { lineMode, nextLine, readWhenReady } from "./reading.ts";

/** What `read` gives, time after time, until that is the end of the input. */
export function untilEnd(read: () => Result): Sequence {
  function* next(): Task<Value | undefined> {
    const value = yield read();
    return value === EOF ? undefined : value;
  }
  return new Sequence(() => new TaskCursor(next));
}

export const portSequences = (): Export[] => [
  effect({
    name: "in-lines",
    in: "racket/base",
    doc: "The sequence of the port's lines.",
    example: ['(for/list ([line (in-lines (open-input-string "a\\nb"))]) line)', '\'("a" "b")'],
    params: [],
    optional: [inputPort, lineMode],
    run: (machine, port = currentInput(machine), mode = "any") => {
      const line = nextLine(mode);
      return untilEnd(() => readWhenReady(machine, "read-line", line, port));
    },
  }),
  effect({
    name: "in-port",
    in: "racket/base",
    doc: "The sequence of what a function, by default read, takes from the port.",
    example: ['(for/sum ([n (in-port read (open-input-string "1 2 3"))]) n)', "6"],
    params: [],
    optional: [reader, inputPort],
    run: (machine, read, port = currentInput(machine)) =>
      untilEnd(() => readWith(machine, port, read)),
  }),
  effect({
    name: "in-input-port-chars",
    in: "racket/base",
    doc: "The sequence of the port's characters.",
    example: ['(for/list ([c (in-input-port-chars (open-input-string "hi"))]) c)', "'(#\\h #\\i)"],
    params: [inputPort],
    run: (machine, port) => untilEnd(() => readWhenReady(machine, "read-char", nextChar, port)),
  }),
];
