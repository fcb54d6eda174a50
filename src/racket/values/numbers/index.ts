/** Racket's numeric tower: what the rest of the language needs of it. */
export { add, divide, multiply, negate, subtract } from "./arithmetic.ts";
export { compare, isZero, numbersEqual, numbersEqv, signOf } from "./comparison.ts";
export {
  exactFromDouble,
  integerFromDouble,
  rectangular,
  toDouble,
  toExactReal,
  toInexact,
} from "./conversion.ts";
export { numberToString, numberToTeachingString } from "./format.ts";
export { fraction } from "./fractions.ts";
export { fromBigInt } from "./integers.ts";
export { BadNumber, parseNumber } from "./parse.ts";
export { ceiling, floor, round, truncate, type Whole } from "./rounding.ts";
export * from "./tower.ts";
