/** Moving, scaling and turning points. */
import type { Matrix, Posn, Shape } from "../image.ts";

/** Leaves every point where it is. */
export const IDENTITY: Matrix = { a: 1, b: 0, c: 0, d: 1, e: 0, f: 0 };

/** The angle of `degrees`, in radians. */
export function radians(degrees: number): number {
  return (degrees * Math.PI) / 180;
}

/** An angle in radians, in degrees. */
export function degrees(angle: number): number {
  return (angle * 180) / Math.PI;
}

/** The same direction as `degrees`, from 0 up to 360. */
export function properAngle(degrees: number): number {
  return degrees - 360 * Math.floor(degrees / 360);
}

/** The point `distance` from the origin, `degrees` counterclockwise from the right. */
export function polar(distance: number, degrees: number): Posn {
  const angle = properAngle(degrees);
  const [cos, sin] = [Math.cos(radians(angle)), Math.sin(radians(angle))];
  // Quarter turns are exact, so that upright edges stay upright.
  if (angle % 90 === 0) return { x: distance * Math.round(cos), y: -distance * Math.round(sin) };
  return { x: distance * cos, y: -distance * sin };
}

/** Stretches away from the origin. */
export function scaling(xFactor: number, yFactor: number): Matrix {
  return { a: xFactor, b: 0, c: 0, d: yFactor, e: 0, f: 0 };
}

/** Turns counterclockwise about the origin. */
export function rotation(degrees: number): Matrix {
  const { x, y } = polar(1, degrees);
  return { a: x, b: y, c: -y, d: x, e: 0, f: 0 };
}

/** Applies `inner` and then `outer`. */
export function compose(outer: Matrix, inner: Matrix): Matrix {
  const { a, b, c, d, e, f } = outer;
  return {
    a: a * inner.a + c * inner.b,
    b: b * inner.a + d * inner.b,
    c: a * inner.c + c * inner.d,
    d: b * inner.c + d * inner.d,
    e: a * inner.e + c * inner.f + e,
    f: b * inner.e + d * inner.f + f,
  };
}

/** Moves by (x, y) and then applies `matrix`. */
export function offset(matrix: Matrix, x: number, y: number): Matrix {
  if (x === 0 && y === 0) return matrix;
  const { a, b, c, d, e, f } = matrix;
  return { a, b, c, d, e: a * x + c * y + e, f: b * x + d * y + f };
}

/** Where a matrix takes a point. */
export function apply({ a, b, c, d, e, f }: Matrix, { x, y }: Posn): Posn {
  return { x: a * x + c * y + e, y: b * x + d * y + f };
}

/** `shape`, moved by (x, y). */
export function moved(shape: Shape, x: number, y: number): Shape {
  if (x === 0 && y === 0) return shape;
  return { kind: "transform", matrix: offset(IDENTITY, x, y), shape };
}

/** `pinhole`, if there is one, moved by (x, y). */
export function movedPinhole(pinhole: Posn | null, x: number, y: number): Posn | null {
  return pinhole && { x: pinhole.x + x, y: pinhole.y + y };
}
