/** racket/format's `~r`, which writes a number to a chosen precision, base and notation. */
import type { Machine, Task } from "../../runtime/machine.ts";
import { argumentError, type Contract, contract, converted } from "../../values/contract.ts";
import { isList, itemsOf } from "../../values/list.ts";
import {
  denominatorOf,
  Flonum,
  numeratorOf,
  type Real,
  signOf,
  toExactReal,
} from "../../values/numbers/index.ts";
import { checkBits } from "../../values/numbers/size.ts";
import { Procedure } from "../../values/procedure.ts";
import { Str, symbolNamed } from "../../values/text.ts";
import type { Value } from "../../values/value.ts";
import { listOf, text, unary } from "../contracts.ts";
import { type Export, task } from "../declare.ts";
import { integerIn, natural, positiveInteger, rational } from "../numbers/contracts.ts";
import { nonEmptyString } from "./contracts.ts";
import { padding } from "./formatting.ts";

/** A number that may come in a list after a symbol, as in `'(= 2)`. */
interface Tagged {
  readonly amount: number;
  readonly isTagged: boolean;
}

function tagged(tag: string, amount: Contract<number>, name: string): Contract<Tagged> {
  const amountIn = (value: Value): Value => {
    const items = isList(value) ? itemsOf(value) : [];
    return items.length === 2 && items[0] === symbolNamed(tag) ? (items[1] as Value) : value;
  };
  return converted(
    contract(`(or/c ${name} (list/c (quote ${tag}) ${name}))`, (v): v is Value =>
      amount.accepts(amountIn(v)),
    ),
    (value) => ({ amount: Number(amountIn(value)), isTagged: isList(value) }),
  );
}

/** What goes before and after a positive number, zero, and a negative number. */
type Signs = readonly (readonly [before: string, after?: string])[];

const PLAIN_SIGNS: Signs = [[""], [""], ["-"]];

function signsIn(value: Value): Signs | undefined {
  if (value === false) return PLAIN_SIGNS;
  if (value === symbolNamed("+")) return [["+"], [""], ["-"]];
  if (value === symbolNamed("++")) return [["+"], ["+"], ["-"]];
  if (value === symbolNamed("parens")) return [[""], [""], ["(", ")"]];
  const signs = (isList(value) ? itemsOf(value) : []).map((s) =>
    isList(s) ? itemsOf(s) : [s, new Str("")],
  );
  const fits = (sign: Value[]): boolean => sign.length === 2 && sign.every(text.accepts);
  if (signs.length !== 3 || !signs.every(fits)) return undefined;
  return signs.map(([before, after]) => [(before as Str).text, (after as Str).text]);
}

const POSITIONAL = symbolNamed("positional");
const EXPONENTIAL = symbolNamed("exponential");

const KEYWORDS = {
  sign: converted(
    contract("(or/c #f '+ '++ 'parens list?)", (v): v is Value => signsIn(v) !== undefined),
    (value) => signsIn(value) as Signs,
  ),
  base: tagged("up", integerIn(2, 36), "(integer-in 2 36)"),
  precision: tagged("=", natural, "natural?"),
  notation: contract(
    "(or/c 'positional 'exponential procedure?)",
    (v): v is symbol | Procedure => v === POSITIONAL || v === EXPONENTIAL || unary.accepts(v),
  ),
  "format-exponent": contract(
    "(or/c #f string? procedure?)",
    (v): v is false | Str | Procedure => v === false || v instanceof Str || unary.accepts(v),
  ),
  "min-width": positiveInteger,
  "pad-string": nonEmptyString,
  groups: listOf(positiveInteger, "(non-empty-listof exact-positive-integer?)"),
  "group-sep": text,
  "decimal-sep": text,
};

type Options = {
  readonly [K in keyof typeof KEYWORDS]?: (typeof KEYWORDS)[K] extends Contract<infer T>
    ? T
    : never;
};

/** A number's size, as a fraction. */
interface Magnitude {
  readonly over: bigint;
  readonly under: bigint;
}

function magnitudeOf(n: Real): Magnitude {
  const exact = toExactReal(n);
  const over = BigInt(numeratorOf(exact));
  return { over: over < 0n ? -over : over, under: BigInt(denominatorOf(exact)) };
}

function scaled({ over, under }: Magnitude, base: number, exponent: number): Magnitude {
  checkBits(Math.abs(exponent) * Math.log2(base));
  const factor = BigInt(base) ** BigInt(Math.abs(exponent));
  return exponent < 0 ? { over, under: under * factor } : { over: over * factor, under };
}

