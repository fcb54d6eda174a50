/**
 * Triangles. In the names that end in three letters, S is a side and A an angle in degrees. Side c
 * runs along the top from corner A to corner B, and each side lies opposite its corner.
 */
import { checkLength, checkNumbers, ImageError } from "../check.ts";
import { properAngle, radians } from "../geometry/matrix.ts";
import { polygonImage } from "../geometry/path.ts";
import type { Image } from "../image.ts";
import { NOISE } from "../size.ts";
import type { Color } from "../style/color.ts";
import { type Mode, type Pen, shapeInk } from "../style/pen.ts";
import { hangingSides, regularCorners } from "./polygons.ts";

const ORIGIN = { x: 0, y: 0 };

/** An equilateral triangle that points up. */
export function triangle(side: number, mode: Mode, color: Color | Pen): Image {
  return polygonImage(regularCorners("triangle", side, 3), shapeInk("triangle", mode, color));
}

/** A triangle with its right angle at the bottom left. */
export function rightTriangle(
  width: number,
  height: number,
  mode: Mode,
  color: Color | Pen,
): Image {
  checkLength("rightTriangle", "width", width);
  checkLength("rightTriangle", "height", height);
  const points = [ORIGIN, { x: 0, y: height }, { x: width, y: height }];
  return polygonImage(points, shapeInk("rightTriangle", mode, color));
}

/** A triangle with two equal sides that meet at `angle` degrees. */
export function isoscelesTriangle(
  side: number,
  angle: number,
  mode: Mode,
  color: Color | Pen,
): Image {
  const points = [ORIGIN, ...hangingSides("isoscelesTriangle", side, angle)];
  return polygonImage(points, shapeInk("isoscelesTriangle", mode, color));
}

/** Enough to place a triangle's corners. The angle is in radians. */
interface Solution {
  readonly angleA: number;
  readonly b: number;
  readonly c: number;
}

function solved(who: string, { angleA, b, c }: Solution, mode: Mode, color: Color | Pen): Image {
  if (![angleA, b, c].every(Number.isFinite)) {
    throw new ImageError(`${who}: these sides and angles do not form a triangle`);
  }
  const points = [ORIGIN, { x: c, y: 0 }, { x: b * Math.cos(angleA), y: b * Math.sin(angleA) }];
  return polygonImage(points, shapeInk(who, mode, color));
}

/** By the law of cosines. The angle is NaN if the sides cannot meet. */
function fromSides(a: number, b: number, c: number): Solution {
  const cosine = (b * b + c * c - a * a) / (2 * b * c);
  const isFlat = Math.abs(Math.abs(cosine) - 1) < NOISE;
  return { angleA: Math.acos(isFlat ? Math.sign(cosine) : cosine), b, c };
}

function oppositeSide(one: number, other: number, between: number): number {
  return Math.sqrt(one * one + other * other - 2 * one * other * Math.cos(turn(between)));
}

/** By the law of sines, given the angles in radians and one side's ratio to its angle's sine. */
function fromAngles(angleA: number, angleB: number, angleC: number, ratio: number): Solution {
  return { angleA, b: ratio * Math.sin(angleB), c: ratio * Math.sin(angleC) };
}

function turn(degrees: number): number {
  return radians(properAngle(degrees));
}

function checkParts(
  who: string,
  sides: Record<string, number>,
  angles: Record<string, number>,
): void {
  for (const [name, side] of Object.entries(sides)) checkLength(who, name, side);
  checkNumbers(who, angles);
}

/** The triangle with these three sides. */
export function triangleSss(
  a: number,
  b: number,
  c: number,
  mode: Mode,
  color: Color | Pen,
): Image {
  checkParts("triangleSss", { a, b, c }, {});
  return solved("triangleSss", fromSides(a, b, c), mode, color);
}

/** The triangle with angle A between sides b and c. */
export function triangleAss(
  angleA: number,
  b: number,
  c: number,
  mode: Mode,
  color: Color | Pen,
): Image {
  checkParts("triangleAss", { b, c }, { angleA });
  return solved("triangleAss", { angleA: turn(angleA), b, c }, mode, color);
}

/** The triangle with angle B between sides a and c. */
export function triangleSas(
  a: number,
  angleB: number,
  c: number,
  mode: Mode,
  color: Color | Pen,
): Image {
  checkParts("triangleSas", { a, c }, { angleB });
  return solved("triangleSas", fromSides(a, oppositeSide(a, c, angleB), c), mode, color);
}

/** The triangle with angle C between sides a and b. */
export function triangleSsa(
  a: number,
  b: number,
  angleC: number,
  mode: Mode,
  color: Color | Pen,
): Image {
  checkParts("triangleSsa", { a, b }, { angleC });
  return solved("triangleSsa", fromSides(a, b, oppositeSide(a, b, angleC)), mode, color);
}

/** The triangle with side c between angles A and B. */
export function triangleAas(
  angleA: number,
  angleB: number,
  c: number,
  mode: Mode,
  color: Color | Pen,
): Image {
  checkParts("triangleAas", { c }, { angleA, angleB });
  const [atA, atB] = [turn(angleA), turn(angleB)];
  const atC = Math.PI - atA - atB;
  return solved("triangleAas", fromAngles(atA, atB, atC, c / Math.sin(atC)), mode, color);
}

/** The triangle with side b between angles A and C. */
export function triangleAsa(
  angleA: number,
  b: number,
  angleC: number,
  mode: Mode,
  color: Color | Pen,
): Image {
  checkParts("triangleAsa", { b }, { angleA, angleC });
  const [atA, atC] = [turn(angleA), turn(angleC)];
  const atB = Math.PI - atA - atC;
  return solved("triangleAsa", fromAngles(atA, atB, atC, b / Math.sin(atB)), mode, color);
}

/** The triangle with side a between angles B and C. */
export function triangleSaa(
  a: number,
  angleB: number,
  angleC: number,
  mode: Mode,
  color: Color | Pen,
): Image {
  checkParts("triangleSaa", { a }, { angleB, angleC });
  const [atB, atC] = [turn(angleB), turn(angleC)];
  const atA = Math.PI - atB - atC;
  return solved("triangleSaa", fromAngles(atA, atB, atC, a / Math.sin(atA)), mode, color);
}
