/** Text as numbers, in all of Racket's notations: 12, -1/2, 1.5e3, #i1, #xff, 1+2i, 1@2, +inf.0. */
import { negate } from "./arithmetic.ts";
import { quotientToDouble, rectangular, toDouble, toExactReal } from "./conversion.ts";
import { fraction } from "./fractions.ts";
import { addIntegers, fromBigInt, integerPower, multiplyIntegers } from "./integers.ts";
import { bitLength, checkBits } from "./size.ts";
import {
  type ExactInteger,
  Flonum,
  imaginaryPart,
  isRational,
  type Num,
  type Real,
  realPart,
} from "./tower.ts";
import { polar } from "./trigonometry.ts";

export interface NumberSyntax {
  /** Whether 0.5 is 1/2, as in the teaching languages. */
  readonly decimalsExact?: boolean;
  /** From 2 to 16. A prefix such as `#x` overrides it. */
  readonly radix?: number;
}

/** Text that has the shape of a number but stands for none, such as 1/0. */
export class BadNumber {
  /** `message` is the reader's, without its "read-syntax: ". */
  constructor(readonly message: string) {}
}

interface Notation {
  readonly text: string;
  readonly radix: number;
  /** What a prefix asked for. */
  readonly exactness: "e" | "i" | undefined;
  readonly decimalsExact: boolean;
}

type Parsed<T> = T | BadNumber | undefined;

const RADIX_PREFIXES: Readonly<Record<string, number>> = { b: 2, o: 8, d: 10, x: 16 };
/** No double needs more bits than this on either side of the point. */
const DOUBLE_RANGE = 1100;

