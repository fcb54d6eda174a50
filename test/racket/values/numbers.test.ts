import fc from "fast-check";
import { expect, test } from "vitest";
import { quotientToDouble } from "../../../src/racket/values/numbers/conversion.ts";
import { gcd } from "../../../src/racket/values/numbers/gcd.ts";
import {
  add,
  BadNumber,
  compare,
  denominatorOf,
  divide,
  exactFromDouble,
  Flonum,
  fraction,
  fromBigInt,
  multiply,
  numberToString,
  numberToTeachingString,
  numeratorOf,
  parseNumber,
  subtract,
  toDouble,
} from "../../../src/racket/values/numbers/index.ts";
import {
  integerRoot,
  modulo,
  quotient,
  remainder,
  shift,
} from "../../../src/racket/values/numbers/integers.ts";
import { expt } from "../../../src/racket/values/numbers/powers.ts";
import { bitLength, MAX_BITS } from "../../../src/racket/values/numbers/size.ts";
import { Halt } from "../../../src/racket/values/problem.ts";

const upTo = (bits) => fc.bigInt(-(2n ** bits), 2n ** bits);
const bigints = fc.oneof(upTo(4n), upTo(27n), upTo(54n), upTo(200n), upTo(3000n));
const nonZero = bigints.filter((n) => n !== 0n);
const fractions = fc
  .tuple(bigints, nonZero)
  .map(([a, b]) => fraction(fromBigInt(a), fromBigInt(b)));
const doubles = fc.double({ noNaN: true, noDefaultInfinity: true });
const holds = (...args) => fc.assert(fc.property(...args), { seed: 1, numRuns: 400 });

function euclid(a, b) {
  let [x, y] = [a < 0n ? -a : a, b < 0n ? -b : b];
  while (y !== 0n) [x, y] = [y, x % y];
  return x;
}

function thrownBy(action) {
  try {
    action();
  } catch (thrown) {
    return thrown;
  }
}

test("integer arithmetic agrees with bigints, and gives each result its one form", () => {
  holds(bigints, nonZero, (a, b) => {
    const [x, y] = [fromBigInt(a), fromBigInt(b)];
    const results = [add, subtract, multiply, quotient, remainder, modulo].map((f) => f(x, y));
    expect(results).toEqual([a + b, a - b, a * b, a / b, a % b, ((a % b) + b) % b].map(fromBigInt));
  });
});

test("the greatest common divisor is Euclid's", () => {
  holds(bigints, bigints, bigints, (a, b, common) => {
    const [x, y] = [a * common, b * common];
    expect(gcd(fromBigInt(x), fromBigInt(y))).toBe(fromBigInt(euclid(x, y)));
  });
});

test("the common divisor of numbers with 50,000 digits is found", () => {
  const common = 7n ** 20000n;
  expect(gcd(common * (2n ** 100000n + 1n), common * 2n ** 100001n) === common).toBe(true);
});

test("fractions stay in lowest terms, and each operation undoes its opposite", () => {
  holds(fractions, fractions, (a, b) => {
    const sum = add(a, b);
    expect(euclid(BigInt(numeratorOf(sum)), BigInt(denominatorOf(sum)))).toBe(1n);
    expect(subtract(sum, b)).toEqual(a);
    expect(compare(sum, a)).toBe(compare(b, 0));
    if (b !== 0) expect(divide(multiply(a, b), b)).toEqual(a);
  });
});

test("lengths and square roots of integers are exact", () => {
  holds(nonZero, (signed) => {
    const n = signed < 0n ? -signed : signed;
    const root = BigInt(integerRoot(fromBigInt(n)));
    expect(bitLength(fromBigInt(signed))).toBe(n.toString(2).length);
    expect(root * root <= n && n < (root + 1n) ** 2n).toBe(true);
  });
});

test("a double survives being made exact", () => {
  holds(doubles, (x) => {
    expect(toDouble(exactFromDouble(x))).toBe(x + 0);
  });
});

test("a fraction becomes the nearest double, also at the edges of the range", () => {
  holds(fc.bigInt(1n, 10n ** 25n), fc.integer({ min: 0, max: 360 }), (digits, places) => {
    const power = 10n ** BigInt(places);
    expect(quotientToDouble(digits, power)).toBe(Number(`${digits}e-${places}`));
    expect(quotientToDouble(3n * digits * power, 3)).toBe(Number(`${digits}e${places}`));
  });
});

test("a number reads back from either way of showing it", () => {
  holds(
    fc.oneof(
      fractions,
      doubles.map((x) => new Flonum(x)),
    ),
    (n) => {
      expect(parseNumber(numberToString(n))).toEqual(n);
      expect(parseNumber(numberToTeachingString(n), { decimalsExact: true })).toEqual(n);
    },
  );
});

test.each([
  [1e13, "10000000000000.0"],
  [1e14, "1e+14"],
  [123456789012000, "123456789012000.0"],
  [1e21, "1e+21"],
  [0.0001, "0.0001"],
  [0.00001, "1e-5"],
])("the double %d is shown as %s", (x, shown) => {
  expect(numberToString(new Flonum(x))).toBe(shown);
});

test.each([
  "",
  "+",
  ".",
  "1e",
  "1/",
  "1/2/3",
  "1.2.3",
  "1_000",
  "0x10",
  "i",
  "1+",
  "1#1",
  "#e",
  "1st",
])("%j is not a number", (text) => {
  expect(parseNumber(text)).toBeUndefined();
});

test("a zero denominator is told apart from a symbol", () => {
  expect(parseNumber("1/0")).toEqual(new BadNumber("division by zero in `1/0`"));
});

test("a huge exponent makes an inexact number infinite or zero", () => {
  expect(["1e999999999", "-1e-999999999"].map((text) => parseNumber(text).value)).toEqual([
    Infinity,
    -0,
  ]);
});

test.each([
  ["a power", () => expt(10, 10 ** 10)],
  ["a power of a fraction", () => expt(fraction(2, 3), 10n ** 30n)],
  ["a shift", () => shift(1, 2 ** 40)],
  ["a product", () => multiply(shift(1, MAX_BITS - 2), 1024)],
  ["a literal", () => parseNumber("1e999999999", { decimalsExact: true })],
])("%s past the limit is refused as out of memory", (_, compute) => {
  const thrown = thrownBy(compute);
  expect(thrown).toBeInstanceOf(Halt);
  expect(thrown.reason).toBe("out-of-memory");
});
