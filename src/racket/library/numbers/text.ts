/** Numbers to and from strings. */

import type { Machine } from "../../runtime/machine.ts";
import { argumentError, contract, refusing } from "../../values/contract.ts";
import { fitsDouble } from "../../values/numbers/arithmetic.ts";
import { withPoint } from "../../values/numbers/format.ts";
import {
  add,
  BadNumber,
  type ExactInteger,
  floor,
  isExact,
  isExactInteger,
  isInteger,
  isRational,
  multiply,
  type Num,
  numberToString,
  parseNumber,
  Ratio,
  type Real,
  round,
  signOf,
  subtract,
  toDouble,
  toExactReal,
  type Whole,
} from "../../values/numbers/index.ts";
import { integerPower } from "../../values/numbers/integers.ts";
import { absolute, hasMinusSign } from "../../values/numbers/roots.ts";
import { failure } from "../../values/problem.ts";
import { Str } from "../../values/text.ts";
import type { Value } from "../../values/value.ts";
import { text } from "../contracts.ts";
import { type Export, effect, primitive } from "../declare.ts";
import { EVERYWHERE } from "../homes.ts";
import { oneOf } from "../text/contracts.ts";
import { charged } from "./charge.ts";
import { exactNatural, integerIn, number, rational } from "./contracts.ts";

const radix = contract(
  "(or/c 2 8 10 16)",
  (v): v is number => v === 2 || v === 8 || v === 10 || v === 16,
);

function toText(machine: Machine, n: Num, base = 10): Str {
  if (base !== 10 && !isExact(n)) {
    throw failure`number->string: inexact numbers can only be printed in base 10\n  number: ${n}\n  requested base: ${base}`;
  }
  return new Str(numberToString(charged(machine, n), base));
}

function fromText(digits: string, radix?: number, mode?: string, decimals?: string): Value {
  const decimalsExact = decimals === "decimal-as-exact";
  const parsed = parseNumber(digits, { radix, decimalsExact });
  if (parsed instanceof BadNumber) return mode === "read" ? new Str(parsed.message) : false;
  return parsed ?? false;
}

/** `n` with this many digits after the point. `scaled` is its size in units of the last digit. */
function withPlaces(n: Real, places: ExactInteger, scaled: Real): string {
  const sign = hasMinusSign(toDouble(n)) ? "-" : "";
  return sign + withPoint(toExactReal(scaled) as ExactInteger, Number(places));
}

function withExactlyPlaces(n: Real, places: ExactInteger = 2): Str {
  const scaled = multiply(absolute(toExactReal(n)), integerPower(10, places));
  return new Str(withPlaces(n, places, round(scaled)));
}

/** Racket leaves this to `~r`, whose name is in its errors. */
function withUpToPlaces(n: Num, places: Whole): Str {
  if (!isExactInteger(places)) {
    throw argumentError("~r", "(or/c natural? (list/c (quote =) natural?))", places);
  }
  if (!isRational(n)) throw argumentError("~r", "rational?", n);
  const digits = withPlaces(n, places, roundedHalfUp(absolute(n), integerPower(10, places)));
  const last = Array.from(digits).findLastIndex((digit) => digit !== "0");
  return new Str(digits.slice(0, digits[last] === "." ? last : last + 1));
}

/** `size` times `unit`. As in Racket, an inexact number's fractional part is scaled inexactly. */
function roundedHalfUp(size: Real, unit: ExactInteger): Real {
  const whole = floor(size);
  const part = subtract(size, whole);
  const scaled = multiply(fitsDouble(unit) ? part : toExactReal(part), unit);
  return add(multiply(toExactReal(whole), unit), toExactReal(floor(add(scaled, new Ratio(1, 2)))));
}

/** With a radix other than 10, Racket first asks whether the number is inexact. */
const writtenNumber = refusing(number, ({ who, given, args: [, base = 10] }) =>
  argumentError(base === 10 ? who : "inexact?", number.name, given),
);

const shownNumber = refusing(
  number,
  ({ who, given }) => failure`${who}: expected a number as first argument; given ${given}`,
);

const placeCount = refusing(
  contract("positive-integer?", (v): v is Whole => isInteger(v) && signOf(v) > 0),
  ({ who, given }) =>
    failure`${who}: expected a positive integer as second argument; given ${given}`,
);

export const numberTextPrimitives = (): Export[] => [
  effect({
    name: "number->string",
    in: EVERYWHERE,
    doc: "The number as a string, in base 10 or in the given base.",
    example: ["(number->string 0.5)", '"1/2"'],
    params: [writtenNumber],
    optional: [radix],
    run: toText,
  }),
  primitive({
    name: "string->number",
    in: EVERYWHERE,
    doc: "The number that the string spells, or false if it spells none.",
    example: ['(string->number "2/4")', "0.5"],
    params: [text],
    optional: [
      integerIn(2, 16),
      oneOf("number-or-false", "read"),
      oneOf("decimal-as-inexact", "decimal-as-exact"),
      oneOf("single", "double"),
    ],
    run: fromText,
  }),
  primitive({
    name: "number->string-digits",
    in: "bsl",
    doc: "The number as a string, rounded to at most this many digits after the point.",
    example: ["(number->string-digits pi 3)", '"3.142"'],
    params: [shownNumber, placeCount],
    run: withUpToPlaces,
  }),
  primitive({
    name: "real->decimal-string",
    in: "racket/base",
    doc: "The number as a string with this many digits after the point, or else 2.",
    example: ["(real->decimal-string 5)", '"5.00"'],
    params: [rational],
    optional: [exactNatural],
    run: withExactlyPlaces,
  }),
];
