/** Exact integers as rows of bits, in two's complement. */

import { type Contract, refusing } from "../../values/contract.ts";
import { type ExactInteger, fromBigInt } from "../../values/numbers/index.ts";
import {
  isOdd,
  negateInteger,
  shift,
  subtractIntegers,
  toBigInt,
} from "../../values/numbers/integers.ts";
import { bitLength, checkBits } from "../../values/numbers/size.ts";
import { failure } from "../../values/problem.ts";
import { type Export, effect, primitive } from "../declare.ts";
import { charged } from "./charge.ts";
import { exactInteger, exactNatural } from "./contracts.ts";

const WORD = 2 ** 32;

/** JavaScript's operators take only the lowest 32 bits of a number. These are the others. */
function high(n: number): number {
  return Math.floor(n / WORD);
}

function joined(highBits: number, lowBits: number): ExactInteger {
  const whole = highBits * WORD + (lowBits >>> 0);
  return Number.isSafeInteger(whole) ? whole : BigInt(whole);
}

export function and(a: ExactInteger, b: ExactInteger): ExactInteger {
  if (typeof a === "number" && typeof b === "number") return joined(high(a) & high(b), a & b);
  return fromBigInt(toBigInt(a) & toBigInt(b));
}

export function or(a: ExactInteger, b: ExactInteger): ExactInteger {
  if (typeof a === "number" && typeof b === "number") return joined(high(a) | high(b), a | b);
  return fromBigInt(toBigInt(a) | toBigInt(b));
}

export function xor(a: ExactInteger, b: ExactInteger): ExactInteger {
  if (typeof a === "number" && typeof b === "number") return joined(high(a) ^ high(b), a ^ b);
  return fromBigInt(toBigInt(a) ^ toBigInt(b));
}

export function not(n: ExactInteger): ExactInteger {
  return subtractIntegers(-1, n);
}

function bitIndex(role: string): Contract<ExactInteger> {
  return refusing(
    exactNatural,
    ({ who, given }) => failure`${who}: invalid ${role} index ${given}`,
  );
}

function isBitSet(n: ExactInteger, index: ExactInteger): boolean {
  if (index < 0) throw failure`bitwise-bit-set?: invalid bit index ${index}`;
  return isOdd(shift(n, negateInteger(index)));
}

function bitField(n: ExactInteger, start: ExactInteger, end: ExactInteger): ExactInteger {
  if (end < start) throw failure`bitwise-bit-field: invalid end index ${end}`;
  const shifted = shift(n, negateInteger(start));
  const width = Number(subtractIntegers(end, start));
  if (shifted >= 0 && width >= bitLength(shifted)) return shifted;
  checkBits(width);
  return fromBigInt(BigInt.asUintN(width, toBigInt(shifted)));
}

export const bitPrimitives = (): Export[] => [
  primitive({
    name: "bitwise-and",
    in: "racket/base",
    doc: "The bits that are set in all of the integers.",
    example: ["(bitwise-and 12 10)", "8"],
    params: [],
    rest: exactInteger,
    run: (integers) => integers.reduce(and, -1),
    binary: and,
  }),
  primitive({
    name: "bitwise-ior",
    in: "racket/base",
    doc: "The bits that are set in any of the integers.",
    example: ["(bitwise-ior 12 10)", "14"],
    params: [],
    rest: exactInteger,
    run: (integers) => integers.reduce(or, 0),
    binary: or,
  }),
  primitive({
    name: "bitwise-xor",
    in: "racket/base",
    doc: "The bits that are set in an odd number of the integers.",
    example: ["(bitwise-xor 12 10)", "6"],
    params: [],
    rest: exactInteger,
    run: (integers) => integers.reduce(xor, 0),
    binary: xor,
  }),
  primitive({
    name: "bitwise-not",
    in: "racket/base",
    doc: "The integer with every bit flipped.",
    example: ["(bitwise-not 5)", "-6"],
    params: [exactInteger],
    run: not,
  }),
  primitive({
    name: "bitwise-bit-set?",
    in: "racket/base",
    doc: "Is the bit at this index set? The lowest has index 0.",
    example: ["(bitwise-bit-set? 4 2)", "#t"],
    params: [exactInteger, exactInteger],
    run: isBitSet,
  }),
  primitive({
    name: "bitwise-first-bit-set",
    in: "racket/base",
    yields: true,
    doc: "The index of the lowest bit that is set, or -1 for 0.",
    example: ["(bitwise-first-bit-set 12)", "2"],
    params: [exactInteger],
    run: (n) => (n === 0 ? -1 : (BigInt(n) & -BigInt(n)).toString(2).length - 1),
  }),
  primitive({
    name: "bitwise-bit-field",
    in: "racket/base",
    doc: "The bits from the first index up to the second, as an integer.",
    example: ["(bitwise-bit-field 13 1 4)", "6"],
    params: [exactInteger, bitIndex("start"), bitIndex("end")],
    run: bitField,
  }),
  effect({
    name: "arithmetic-shift",
    in: "racket/base",
    doc: "The integer shifted left by this many bits, or right by a negative number.",
    example: ["(arithmetic-shift 3 4)", "48"],
    params: [exactInteger, exactInteger],
    run: (machine, a, b) => charged(machine, shift(a, b)),
  }),
  primitive({
    name: "integer-length",
    in: "racket/base",
    doc: "The number of bits that the integer needs, not counting its sign.",
    example: ["(integer-length 255)", "8"],
    params: [exactInteger],
    run: (n) => bitLength(n < 0 ? not(n) : n),
  }),
];
