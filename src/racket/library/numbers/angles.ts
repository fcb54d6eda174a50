/** Trigonometry, and the parts of complex numbers. */
import { argumentError, contract, refusing } from "../../values/contract.ts";
import { conjugate } from "../../values/numbers/arithmetic.ts";
import {
  Flonum,
  imaginaryPart,
  isNumber,
  isReal,
  multiply,
  type Num,
  type Real,
  realPart,
  rectangular,
} from "../../values/numbers/index.ts";
import { angle } from "../../values/numbers/powers.ts";
import { magnitude } from "../../values/numbers/roots.ts";
import {
  acos,
  asin,
  atan,
  atan2,
  cos,
  cosh,
  polar,
  sin,
  sinh,
  tan,
  tanh,
} from "../../values/numbers/trigonometry.ts";
import { constant, type Export, primitive } from "../declare.ts";
import { EVERYWHERE, MATH } from "../homes.ts";
import { number, real } from "./contracts.ts";

const complexNumber = contract("complex-number?", isNumber);

/** With two arguments, the first must be real too. */
const tangent = refusing(number, ({ who, given, args }) =>
  argumentError(who, args.length === 1 ? "number?" : "real?", given),
);

function arcTangent(y: Num, x: Real | undefined): Num {
  if (x === undefined) return atan(y);
  if (!isReal(y)) throw argumentError("atan", "real?", y);
  return atan2(y, x);
}

export const anglePrimitives = (): Export[] => [
  constant({
    name: "pi",
    in: MATH,
    doc: "The distance around a circle whose diameter is 1.",
    example: ["pi", "#i3.141592653589793"],
    value: new Flonum(Math.PI),
  }),
  constant({
    name: "pi.f",
    in: "racket/math",
    doc: "The same as `pi`.",
    example: ["pi.f", "3.141592653589793"],
    value: new Flonum(Math.PI),
  }),
  primitive({
    name: "sin",
    in: EVERYWHERE,
    doc: "The sine of an angle in radians.",
    example: ["(sin (/ pi 2))", "#i1.0"],
    params: [number],
    run: sin,
  }),
  primitive({
    name: "cos",
    in: EVERYWHERE,
    doc: "The cosine of an angle in radians.",
    example: ["(cos pi)", "#i-1.0"],
    params: [number],
    run: cos,
  }),
  primitive({
    name: "tan",
    in: EVERYWHERE,
    doc: "The tangent of an angle in radians.",
    example: ["(tan 0)", "0"],
    params: [number],
    run: tan,
  }),
  primitive({
    name: "asin",
    in: EVERYWHERE,
    doc: "The angle, in radians, that has this sine.",
    example: ["(asin 1)", "#i1.5707963267948966"],
    params: [number],
    run: asin,
  }),
  primitive({
    name: "acos",
    in: EVERYWHERE,
    doc: "The angle, in radians, that has this cosine.",
    example: ["(acos 1)", "0"],
    params: [number],
    run: acos,
  }),
  primitive({
    name: "atan",
    in: EVERYWHERE,
    doc: "The angle that has this tangent or, given y and x, the direction of that point.",
    example: ["(atan 1 1)", "#i0.7853981633974483"],
    params: [tangent],
    optional: [real],
    run: arcTangent,
  }),
  primitive({
    name: "sinh",
    in: MATH,
    doc: "The hyperbolic sine.",
    example: ["(sinh 1)", "#i1.1752011936438014"],
    params: [number],
    run: sinh,
  }),
  primitive({
    name: "cosh",
    in: MATH,
    doc: "The hyperbolic cosine.",
    example: ["(cosh 0)", "#i1.0"],
    params: [number],
    run: cosh,
  }),
  primitive({
    name: "tanh",
    in: "racket/math",
    doc: "The hyperbolic tangent.",
    example: ["(tanh 0)", "0"],
    params: [number],
    run: tanh,
  }),
  primitive({
    name: "degrees->radians",
    in: "racket/math",
    doc: "An angle in degrees, in radians.",
    example: ["(degrees->radians 180)", "3.141592653589793"],
    params: [real],
    run: (degrees) => multiply(degrees, new Flonum(Math.PI / 180)),
  }),
  primitive({
    name: "radians->degrees",
    in: "racket/math",
    doc: "An angle in radians, in degrees.",
    example: ["(radians->degrees pi)", "180.0"],
    params: [real],
    run: (radians) => multiply(radians, new Flonum(180 / Math.PI)),
  }),
  primitive({
    name: "make-rectangular",
    in: EVERYWHERE,
    doc: "The complex number with these real and imaginary parts.",
    example: ["(make-rectangular 3 4)", "3+4i"],
    params: [real, real],
    run: rectangular,
  }),
  primitive({
    name: "make-polar",
    in: EVERYWHERE,
    doc: "The complex number with this magnitude and angle.",
    example: ["(make-polar 2 0)", "2"],
    params: [real, real],
    run: polar,
  }),
  primitive({
    name: "real-part",
    in: EVERYWHERE,
    doc: "The real part of the number.",
    example: ["(real-part 3+4i)", "3"],
    params: [complexNumber],
    run: realPart,
  }),
  primitive({
    name: "imag-part",
    in: EVERYWHERE,
    doc: "The imaginary part of the number.",
    example: ["(imag-part 3+4i)", "4"],
    params: [complexNumber],
    run: imaginaryPart,
  }),
  primitive({
    name: "magnitude",
    in: EVERYWHERE,
    doc: "The distance of the number from 0.",
    example: ["(magnitude 3+4i)", "5"],
    params: [complexNumber],
    run: magnitude,
  }),
  primitive({
    name: "angle",
    in: EVERYWHERE,
    doc: "The direction of the number from 0, in radians.",
    example: ["(angle -1)", "#i3.141592653589793"],
    params: [complexNumber],
    run: angle,
  }),
  primitive({
    name: "conjugate",
    in: MATH,
    doc: "The number with the sign of its imaginary part turned.",
    example: ["(conjugate 3+4i)", "3-4i"],
    params: [number],
    run: conjugate,
  }),
];
