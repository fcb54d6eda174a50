/** Byte strings. */
import type { Machine } from "../../runtime/machine.ts";
import { Bytes } from "../../values/bytes.ts";
import { type Contract, contract, positional } from "../../values/contract.ts";
import { VOID } from "../../values/value.ts";
import { anything, listOf } from "../contracts.ts";
import { type Export, effect, primitive } from "../declare.ts";
import { checkIndex, checkRange, checkRoom } from "../indexes.ts";
import { exactNatural, integerIn, natural } from "../numbers/contracts.ts";
import { listOfParts } from "./building.ts";
import { byteString, bytes } from "./contracts.ts";

export const byte: Contract<number> = integerIn(0, 255, "byte?");

export const mutableBytes: Contract<Bytes> = contract(
  "(and/c bytes? (not/c immutable?))",
  (v): v is Bytes => v instanceof Bytes && v.mutable,
);

function joinBytes(machine: Machine, parts: readonly Uint8Array[]): Bytes {
  const size = parts.reduce((sum, part) => sum + part.length, 0);
  machine.allocate(size);
  const joined = new Uint8Array(size);
  let at = 0;
  for (const part of parts) {
    joined.set(part, at);
    at += part.length;
  }
  return new Bytes(joined);
}

export const bytesPrimitives = (): Export[] => [
  primitive({
    name: "bytes?",
    in: "racket/base",
    doc: "Is the value a byte string?",
    example: ['(bytes? #"abc")', "#t"],
    params: [anything],
    run: byteString.accepts,
  }),
  primitive({
    name: "byte?",
    in: "racket/base",
    doc: "Is the value an exact integer from 0 to 255?",
    example: ["(byte? 256)", "#f"],
    params: [anything],
    run: byte.accepts,
  }),
  primitive({
    name: "bytes",
    in: "racket/base",
    doc: "The byte string of the given bytes.",
    example: ["(bytes 104 105)", '#"hi"'],
    params: [],
    rest: byte,
    run: (values) => new Bytes(Uint8Array.from(values)),
  }),
  effect({
    name: "make-bytes",
    in: "racket/base",
    doc: "A byte string of the given length, with one byte throughout.",
    example: ["(make-bytes 3 122)", '#"zzz"'],
    params: [natural],
    optional: [byte],
    run: (machine, size, filler = 0) => {
      machine.allocate(size);
      return new Bytes(new Uint8Array(size).fill(filler));
    },
  }),
  primitive({
    name: "bytes-length",
    in: "racket/base",
    doc: "The number of bytes in the byte string.",
    example: ['(bytes-length #"abc")', "3"],
    params: [bytes],
    run: (given) => given.length,
  }),
  primitive({
    name: "bytes-ref",
    in: "racket/base",
    doc: "The byte at an index, counting from 0.",
    example: ['(bytes-ref #"abc" 0)', "97"],
    params: [byteString, positional(exactNatural)],
    run: (given, index) => given.bytes[checkIndex("bytes-ref", given, index)] as number,
  }),
  effect({
    name: "subbytes",
    in: "racket/base",
    doc: "The part of the byte string from one index up to another, or to its end.",
    example: ['(subbytes #"planet" 1 5)', '#"lane"'],
    params: [byteString, exactNatural],
    optional: [exactNatural],
    run: (machine, given, start, end) =>
      joinBytes(machine, [given.bytes.subarray(...checkRange("subbytes", given, start, end))]),
  }),
  effect({
    name: "bytes-copy",
    in: "racket/base",
    doc: "A new byte string with the same bytes.",
    example: ['(bytes-copy #"twin")', '#"twin"'],
    params: [bytes],
    run: (machine, given) => joinBytes(machine, [given]),
  }),
  primitive({
    name: "bytes->immutable-bytes",
    in: "racket/base",
    doc: "A byte string with the same bytes, which cannot be changed.",
    example: ["(bytes->immutable-bytes (bytes 97))", '#"a"'],
    params: [byteString],
    run: (given) => (given.mutable ? new Bytes(given.bytes.slice(), false) : given),
  }),
  effect({
    name: "bytes-append",
    in: "racket/base",
    doc: "The byte strings joined into one.",
    example: ['(bytes-append #"tea" #"pot")', '#"teapot"'],
    params: [],
    rest: bytes,
    run: joinBytes,
  }),
  effect({
    name: "bytes-join",
    in: "racket/bytes",
    doc: "The byte strings of a list in one, with a separator between them.",
    example: ['(bytes-join \'(#"a" #"b") #"-")', '#"a-b"'],
    params: [listOf(bytes), bytes],
    run: (machine, parts, between) =>
      joinBytes(machine, parts.flatMap((part) => [between, part]).slice(1)),
  }),
  effect({
    name: "bytes->list",
    in: "racket/base",
    doc: "The list of the bytes.",
    example: ['(bytes->list #"hi")', "'(104 105)"],
    params: [bytes],
    run: (machine, given) => listOfParts(machine, given, (value) => value),
  }),
  primitive({
    name: "list->bytes",
    in: "racket/base",
    doc: "The byte string of a list's bytes.",
    example: ["(list->bytes '(104 105))", '#"hi"'],
    params: [listOf(byte)],
    run: (values) => new Bytes(Uint8Array.from(values)),
  }),
  primitive({
    name: "bytes-set!",
    in: "racket/base",
    doc: "Replaces the byte at an index.",
    example: ['(let ([b (bytes-copy #"cat")]) (bytes-set! b 0 98) b)', '#"bat"'],
    mutates: true,
    params: [mutableBytes, exactNatural, byte],
    run: (given, index, value) => {
      given.bytes[checkIndex("bytes-set!", given, index)] = value;
      return VOID;
    },
  }),
  primitive({
    name: "bytes-fill!",
    in: "racket/base",
    doc: "Replaces every byte of the byte string.",
    example: ["(let ([b (make-bytes 2)]) (bytes-fill! b 122) b)", '#"zz"'],
    mutates: true,
    params: [mutableBytes, byte],
    run: (given, value) => {
      given.bytes.fill(value);
      return VOID;
    },
  }),
  primitive({
    name: "bytes-copy!",
    in: "racket/base",
    doc: "Copies a byte string, or a part of it, into the first one at an index.",
    example: ['(let ([b (bytes-copy #"cart")]) (bytes-copy! b 1 #"ol") b)', '#"colt"'],
    mutates: true,
    params: [mutableBytes, exactNatural, byteString],
    optional: [exactNatural, exactNatural],
    run: (target, at, source, start, end) => {
      const copied = source.bytes.subarray(...checkRange("bytes-copy!", source, start, end));
      target.bytes.set(copied, checkRoom("bytes-copy!", target, at, copied.length));
      return VOID;
    },
  }),
];
