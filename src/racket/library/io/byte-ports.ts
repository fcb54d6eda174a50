/** Reading and writing bytes. Ports hold text, so this goes as far as each byte is a character. */
import { Bytes, encodeUtf8 } from "../../values/bytes.ts";
import { unsupported } from "../../values/problem.ts";
import { control, type Export, effect } from "../declare.ts";
import { natural } from "../numbers/contracts.ts";
import { byte } from "../text/bytes.ts";
import { emit } from "./output.ts";
import { inputPort, outputPort } from "./ports.ts";
import { type Attempt, nextCharacters, peeking, readWhenReady, textForPort } from "./reading.ts";
import { untilEnd } from "./sequences.ts";

function asciiBytes(text: string): Uint8Array {
  const bytes = encodeUtf8(text);
  if (bytes.length > text.length) throw unsupported("reading bytes that are not ASCII");
  return bytes;
}

const nextByte: Attempt = nextCharacters(1, (text) => asciiBytes(text)[0] as number);

function nextBytes(count: number): Attempt {
  return nextCharacters(count, (text) => new Bytes(asciiBytes(text)));
}

export const bytePortPrimitives = (): Export[] => [
  control({
    name: "read-byte",
    in: "racket/base",
    doc: "Reads a byte, which must be ASCII.",
    example: ['(read-byte (open-input-string "A"))', "65"],
    params: [],
    optional: [inputPort],
    run: (machine, port) => readWhenReady(machine, "read-byte", nextByte, port),
  }),
  control({
    name: "peek-byte",
    in: "racket/base",
    doc: "The next byte, or the one after some others, which stays unread.",
    example: ['(peek-byte (open-input-string "AB") 1)', "66"],
    params: [],
    optional: [inputPort, natural],
    run: (machine, port, skipped) =>
      readWhenReady(machine, "peek-byte", peeking(nextByte, skipped), port),
  }),
  control({
    name: "read-bytes",
    in: "racket/base",
    doc: "Reads a number of ASCII bytes, or as many as are left.",
    example: ['(read-bytes 3 (open-input-string "planet"))', '#"pla"'],
    params: [natural],
    optional: [inputPort],
    run: (machine, count, port) => readWhenReady(machine, "read-bytes", nextBytes(count), port),
  }),
  effect({
    name: "in-input-port-bytes",
    in: "racket/base",
    doc: "The sequence of the port's bytes, which must be ASCII.",
    example: ['(for/list ([b (in-input-port-bytes (open-input-string "AB"))]) b)', "'(65 66)"],
    params: [inputPort],
    run: (machine, port) => untilEnd(() => readWhenReady(machine, "read-byte", nextByte, port)),
  }),
  effect({
    name: "write-byte",
    in: "racket/base",
    doc: "Prints the character that an ASCII byte encodes.",
    example: ["(write-byte 65)", "A"],
    params: [byte],
    optional: [outputPort],
    run: (machine, code, port) =>
      emit(machine, "write-byte", textForPort(Uint8Array.of(code)), port),
  }),
];
