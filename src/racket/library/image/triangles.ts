/** The triangles of 2htdp/image. */
import * as draw from "../../../image/index.ts";
import { argumentError, type Contract, refusing } from "../../values/contract.ts";
import { divisionByZero } from "../../values/numbers/arithmetic.ts";
import { isNumber, type Real, toDouble } from "../../values/numbers/index.ts";
import { failure, RacketError } from "../../values/problem.ts";
import type { Export } from "../declare.ts";
import { real } from "../numbers/contracts.ts";
import { teachpackError } from "../teachpack.ts";
import { angle, length, mode } from "./contracts.ts";
import { type Blame, checkFill, drawing, shape } from "./drawing.ts";
import { colorOrPen } from "./structures.ts";

/** Racket finds a triangle's corners and then leaves the checking to `polygon`. */
const POLYGON_COLOR: Blame = ["polygon", 2];

function leftToPolygon<T>(base: Contract<T>, position: number): Contract<T> {
  return refusing(base, ({ given }) => teachpackError("polygon", base.name, position, given));
}

/** Racket adds two sides of `triangle/sss` and compares the third, without checking them first. */
const addend: Contract<Real> = refusing(real, ({ given, position }) =>
  isNumber(given) || position === 2
    ? argumentError(">=", "real?", given)
    : argumentError("+", "number?", given),
);

function threeSides(sides: readonly [Real, Real, Real]): [number, number, number] {
  const [a, b, c] = sides.map(toDouble) as [number, number, number];
  if (2 * Math.max(a, b, c) <= (a + b + c) * (1 + Number.EPSILON)) return [a, b, c];
  throw new RacketError((voice) => {
    const [first, second, third] = sides.map(voice.display);
    return `triangle/sss: the given side lengths will not form a triangle ${first}, ${second}, and, ${third}.`;
  });
}

/** Whether two sides at this angle end at the same point, leaving no third side. */
function isClosedUp(one: number, other: number, angle: number): boolean {
  return one === other && (one === 0 || angle % 360 === 0);
}

/** Racket divides by the sides next to corner A, to find the angle there. */
function checkDivisors(...sides: number[]): void {
  if (sides.includes(0))
    throw divisionByZero("/").withHint("A side of this triangle has length 0.");
}

export const triangles = (): Export[] => [
  shape({
    name: "triangle",
    doc: "An equilateral triangle of the given side, mode and color.",
    example: ['(image-height (triangle 10 "solid" "red"))', "9"],
    params: [length],
    run: draw.triangle,
  }),
  shape({
    name: "right-triangle",
    doc: "A triangle of the given width and height, with a right angle at its bottom left.",
    example: ['(image-width (right-triangle 30 40 "solid" "red"))', "30"],
    params: [length, length],
    run: draw.rightTriangle,
  }),
  shape({
    name: "isosceles-triangle",
    doc: "A triangle with two sides of the given length and the given angle between them.",
    example: ['(image-width (isosceles-triangle 30 60 "solid" "red"))', "30"],
    params: [length, angle],
    run: draw.isoscelesTriangle,
  }),
  drawing({
    name: "triangle/sss",
    doc: "The triangle with sides a, b and c.",
    example: ['(image-height (triangle/sss 30 40 50 "solid" "red"))', "24"],
    params: [addend, addend, addend, leftToPolygon(mode, 1), leftToPolygon(colorOrPen, 2)],
    run: (a, b, c, mode, ink) => {
      const sides = threeSides([a, b, c]);
      checkDivisors(sides[1], sides[2]);
      checkFill(POLYGON_COLOR, mode, ink);
      return draw.triangleSss(...sides, mode, ink);
    },
  }),
  shape({
    name: "triangle/ass",
    doc: "The triangle with angle A between sides b and c.",
    example: ['(image-width (triangle/ass 90 30 40 "solid" "red"))', "40"],
    params: [angle, length, length],
    penBlame: POLYGON_COLOR,
    run: draw.triangleAss,
  }),
  shape({
    name: "triangle/sas",
    doc: "The triangle with angle B between sides a and c.",
    example: ['(image-width (triangle/sas 30 90 40 "solid" "red"))', "40"],
    params: [length, angle, length],
    penBlame: POLYGON_COLOR,
    run(a, angleB, c, mode, ink) {
      checkDivisors(isClosedUp(a, c, angleB) ? 0 : c);
      return draw.triangleSas(a, angleB, c, mode, ink);
    },
  }),
  shape({
    name: "triangle/ssa",
    doc: "The triangle with angle C between sides a and b.",
    example: ['(image-width (triangle/ssa 30 40 90 "solid" "red"))', "50"],
    params: [length, length, angle],
    penBlame: POLYGON_COLOR,
    run(a, b, angleC, mode, ink) {
      if (isClosedUp(a, b, angleC)) {
        const given = `${a}, ${b}, and, ${angleC % 360}`;
        throw failure`triangle/ssa: the given side, side, and, angle will not form a triangle ${given}.`;
      }
      checkDivisors(b);
      return draw.triangleSsa(a, b, angleC, mode, ink);
    },
  }),
  shape({
    name: "triangle/aas",
    doc: "The triangle with side c between angles A and B.",
    example: ['(image-width (triangle/aas 60 60 50 "solid" "red"))', "50"],
    params: [angle, angle, length],
    penBlame: POLYGON_COLOR,
    run: draw.triangleAas,
  }),
  shape({
    name: "triangle/asa",
    doc: "The triangle with side b between angles A and C.",
    example: ['(image-width (triangle/asa 60 50 60 "solid" "red"))', "50"],
    params: [angle, length, angle],
    penBlame: POLYGON_COLOR,
    run: draw.triangleAsa,
  }),
  shape({
    name: "triangle/saa",
    doc: "The triangle with side a between angles B and C.",
    example: ['(image-width (triangle/saa 50 60 60 "solid" "red"))', "50"],
    params: [length, angle, angle],
    penBlame: POLYGON_COLOR,
    run: draw.triangleSaa,
  }),
];