/** The number that `text` stands for, or `undefined` if it has another shape. A huge one halts. */
export function parseNumber(text: string, syntax: NumberSyntax = {}): Parsed<Num> {
  const { decimalsExact = false, radix = 10 } = syntax;
  if (radix === 10) {
    if (/^[+-]?\d{1,15}$/.test(text)) return Number(text) + 0;
    if (!/^[+-]?[\d.#]|^[+-][in]/i.test(text)) return undefined;
  }
  const prefix = /^(#[ei](#[bodx])?|#[bodx](#[ei])?)?/i.exec(text)?.[0].toLowerCase() ?? "";
  return parseComplex(text.slice(prefix.length).toLowerCase(), {
    text,
    radix: RADIX_PREFIXES[prefix.replace(/[#ei]/g, "")] ?? radix,
    exactness: /[ei]/.exec(prefix)?.[0] as Notation["exactness"],
    decimalsExact,
  });
}

function parseComplex(body: string, notation: Notation): Parsed<Num> {
  const at = body.indexOf("@");
  if (at !== -1) {
    const n = parsePair(body.slice(0, at), body.slice(at + 1), notation, polar);
    return notation.exactness === "e" ? madeExact(n, notation) : n;
  }
  if (!body.endsWith("i")) return parseReal(body, notation);
  // The imaginary part starts at the last sign or, if that is an exponent's, at the one before.
  const signs = Array.from(body.matchAll(/[+-]/g), ({ index }) => index);
  for (const start of signs.slice(-2).reverse()) {
    const imaginary = body.slice(start, -1).padEnd(2, "1");
    const n = parsePair(body.slice(0, start) || "0", imaginary, notation, rectangular);
    if (n !== undefined) return n;
  }
  return undefined;
}

function parsePair(
  first: string,
  second: string,
  notation: Notation,
  join: (a: Real, b: Real) => Num,
): Parsed<Num> {
  const a = parseReal(first, notation);
  const b = parseReal(second, notation);
  if (a === undefined || b === undefined) return undefined;
  if (a instanceof BadNumber) return a;
  return b instanceof BadNumber ? b : join(a, b);
}

function madeExact(n: Parsed<Num>, { text }: Notation): Parsed<Num> {
  if (n === undefined || n instanceof BadNumber) return n;
  const parts = [realPart(n), imaginaryPart(n)] as const;
  if (!parts.every(isRational)) return new BadNumber(`no exact representation for \`${text}\``);
  return rectangular(toExactReal(parts[0]), toExactReal(parts[1]));
}

function parseReal(body: string, notation: Notation): Parsed<Real> {
  if (/^[+-](inf|nan)\.[0f]$/.test(body)) return parseSpecial(body, notation);
  const n = parseUnsigned(body.replace(/^[+-]/, ""), notation);
  return body.startsWith("-") && isSuccess(n) ? negate(n) : n;
}

function isSuccess<T>(parsed: Parsed<T>): parsed is T {
  return parsed !== undefined && !(parsed instanceof BadNumber);
}

function parseSpecial(body: string, { exactness }: Notation): Parsed<Real> {
  if (exactness === "e") return new BadNumber(`no exact representation for ${body}`);
  if (body.includes("nan")) return new Flonum(Number.NaN);
  return new Flonum(body.startsWith("-") ? Number.NEGATIVE_INFINITY : Number.POSITIVE_INFINITY);
}

/** A `#` is a digit that is not known. It counts as 0, and only others like it may follow. */
const UNSIGNED = /^(?:(\w+#*)\/(\w+#*)|(\w+#*|\w+#*\.#*|\w*\.\w+#*))$/;

function parseUnsigned(body: string, notation: Notation): Parsed<Real> {
  const { text, radix, exactness, decimalsExact } = notation;
  const [significand = "", power, extra] = body.split(exponentMark(radix));
  const [shape, top, bottom = "1", decimal = ""] = UNSIGNED.exec(significand) ?? [];
  if (shape === undefined || extra !== undefined) return undefined;
  const [whole, places = ""] = decimal.split(".");
  const numerator = parseDigits((top ?? whole + places).replaceAll("#", "0"), radix);
  const denominator = parseDigits(bottom.replaceAll("#", "0"), radix);
  const exponent = power === undefined ? 0 : parseExponent(power, radix);
  if (numerator === undefined || denominator === undefined || exponent === undefined) {
    return undefined;
  }
  const isDecimal = power !== undefined || /[.#]/.test(significand);
  const isExact = exactness ? exactness === "e" : decimalsExact || !isDecimal;
  if (denominator === 0) {
    if (!isExact && significand.includes("#")) return new Flonum(Number.POSITIVE_INFINITY);
    return new BadNumber(`division by zero in \`${text}\``);
  }
  const scale = exponent - places.length;
  return scaled(numerator, denominator, radix, scale, isExact);
}

/** The letters that start an exponent, less those that are digits. */
function exponentMark(radix: number): RegExp {
  if (radix <= 13) return /[defsl]/;
  if (radix === 14) return /[efsl]/;
  return radix === 15 ? /[fsl]/ : /[sl]/;
}

function parseExponent(power: string, radix: number): number | undefined {
  const size = parseDigits(power.replace(/^[+-]/, ""), radix);
  return size === undefined ? size : (power.startsWith("-") ? -1 : 1) * toDouble(size);
}

function parseDigits(digits: string, radix: number): ExactInteger | undefined {
  if (digits === "") return undefined;
  for (const digit of digits) if (!(Number.parseInt(digit, 16) < radix)) return undefined;
  checkBits(digits.length * Math.log2(radix));
  return radix === 10 ? fromBigInt(BigInt(digits)) : digitsValue(digits, radix);
}

function digitsValue(digits: string, radix: number): ExactInteger {
  if (digits.length <= 13) return Number.parseInt(digits, radix);
  const half = digits.length >> 1;
  const high = digitsValue(digits.slice(0, -half), radix);
  const low = digitsValue(digits.slice(-half), radix);
  return addIntegers(multiplyIntegers(high, integerPower(radix, half)), low);
}

/** `numerator` over `denominator`, times `radix` to the power `scale`. */
function scaled(
  numerator: ExactInteger,
  denominator: ExactInteger,
  radix: number,
  scale: number,
  isExact: boolean,
): Real {
  if (numerator === 0) return isExact ? 0 : new Flonum(0);
  const bits = bitLength(numerator) - bitLength(denominator) + scale * Math.log2(radix);
  if (!isExact && Math.abs(bits) > DOUBLE_RANGE) {
    return new Flonum(bits > 0 ? Number.POSITIVE_INFINITY : 0);
  }
  const factor = integerPower(radix, Math.abs(scale));
  const top = scale > 0 ? multiplyIntegers(numerator, factor) : numerator;
  const bottom = scale < 0 ? multiplyIntegers(denominator, factor) : denominator;
  return isExact ? fraction(top, bottom) : new Flonum(quotientToDouble(top, bottom));
}