/** The digits of `size` up to `places` after the point, rounded half up, with no point. */
function digitsOf(size: Magnitude, base: number, places: number): string {
  const { over, under } = scaled(size, base, places);
  return ((2n * over + under) / (2n * under)).toString(base).padStart(places + 1, "0");
}

/** Racket rounds the fraction of an inexact number in floating point, so 0.15 goes up to 0.2. */
function roundedInexactly(x: number, base: number, places: number): Magnitude {
  checkBits(places * Math.log2(base));
  const under = BigInt(base) ** BigInt(places);
  const fraction = Math.floor((Math.abs(x) % 1) * Number(under) + 0.5);
  if (!Number.isFinite(fraction)) return magnitudeOf(new Flonum(x));
  return { over: BigInt(Math.floor(Math.abs(x))) * under + BigInt(fraction), under };
}

/** The power of `base` at which `size` has one digit before the point. */
function exponentOf(size: Magnitude, base: number): number {
  if (size.over === 0n) return 0;
  const estimate = size.over.toString(base).length - size.under.toString(base).length;
  const { over, under } = scaled(size, base, -estimate);
  return over < under ? estimate - 1 : estimate;
}

/** `digits` in groups, whose sizes count from the right; the first size repeats. */
function grouped(digits: string, sizes: readonly number[], separator: string): string {
  const groups: string[] = [];
  for (let end = digits.length; end > 0; ) {
    const size = sizes[Math.max(0, sizes.length - 1 - groups.length)] ?? end;
    groups.push(digits.slice(Math.max(0, end - size), end));
    end -= size;
  }
  return groups.reverse().join(separator);
}

function* exponentText(
  machine: Machine,
  exponent: number,
  base: number,
  options: Options,
): Task<string> {
  const marker = options["format-exponent"];
  if (marker instanceof Procedure) {
    const written = yield machine.call1(marker, exponent);
    if (written instanceof Str) return written.text;
    throw argumentError("~r", "string?", written);
  }
  const prefix = marker ? marker.text : base === 10 ? "e" : `*${base}^`;
  return `${prefix}${exponent < 0 ? "-" : "+"}${String(Math.abs(exponent)).padStart(2, "0")}`;
}

function* unsignedText(machine: Machine, n: Real, options: Options): Task<string> {
  const { amount: base = 10, isTagged: isUpperCase } = options.base ?? {};
  const { amount: places = 6, isTagged: keepsZeros } = options.precision ?? {};
  const { notation: choice = POSITIONAL } = options;
  const notation = choice instanceof Procedure ? yield machine.call1(choice, n) : choice;
  const isExponential = notation === EXPONENTIAL;
  if (!isExponential && notation !== POSITIONAL) {
    throw argumentError("~r", "(or/c 'positional 'exponential)", notation);
  }
  const size =
    n instanceof Flonum && !isExponential
      ? roundedInexactly(n.value, base, places)
      : magnitudeOf(n);
  let exponent = isExponential ? exponentOf(size, base) : 0;
  let digits = digitsOf(scaled(size, base, -exponent), base, places);
  if (isExponential && digits.length > places + 1) {
    // Rounding carried into a new first digit.
    digits = digits.slice(0, -1);
    exponent++;
  }
  if (isUpperCase) digits = digits.toUpperCase();
  const point = digits.length - places;
  const whole = grouped(digits.slice(0, point), options.groups ?? [3], options["group-sep"] ?? "");
  const fraction = keepsZeros ? digits.slice(point) : digits.slice(point).replace(/(?<!0)0+$/, "");
  const decimals = keepsZeros || fraction !== "" ? (options["decimal-sep"] ?? ".") + fraction : "";
  return (
    whole + decimals + (isExponential ? yield* exponentText(machine, exponent, base, options) : "")
  );
}

export const numeralPrimitives = (): Export[] => [
  task({
    name: "~r",
    in: "racket/format",
    doc: "The number as a string, to 6 places unless keywords choose its precision, width or notation.",
    example: ["(~r 2/3 #:precision 2)", '"0.67"'],
    params: [rational],
    keywords: KEYWORDS,
    *run(machine, n, options) {
      const unsigned = new Str(yield* unsignedText(machine, n, options));
      const sign = n instanceof Flonum && Object.is(n.value, -0) ? -1 : Math.sign(signOf(n));
      const [before, after = ""] = (options.sign ?? PLAIN_SIGNS)[1 - sign] as Signs[number];
      const spare = (options["min-width"] ?? 1) - unsigned.length;
      const filler = padding(machine, options["pad-string"] ?? new Str(" "), spare, "start");
      return new Str(before + filler + unsigned.text + after);
    },
  }),
];
