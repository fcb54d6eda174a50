/** Numbers as text. */
import { absoluteInteger, integerPower, multiplyIntegers } from "./integers.ts";
import { bitLength } from "./size.ts";
import {
  Complex,
  type ExactInteger,
  Flonum,
  isExact,
  type Num,
  Ratio,
  type Real,
} from "./tower.ts";

/** Racket's `number->string`, and how `#lang racket` prints. Only exact numbers take a `radix`. */
export function numberToString(n: Num, radix = 10): string {
  return joinParts(n, (part) => realToString(part, radix));
}

/** How the teaching languages show a number: 0.5, 1/3, #i1.0. Without `decimals`, 0.5 is 1/2. */
export function numberToTeachingString(n: Num, decimals = true): string {
  if (!isExact(n)) return `#i${numberToString(n)}`;
  if (!decimals) return numberToString(n);
  return joinParts(n, (part) => (part instanceof Ratio && toDecimal(part)) || numberToString(part));
}

function joinParts(n: Num, show: (part: Real) => string): string {
  if (!(n instanceof Complex)) return show(n);
  const imaginary = show(n.imaginary);
  return `${show(n.real)}${/^[+-]/.test(imaginary) ? "" : "+"}${imaginary}i`;
}

function realToString(n: Real, radix: number): string {
  if (n instanceof Flonum) return doubleToString(n.value);
  if (n instanceof Ratio) return `${n.numerator.toString(radix)}/${n.denominator.toString(radix)}`;
  return n.toString(radix);
}

/** The shortest digits that read back as `x`, with an exponent where Racket uses one. */
function doubleToString(x: number): string {
  if (Number.isNaN(x)) return "+nan.0";
  if (!Number.isFinite(x)) return x > 0 ? "+inf.0" : "-inf.0";
  if (x === 0) return Object.is(x, -0) ? "-0.0" : "0.0";
  return x < 0 ? `-${positiveToString(-x)}` : positiveToString(x);
}

function positiveToString(x: number): string {
  const scientific = shortestScientific(x);
  const [significand, power] = scientific.split("e") as [string, string];
  const digits = significand.replace(".", "");
  const point = Number(power) + 1;
  const zeros = point - digits.length;
  if (point < -3 || point > 21 || (point > 14 && zeros > 3)) return scientific;
  if (point <= 0) return `0.${"0".repeat(-point)}${digits}`;
  if (zeros >= 0) return `${digits}${"0".repeat(zeros)}.0`;
  return `${digits.slice(0, point)}.${digits.slice(point)}`;
}

/** Of two last digits that are equally near, JavaScript picks the even one and Racket the larger. */
function shortestScientific(x: number): string {
  const shortest = x.toExponential();
  const places = shortest.indexOf("e") - 2;
  if (places < 14) return shortest;
  const roundedUp = x.toExponential(places);
  return Number(roundedUp) === x ? roundedUp : shortest;
}

/** All the digits of a fraction, if they come to an end. */
function toDecimal({ numerator, denominator }: Ratio): string | undefined {
  // The digits end only if the denominator is a power of 2 times a power of 5.
  const bottom = BigInt(denominator);
  const twos = bitLength(bottom & -bottom) - 1;
  const fives = Math.round((bitLength(denominator) - twos - 0.5) / Math.log2(5));
  if (BigInt(integerPower(5, fives)) << BigInt(twos) !== bottom) return undefined;
  const places = Math.max(twos, fives);
  const scale = multiplyIntegers(integerPower(2, places - twos), integerPower(5, places - fives));
  return withPoint(multiplyIntegers(numerator, scale), places);
}

/** The digits of `scaled`, with a point before the last `places` of them. */
export function withPoint(scaled: ExactInteger, places: number): string {
  const digits = String(absoluteInteger(scaled)).padStart(places + 1, "0");
  const point = digits.length - places;
  return `${scaled < 0 ? "-" : ""}${digits.slice(0, point)}.${digits.slice(point)}`;
}
