/** Comparisons of how images are made, which need no pixels to be drawn. */
import { partsOf, type Shape } from "../image.ts";
import type { Mark } from "../render/marks.ts";

/** Whether two sets of pixels hold the same colors. */
export function samePixels(one: Uint8ClampedArray, other: Uint8ClampedArray): boolean {
  return one.length === other.length && sameColors(wholeColors(one), wholeColors(other));
}

/** Whether two runs of colors, which are equally long, are the same. */
export function sameColors(colors: Int32Array, otherColors: Int32Array): boolean {
  for (let at = 0; at < colors.length; at++) if (colors[at] !== otherColors[at]) return false;
  return true;
}

/** The same memory, with one number for each pixel. */
export function wholeColors({ buffer, byteOffset, length }: Uint8ClampedArray): Int32Array {
  return new Int32Array(buffer, byteOffset, length / 4);
}

/** Compares leaves, marks and their parts, which nest only a few levels deep. */
export function sameData(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (typeof one !== "object" || typeof other !== "object" || !one || !other) return false;
  if (one instanceof Uint8ClampedArray) return samePixels(one, other as Uint8ClampedArray);
  if (Array.isArray(one) && one.length !== (other as unknown[]).length) return false;
  for (const key in one) {
    if (!sameData(Reflect.get(one, key), Reflect.get(other, key))) return false;
  }
  return true;
}

/** Compares two shapes, but not the shapes inside them. */
function sameOutside(one: Shape, other: Shape): boolean {
  switch (one.kind) {
    case "pair":
      return (
        other.kind === "pair" &&
        one.topX === other.topX &&
        one.topY === other.topY &&
        one.bottomX === other.bottomX &&
        one.bottomY === other.bottomY
      );
    case "crop":
      return other.kind === "crop" && one.width === other.width && one.height === other.height;
    case "transform":
      return other.kind === "transform" && sameData(one.matrix, other.matrix);
    default:
      return one.kind === other.kind && sameData(one, other);
  }
}

/** Whether two shapes were made by the same steps. A fractal's shared parts are compared once. */
export function builtAlike(one: Shape, other: Shape): boolean {
  const compared = new Map<Shape, Shape>();
  const [waiting, otherWaiting] = [[one], [other]];
  for (let shape = waiting.pop(); shape !== undefined; shape = waiting.pop()) {
    const partner = otherWaiting.pop() as Shape;
    if (shape === partner || compared.get(shape) === partner) continue;
    if (!sameOutside(shape, partner)) return false;
    compared.set(shape, partner);
    waiting.push(...partsOf(shape));
    otherWaiting.push(...partsOf(partner));
  }
  return true;
}

/** Both lists, less the marks that they start with in common and those that they end with. */
export function withoutSharedEnds(one: readonly Mark[], other: readonly Mark[]): [Mark[], Mark[]] {
  const shorter = Math.min(one.length, other.length);
  let start = 0;
  while (start < shorter && sameData(one[start], other[start])) start++;
  let end = 0;
  while (start + end < shorter && sameData(one.at(-1 - end), other.at(-1 - end))) end++;
  return [one.slice(start, one.length - end), other.slice(start, other.length - end)];
}
