/** Reading data, lines and characters from a port. */

import type { Machine, Task } from "../../runtime/machine.ts";
import { Bytes, encodeUtf8 } from "../../values/bytes.ts";
import type { Contract } from "../../values/contract.ts";
import { ListBuilder } from "../../values/list.ts";
import type { InputPort } from "../../values/port.ts";
import type { Procedure, Result } from "../../values/procedure.ts";
import { charOf, Str } from "../../values/text.ts";
import { EOF, type Value, VOID } from "../../values/value.ts";
import { procedureTaking } from "../contracts.ts";
import { control, type Export, effect, task } from "../declare.ts";
import { FROM_ASL } from "../homes.ts";
import { natural } from "../numbers/contracts.ts";
import { allocateItems, listOfStrings } from "../text/building.ts";
import { flag } from "../text/contracts.ts";
import { readDatum } from "./data.ts";
import { emit } from "./output.ts";
import { close, currentInput, inputPort, outputPort } from "./ports.ts";
import {
  type Attempt,
  everything,
  intact,
  lineMode,
  linesOf,
  nextCharacters,
  nextLine,
  peeking,
  readWhenReady,
} from "./reading.ts";

export const reader: Contract<Procedure> = procedureTaking(1, "(input-port? . -> . any/c)");

export const nextChar: Attempt = nextCharacters(1, charOf);

function nextString(count: number): Attempt {
  return nextCharacters(count, (text) => new Str(text));
}

/** What the program's function `read` takes from `port`, or else the next datum. */
export function readWith(machine: Machine, port: InputPort, read?: Procedure): Result {
  return read ? machine.apply(read, [port]) : readDatum(machine, port);
}

/** The list of what `readWith` takes from `port` until its end. */
export function* readAll(machine: Machine, port: InputPort, read?: Procedure): Task {
  const values = new ListBuilder();
  for (;;) {
    allocateItems(machine, 1);
    const value = yield readWith(machine, port, read);
    if (value === EOF) return values.finish();
    values.add(value);
  }
}

/** Reads all that is left, as `everything` does, and then closes the port if asked to. */
function draining(closes: boolean | undefined, convert: (text: string) => Value): Attempt {
  return (port) => {
    const value = everything(convert)(port);
    if (closes && value !== undefined) close(port);
    return value;
  };
}

export const inputPrimitives = (): Export[] => [
  control({
    name: "read",
    in: FROM_ASL,
    doc: "Reads one datum, such as a number, a symbol or a list.",
    example: ['(with-input-from-string "12 apples" read)', "12"],
    params: [],
    optional: [inputPort],
    run: readDatum,
  }),
  control({
    name: "read-line",
    in: "racket/base",
    doc: "Reads a line, and gives it without its ending.",
    example: ['(read-line (open-input-string "one\\ntwo"))', '"one"'],
    params: [],
    optional: [inputPort, lineMode],
    run: (machine, port, mode) => readWhenReady(machine, "read-line", nextLine(mode), port),
  }),
  control({
    name: "read-char",
    in: "racket/base",
    doc: "Reads a character.",
    example: ['(read-char (open-input-string "hi"))', "#\\h"],
    params: [],
    optional: [inputPort],
    run: (machine, port) => readWhenReady(machine, "read-char", nextChar, port),
  }),
  control({
    name: "peek-char",
    in: "racket/base",
    doc: "The next character, or the one after some bytes, which stays unread.",
    example: ['(peek-char (open-input-string "hi") 1)', "#\\i"],
    params: [],
    optional: [inputPort, natural],
    run: (machine, port, skipped) =>
      readWhenReady(machine, "peek-char", peeking(nextChar, skipped), port),
  }),
  effect({
    name: "char-ready?",
    in: "racket/base",
    doc: "Whether a character, or the end of the input, can be read with no wait.",
    example: ['(char-ready? (open-input-string "hi"))', "#t"],
    params: [],
    optional: [inputPort],
    run: (machine, port = currentInput(machine)) => peeking(nextChar)(port) !== undefined,
  }),
  control({
    name: "read-string",
    in: "racket/base",
    doc: "Reads a number of characters, or as many as are left.",
    example: ['(read-string 3 (open-input-string "planet"))', '"pla"'],
    params: [natural],
    optional: [inputPort],
    run: (machine, count, port) => readWhenReady(machine, "read-string", nextString(count), port),
  }),
  control({
    name: "peek-string",
    in: "racket/base",
    doc: "A number of characters that come after some bytes, all of which stay unread.",
    example: ['(peek-string 4 1 (open-input-string "planet"))', '"lane"'],
    params: [natural, natural],
    optional: [inputPort],
    run: (machine, count, skipped, port) =>
      readWhenReady(machine, "peek-string", peeking(nextString(count), skipped), port),
  }),
  control({
    name: "port->string",
    in: "racket/port",
    doc: "Reads all that is left, as a string.",
    example: ['(port->string (open-input-string "all of it"))', '"all of it"'],
    params: [],
    optional: [inputPort],
    keywords: { "close?": flag },
    run: (machine, port, options) => {
      const attempt = draining(options["close?"], (text) => new Str(text));
      return readWhenReady(machine, "port->string", attempt, port);
    },
  }),
  control({
    name: "port->bytes",
    in: "racket/port",
    doc: "Reads all the text that is left, as a byte string.",
    example: ['(port->bytes (open-input-string "hi"))', '#"hi"'],
    params: [],
    optional: [inputPort],
    keywords: { "close?": flag },
    run: (machine, port, options) => {
      const attempt = draining(options["close?"], (text) => new Bytes(encodeUtf8(intact(text))));
      return readWhenReady(machine, "port->bytes", attempt, port);
    },
  }),
  control({
    name: "port->lines",
    in: "racket/port",
    doc: "Reads all that is left, as a list of lines.",
    example: ['(port->lines (open-input-string "a\\nb\\n"))', '\'("a" "b")'],
    params: [],
    optional: [inputPort],
    keywords: { "line-mode": lineMode, "close?": flag },
    run: (machine, port, { "line-mode": mode, "close?": closes }) => {
      const attempt = draining(closes, (text) => listOfStrings(machine, linesOf(text, mode)));
      return readWhenReady(machine, "port->lines", attempt, port);
    },
  }),
  task({
    name: "port->list",
    in: "racket/port",
    doc: "The list of all that a function, by default read, takes from the port.",
    example: ['(port->list read (open-input-string "1 two"))', "'(1 two)"],
    params: [],
    optional: [reader, inputPort],
    run: (machine, read, port = currentInput(machine)) => readAll(machine, port, read),
  }),
  control({
    name: "copy-port",
    in: "racket/port",
    doc: "Reads all that is left of the first port, and writes it to each of the others.",
    example: ['(copy-port (open-input-string "echo") (current-output-port))', "echo"],
    params: [inputPort, outputPort],
    rest: outputPort,
    run: (machine, input, first, others) => {
      const copy = everything((text) => {
        for (const output of [first, ...others]) emit(machine, "copy-port", intact(text), output);
        return VOID;
      });
      return readWhenReady(machine, "copy-port", copy, input);
    },
  }),
];
