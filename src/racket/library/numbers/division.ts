/** Division with a remainder, and common divisors. */
import { contract } from "../../values/contract.ts";
import { divisionByZero } from "../../values/numbers/arithmetic.ts";
import { toFlonum } from "../../values/numbers/conversion.ts";
import { inLowestTerms } from "../../values/numbers/fractions.ts";
import { gcd } from "../../values/numbers/gcd.ts";
import {
  denominatorOf,
  divide,
  type ExactInteger,
  Flonum,
  isInteger,
  isRational,
  isZero,
  multiply,
  numeratorOf,
  type Real,
  toDouble,
  toExactReal,
  truncate,
  type Whole,
} from "../../values/numbers/index.ts";
import {
  absoluteInteger,
  modulo,
  multiplyIntegers,
  quotient,
  remainder,
} from "../../values/numbers/integers.ts";
import { undefinedFor } from "../../values/numbers/powers.ts";
import { absolute } from "../../values/numbers/roots.ts";
import { MultipleValues } from "../../values/value.ts";
import { type Export, effect, primitive } from "../declare.ts";
import { EVERYWHERE } from "../homes.ts";
import { charged } from "./charge.ts";
import { integer, rational } from "./contracts.ts";

function checkDivisor(who: string, divisor: Whole): void {
  if (divisor === 0) throw divisionByZero(who);
  if (isZero(divisor)) throw undefinedFor(who, divisor);
}

function wholeQuotient(a: Whole, b: Whole): Whole {
  checkDivisor("quotient", b);
  return a instanceof Flonum || b instanceof Flonum ? truncate(divide(a, b)) : quotient(a, b);
}

/** What is left over from `a` divided by `b`. It is exact where it can only be 0. */
function leftOver(who: "remainder" | "modulo", a: Whole, b: Whole): Whole {
  checkDivisor(who, b);
  if (!(a instanceof Flonum || b instanceof Flonum)) {
    return who === "modulo" ? modulo(a, b) : remainder(a, b);
  }
  if (a === 0 || b === 1 || b === -1) return 0;
  const divisor = toDouble(b);
  const rest = (toDouble(a) % divisor) + 0;
  return new Flonum(who === "modulo" && rest * divisor < 0 ? rest + divisor : rest);
}

function quotientAndRemainder(a: Whole, b: Whole): MultipleValues {
  if (b === 0 && !(a instanceof Flonum)) throw divisionByZero("$quotient-remainder");
  const rest = leftOver("remainder", a, b);
  return new MultipleValues([wholeQuotient(a, b), rest]);
}

function lcm(a: ExactInteger, b: ExactInteger): ExactInteger {
  return a === 0 ? 0 : absoluteInteger(multiplyIntegers(a, quotient(b, gcd(a, b))));
}

function commonDivisor(a: Real, b: Real): Real {
  const x = toExactReal(a);
  const y = toExactReal(b);
  const divisor = inLowestTerms(
    gcd(numeratorOf(x), numeratorOf(y)),
    lcm(denominatorOf(x), denominatorOf(y)),
  );
  return a instanceof Flonum || b instanceof Flonum ? toFlonum(divisor) : divisor;
}

/** As in Racket, it keeps the sign of the product unless both numbers are integers. */
function commonMultiple(a: Real, b: Real): Real {
  if (!(isInteger(a) && isInteger(b))) return multiply(divide(a, commonDivisor(a, b)), b);
  const multiple = lcm(numeratorOf(toExactReal(a)), numeratorOf(toExactReal(b)));
  return a instanceof Flonum || b instanceof Flonum ? toFlonum(multiple) : multiple;
}

const fractional = contract("rational-number?", isRational);

function denominator(n: Real): Whole {
  return n instanceof Flonum ? toFlonum(denominatorOf(toExactReal(n))) : denominatorOf(n);
}

function numerator(n: Real): Whole {
  if (!(n instanceof Flonum)) return numeratorOf(n);
  return Number.isInteger(n.value) ? n : toFlonum(numeratorOf(toExactReal(n)));
}

export const divisionPrimitives = (): Export[] => [
  effect({
    name: "quotient",
    in: EVERYWHERE,
    doc: "The first integer divided by the second, rounded toward 0.",
    example: ["(quotient -7 2)", "-3"],
    params: [integer, integer],
    run: (machine, a, b) => wholeQuotient(charged(machine, a), b),
  }),
  effect({
    name: "remainder",
    in: EVERYWHERE,
    doc: "What is left over from `quotient`, with the sign of the first integer.",
    example: ["(remainder -7 2)", "-1"],
    params: [integer, integer],
    run: (machine, a, b) => leftOver("remainder", charged(machine, a), b),
  }),
  effect({
    name: "modulo",
    in: EVERYWHERE,
    doc: "What is left over from division, with the sign of the second integer.",
    example: ["(modulo -7 2)", "1"],
    params: [integer, integer],
    run: (machine, a, b) => leftOver("modulo", charged(machine, a), b),
  }),
  effect({
    name: "quotient/remainder",
    in: "racket/base",
    doc: "Two values: the `quotient` and the `remainder`.",
    example: ["(call-with-values (lambda () (quotient/remainder 7 2)) list)", "'(3 1)"],
    givesMultipleValues: true,
    params: [integer, integer],
    run: (machine, a, b) => quotientAndRemainder(charged(machine, a), b),
  }),
  effect({
    name: "gcd",
    in: EVERYWHERE,
    doc: "The greatest common divisor of the numbers.",
    example: ["(gcd 12 18)", "6"],
    params: [],
    rest: rational,
    run: (machine, numbers) => numbers.reduce((a, b) => commonDivisor(a, charged(machine, b)), 0),
  }),
  effect({
    name: "lcm",
    in: EVERYWHERE,
    doc: "The least common multiple of the numbers.",
    example: ["(lcm 4 6)", "12"],
    params: [],
    rest: rational,
    run: (machine, [first = 1, ...others]) =>
      charged(
        machine,
        others.length === 0 ? absolute(first) : others.reduce(commonMultiple, first),
      ),
  }),
  primitive({
    name: "numerator",
    in: EVERYWHERE,
    doc: "The top of the number as a fraction in lowest terms.",
    example: ["(numerator 6/4)", "3"],
    params: [fractional],
    run: numerator,
  }),
  primitive({
    name: "denominator",
    in: EVERYWHERE,
    doc: "The bottom of the number as a fraction in lowest terms.",
    example: ["(denominator 6/4)", "2"],
    params: [fractional],
    run: denominator,
  }),
];
