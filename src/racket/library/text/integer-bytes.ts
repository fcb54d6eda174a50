/** Integers as byte strings of a fixed size. The default order is little-endian, as on most computers. */
import { Bytes } from "../../values/bytes.ts";
import { contract } from "../../values/contract.ts";
import { fromBigInt, toBigInt } from "../../values/numbers/integers.ts";
import { failure } from "../../values/problem.ts";
import type { Value } from "../../values/value.ts";
import { anything } from "../contracts.ts";
import { type Export, primitive } from "../declare.ts";
import { checkRange } from "../indexes.ts";
import { exactInteger, exactNatural, natural } from "../numbers/contracts.ts";
import { mutableBytes } from "./bytes.ts";
import { byteString } from "./contracts.ts";

const SIZES: readonly Value[] = [1, 2, 4, 8];
const sizeInBytes = contract("(or/c 1 2 4 8)", (value): value is number => SIZES.includes(value));

/** The integer that the lowest `size` bytes of `n` stand for. */
function truncated(n: bigint, size: number, isSigned: Value): bigint {
  return isSigned === false ? BigInt.asUintN(8 * size, n) : BigInt.asIntN(8 * size, n);
}

export const integerBytesPrimitives = (): Export[] => [
  primitive({
    name: "integer->integer-bytes",
    in: "racket/base",
    doc: "An integer in 1, 2, 4 or 8 bytes, signed or not. A fourth argument asks for the highest byte first.",
    example: ["(bytes->list (integer->integer-bytes 258 2 #f #t))", "'(1 2)"],
    mutates: true,
    params: [exactInteger, sizeInBytes, anything],
    optional: [anything, mutableBytes, natural],
    run(
      given,
      size,
      isSigned,
      isBigEndian = false,
      target = new Bytes(new Uint8Array(size)),
      start = 0,
    ) {
      const n = toBigInt(given);
      if (truncated(n, size, isSigned) !== n) {
        const kind = isSigned === false ? "unsigned" : "signed";
        throw failure`integer->integer-bytes: number is out of bounds for size in bytes\n  given number: ${given}\n  size in bytes for ${kind}: ${size}`;
      }
      const { length } = target.bytes;
      if (size > length)
        throw failure`integer->integer-bytes: destination byte string is too small\n  destination byte string length: ${length}\n  number of bytes to write: ${size}`;
      if (start + size > length)
        throw failure`integer->integer-bytes: starting position too large\n  given starting position: ${start}\n  destination byte string length: ${length}\n  number of bytes to write: ${size}`;
      const digits = Uint8Array.from({ length: size }, (_, at) =>
        Number((n >> BigInt(8 * at)) & 255n),
      );
      target.bytes.set(isBigEndian === false ? digits : digits.reverse(), start);
      return target;
    },
  }),
  primitive({
    name: "integer-bytes->integer",
    in: "racket/base",
    doc: "The integer that 1, 2, 4 or 8 bytes stand for, signed or not. A third argument says that the highest byte is first.",
    example: ["(integer-bytes->integer (bytes 1 2) #f #t)", "258"],
    params: [byteString, anything],
    optional: [anything, exactNatural, exactNatural],
    run(given, isSigned, isBigEndian = false, start, end) {
      const digits = given.bytes.subarray(
        ...checkRange("integer-bytes->integer", given, start, end),
      );
      if (!SIZES.includes(digits.length))
        throw failure`integer-bytes->integer: length is not 1, 2, 4, or 8 bytes\n  length: ${digits.length}`;
      const highestFirst = isBigEndian === false ? digits.toReversed() : digits;
      const n = highestFirst.reduce((high, digit) => (high << 8n) | BigInt(digit), 0n);
      return fromBigInt(truncated(n, digits.length, isSigned));
    },
  }),
];
