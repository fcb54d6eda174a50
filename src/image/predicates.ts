/** Tests for the kinds of argument that image functions take. */
import { X_PLACES, type XPlace, Y_PLACES, type YPlace } from "./combine/align.ts";
import type { PulledPoint } from "./geometry/path.ts";
import type { PenCap, PenJoin, PenStyle, Posn } from "./image.ts";
import { PEN_CAPS, PEN_JOINS, PEN_STYLES } from "./style/pen.ts";

function isAmong<T>(choices: readonly T[], value: unknown): value is T {
  return choices.includes(value as T);
}

/** Whether `value` names a place across an image. */
export function isXPlace(value: unknown): value is XPlace {
  return isAmong(X_PLACES, value);
}

/** Whether `value` names a place down an image. */
export function isYPlace(value: unknown): value is YPlace {
  return isAmong(Y_PLACES, value);
}

/** Whether `value` names a way to dash a line. */
export function isPenStyle(value: unknown): value is PenStyle {
  return isAmong(PEN_STYLES, value);
}

/** Whether `value` names a way to end a line. */
export function isPenCap(value: unknown): value is PenCap {
  return isAmong(PEN_CAPS, value);
}

/** Whether `value` names a way to join lines. */
export function isPenJoin(value: unknown): value is PenJoin {
  return isAmong(PEN_JOINS, value);
}

/** Whether `value` is a number of degrees. */
export function isAngle(value: unknown): boolean {
  return Number.isFinite(value);
}

/** Whether a polygon can have `value` sides. */
export function isSideCount(value: unknown): boolean {
  return Number.isInteger(value) && Number(value) >= 3;
}

/** Whether a star can join every `value`th corner. */
export function isStepCount(value: unknown): boolean {
  return Number.isInteger(value) && Number(value) >= 1;
}

/** Whether `value` is a point with finite coordinates. */
export function isRealValuedPosn(value: unknown): value is Posn {
  const { x, y } = Object(value);
  return Number.isFinite(x) && Number.isFinite(y);
}

/** Whether `value` is a corner that bends its edges. */
export function isPulledPoint(value: unknown): value is PulledPoint {
  const { lpull, langle, rpull, rangle } = Object(value);
  return isRealValuedPosn(value) && [lpull, langle, rpull, rangle].every(Number.isFinite);
}
