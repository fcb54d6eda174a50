/** The ports that a run reads and writes unless told otherwise, and what all ports can do. */

import type { Machine } from "../../runtime/machine.ts";
import { placeIn } from "../../runtime/settings.ts";
import { standardPort } from "../../runtime/standard-port.ts";
import { type Contract, contract } from "../../values/contract.ts";
import { InputPort, OutputPort, StringOutputPort } from "../../values/port.ts";
import type { Procedure, Result } from "../../values/procedure.ts";
import { EOF, type Value, VOID } from "../../values/value.ts";
import { anything, procedureTaking } from "../contracts.ts";
import { constant, type Export, effect, primitive } from "../declare.ts";
import { EVERYWHERE } from "../homes.ts";
import { builtInParameter } from "./parameters.ts";

export const inputPort: Contract<InputPort> = contract(
  "input-port?",
  (v) => v instanceof InputPort,
);
export const outputPort: Contract<OutputPort> = contract(
  "output-port?",
  (v) => v instanceof OutputPort,
);
const port = contract("port?", (v) => v instanceof InputPort || v instanceof OutputPort);

export const thunk: Contract<Procedure> = procedureTaking(0, "(-> any)");
export const inputUser: Contract<Procedure> = procedureTaking(1, "(input-port? . -> . any)");
export const outputUser: Contract<Procedure> = procedureTaking(1, "(output-port? . -> . any)");

/** A run's current input and error ports. Its current output port is `machine.output`. */
export class CurrentPorts {
  input: InputPort = new InputPort("stdin", "", false);
  error: OutputPort;

  constructor(machine: Machine) {
    this.error = standardPort(machine, "stderr");
  }
}

export function currentInput(machine: Machine): InputPort {
  return machine.state(CurrentPorts).input;
}

/** Calls `body` with `input` as the current input port. */
export function readingFrom(machine: Machine, input: InputPort, body: Procedure): Result {
  const place = placeIn(machine.state(CurrentPorts), "input");
  return machine.extents.setting(place, input, () => machine.apply(body, []));
}

/** Calls `body` with `output` as the current output port. */
export function writingTo(machine: Machine, output: OutputPort, body: Procedure): Result {
  return machine.extents.setting(placeIn(machine, "output"), output, () => machine.apply(body, []));
}

export function close(given: InputPort | OutputPort): Value {
  if (given instanceof OutputPort) given.flush();
  given.closed = true;
  return VOID;
}

export const portPrimitives = (): Export[] => [
  constant({
    name: "eof",
    in: EVERYWHERE,
    doc: "What reading gives at the end of the input.",
    example: ["(eof-object? eof)", "#true"],
    value: EOF,
  }),
  primitive({
    name: "eof-object?",
    in: EVERYWHERE,
    doc: "Is the value eof?",
    example: ["(eof-object? 0)", "#false"],
    params: [anything],
    run: (value) => value === EOF,
  }),
  builtInParameter({
    name: "current-input-port",
    in: "racket/base",
    doc: "The parameter that holds the port from which a program reads by default.",
    example: ["(current-input-port)", "#<input-port:stdin>"],
    holds: inputPort,
    get: currentInput,
    set: (machine, input) => {
      machine.state(CurrentPorts).input = input;
    },
  }),
  builtInParameter({
    name: "current-output-port",
    in: "racket/base",
    doc: "The parameter that holds the port to which a program prints by default.",
    example: ["(current-output-port)", "#<output-port:stdout>"],
    holds: outputPort,
    get: (machine) => machine.output,
    set: (machine, output) => {
      machine.output = output;
    },
  }),
  builtInParameter({
    name: "current-error-port",
    in: "racket/base",
    doc: "The parameter that holds the port for complaints.",
    example: ["(current-error-port)", "#<output-port:stderr>"],
    holds: outputPort,
    get: (machine) => machine.state(CurrentPorts).error,
    set: (machine, error) => {
      machine.state(CurrentPorts).error = error;
    },
  }),
  primitive({
    name: "port?",
    in: "racket/base",
    doc: "Is the value a port?",
    example: ["(port? (current-input-port))", "#t"],
    params: [anything],
    run: port.accepts,
  }),
  primitive({
    name: "input-port?",
    in: "racket/base",
    doc: "Is the value a port to read from?",
    example: ["(input-port? (current-input-port))", "#t"],
    params: [anything],
    run: inputPort.accepts,
  }),
  primitive({
    name: "output-port?",
    in: "racket/base",
    doc: "Is the value a port to write to?",
    example: ["(output-port? (current-input-port))", "#f"],
    params: [anything],
    run: outputPort.accepts,
  }),
  primitive({
    name: "string-port?",
    in: "racket/base",
    doc: "Does the port read from a string or write to one?",
    example: ["(string-port? (open-output-string))", "#t"],
    params: [port],
    run: (given) =>
      given instanceof InputPort ? given.name === "string" : given instanceof StringOutputPort,
  }),
  primitive({
    name: "port-closed?",
    in: "racket/base",
    doc: "Has the port been closed?",
    example: ["(port-closed? (current-output-port))", "#f"],
    params: [port],
    run: (given) => given.closed,
  }),
  primitive({
    name: "close-input-port",
    in: "racket/base",
    doc: "Closes the port, so that nothing more can be read from it.",
    example: ['(let ([in (open-input-string "")]) (close-input-port in) (port-closed? in))', "#t"],
    params: [inputPort],
    run: close,
  }),
  primitive({
    name: "close-output-port",
    in: "racket/base",
    doc: "Flushes the port and closes it, so that nothing more can be written to it.",
    example: [
      "(let ([out (open-output-string)]) (close-output-port out) (port-closed? out))",
      "#t",
    ],
    params: [outputPort],
    run: close,
  }),
  effect({
    name: "flush-output",
    in: "racket/base",
    doc: "Passes on whatever has been written to the port and is still held back.",
    example: ['(begin (display "Name? ") (flush-output))', "Name? "],
    params: [],
    optional: [outputPort],
    run: (machine, output = machine.output) => {
      output.flush();
      return VOID;
    },
  }),
  primitive({
    name: "open-output-nowhere",
    in: "racket/port",
    doc: "A port that drops whatever is written to it.",
    example: ["(open-output-nowhere)", "#<output-port:nowhere>"],
    params: [],
    run: () => new OutputPort("nowhere", () => {}),
  }),
];
