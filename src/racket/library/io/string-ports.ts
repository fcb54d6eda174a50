/** Ports that read from a string, or collect what is written in one. */
import { Bytes, encodeUtf8 } from "../../values/bytes.ts";
import { contract, positional } from "../../values/contract.ts";
import { InputPort, StringOutputPort } from "../../values/port.ts";
import { Str } from "../../values/text.ts";
import { text } from "../contracts.ts";
import { control, type Export, effect, primitive, task } from "../declare.ts";
import { checkRange } from "../indexes.ts";
import { exactNatural } from "../numbers/contracts.ts";
import { byteString, bytes, flag, unsupportedArgument } from "../text/contracts.ts";
import { emit } from "./output.ts";
import { inputUser, outputPort, outputUser, readingFrom, thunk, writingTo } from "./ports.ts";
import { textForPort } from "./reading.ts";

const stringOutputPort = contract(
  "(and/c output-port? string-port?)",
  (v) => v instanceof StringOutputPort,
);

const portName = unsupportedArgument("naming a string port");

function portOver(source: string): InputPort {
  return new InputPort("string", source);
}

export const stringPortPrimitives = (): Export[] => [
  primitive({
    name: "open-input-string",
    in: "racket/base",
    doc: "A port that reads the string.",
    example: ['(read (open-input-string "(a b)"))', "'(a b)"],
    params: [text],
    optional: [portName],
    run: portOver,
  }),
  primitive({
    name: "open-input-bytes",
    in: "racket/base",
    doc: "A port that reads the text that the bytes encode.",
    example: ['(read-line (open-input-bytes #"hi"))', '"hi"'],
    params: [bytes],
    optional: [portName],
    run: (source) => portOver(textForPort(source)),
  }),
  ...["open-output-string", "open-output-bytes"].map((name) =>
    primitive({
      name,
      in: "racket/base",
      doc: "A port that collects what is written to it.",
      example: [`(${name})`, "#<output-port:string>"],
      params: [],
      optional: [portName],
      run: () => new StringOutputPort(),
    }),
  ),
  primitive({
    name: "get-output-string",
    in: "racket/base",
    doc: "What the port has collected so far.",
    example: ["(let ([out (open-output-string)]) (write 'hi out) (get-output-string out))", '"hi"'],
    params: [stringOutputPort],
    run: (port) => new Str(port.text),
  }),
  primitive({
    name: "get-output-bytes",
    in: "racket/base",
    doc: "What the port has collected so far, as a byte string.",
    example: ["(let ([out (open-output-bytes)]) (write 'hi out) (get-output-bytes out))", '#"hi"'],
    params: [stringOutputPort],
    optional: [flag],
    run: (port, resets) => {
      const collected = new Bytes(encodeUtf8(port.text));
      if (resets) port.text = "";
      return collected;
    },
  }),
  effect({
    name: "write-bytes",
    in: "racket/base",
    doc: "Prints the text that the bytes encode, and gives their number.",
    example: ['(write-bytes #"abc")', "abc3"],
    params: [byteString],
    optional: [outputPort, exactNatural, exactNatural],
    run: (machine, given, port, start, end) => {
      const written = given.bytes.subarray(...checkRange("write-bytes", given, start, end));
      emit(machine, "write-bytes", textForPort(written), port);
      return written.length;
    },
  }),
  task({
    name: "with-output-to-string",
    in: ["asl", "racket/port"],
    doc: "What the function prints when it is called, as a string.",
    example: ["(with-output-to-string (λ () (display 42)))", '"42"'],
    params: [thunk],
    *run(machine, body) {
      const port = new StringOutputPort();
      yield writingTo(machine, port, body);
      return new Str(port.text);
    },
  }),
  task({
    name: "call-with-output-string",
    in: "racket/port",
    doc: "What the function writes to the port that it is given, as a string.",
    example: ["(call-with-output-string (λ (out) (display 42 out)))", '"42"'],
    params: [outputUser],
    *run(machine, body) {
      const port = new StringOutputPort();
      yield machine.apply(body, [port]);
      return new Str(port.text);
    },
  }),
  task({
    name: "with-input-from-string",
    in: ["asl", "racket/port"],
    doc: "Calls the function, which reads from the string.",
    example: ['(with-input-from-string "1 2" (λ () (+ (read) (read))))', "3"],
    params: [positional(text), positional(thunk)],
    *run(machine, source, body) {
      return yield readingFrom(machine, portOver(source), body);
    },
  }),
  control({
    name: "call-with-input-string",
    in: "racket/port",
    doc: "Calls the function with a port that reads the string.",
    example: ['(call-with-input-string "one\\ntwo" read-line)', '"one"'],
    params: [positional(text), positional(inputUser)],
    run: (machine, source, body) => machine.apply(body, [portOver(source)]),
  }),
];
