/** Checks of callers' arguments. Each names the function, the parameter and the given value. */
import { type Image, isImage, type Posn } from "./image.ts";

/** An image function was given something that it cannot work with. */
export class ImageError extends Error {
  override readonly name: string = "ImageError";
}

/** An image is too large or too intricate to draw. */
export class ImageLimitError extends RangeError {
  override readonly name: string = "ImageLimitError";
}

function shown(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (isImage(value)) return "an image";
  if (Array.isArray(value)) return `an array of length ${value.length}`;
  if (typeof value === "function") return "a function";
  return typeof value === "object" && value !== null ? "an object" : String(value);
}

/** Throws the error for a `parameter` of `who` that is not `expected`. */
export function reject(who: string, parameter: string, expected: string, given: unknown): never {
  throw new ImageError(`${who}: ${parameter} must be ${expected}, given ${shown(given)}`);
}

/** Throws unless `value` is an image. */
export function checkImage(who: string, parameter: string, value: Image): void {
  if (!isImage(value)) reject(who, parameter, "an image", value);
}

/** Throws unless `value` is a finite number. */
export function checkNumber(who: string, parameter: string, value: number): void {
  if (!Number.isFinite(value)) reject(who, parameter, "a finite number", value);
}

/** Checks several numbers, each named by its key. */
export function checkNumbers(who: string, values: Readonly<Record<string, number>>): void {
  for (const [parameter, value] of Object.entries(values)) checkNumber(who, parameter, value);
}

/** Throws unless `value` is finite, and 0 or more. */
export function checkLength(who: string, parameter: string, value: number): void {
  if (!Number.isFinite(value) || value < 0) reject(who, parameter, "a non-negative number", value);
}

/** Throws unless `value` is finite, and more than 0. */
export function checkPositive(who: string, parameter: string, value: number): void {
  if (!Number.isFinite(value) || value <= 0) reject(who, parameter, "a positive number", value);
}

/** Throws unless `value` is an integer from `least` to `most`. */
export function checkInteger(
  who: string,
  parameter: string,
  value: number,
  least: number,
  most: number,
): void {
  if (Number.isInteger(value) && least <= value && value <= most) return;
  const range = most === Infinity ? `of at least ${least}` : `from ${least} to ${most}`;
  reject(who, parameter, `an integer ${range}`, value);
}

/** Throws unless `value` is one of `choices`. */
export function checkChoice<T extends string>(
  who: string,
  parameter: string,
  value: T,
  choices: readonly T[],
): void {
  if (choices.includes(value)) return;
  reject(who, parameter, `one of ${choices.map(shown).join(", ")}`, value);
}

/** Throws unless `value` is an array, of anything. */
export function checkArray(who: string, parameter: string, value: readonly unknown[]): void {
  if (!Array.isArray(value)) reject(who, parameter, "an array", value);
}

/** Throws unless `value` is a finite point. */
export function checkPosn(who: string, parameter: string, value: Posn): void {
  if (Number.isFinite(value?.x) && Number.isFinite(value.y)) return;
  reject(who, parameter, "an object with finite numbers x and y", value);
}
