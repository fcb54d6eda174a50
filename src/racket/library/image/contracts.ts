/** What 2htdp/image asks of numbers, words and images, and what `posn/image` gets for each. */
import { X_PLACES, Y_PLACES } from "../../../image/combine/align.ts";
import type { Image, Mode, XPlace, YPlace } from "../../../image/index.ts";
import type { Contract } from "../../values/contract.ts";
import { isList, itemsOf, type List } from "../../values/list.ts";
import { isInteger, isRational, isReal, type Real, toDouble } from "../../values/numbers/index.ts";
import { nameOf, Str } from "../../values/text.ts";
import { Picture, type Value } from "../../values/value.ts";
import { demanding, expecting } from "../teachpack.ts";

/** Racket places things at +inf.0 and +nan.0 too, where no scene shows them. Nor does any here. */
const FAR_AWAY = 1e15;

/** The text of a string or a symbol, which 2htdp/image treats alike. */
export function wordOf(value: Value): string | undefined {
  if (value instanceof Str) return value.text;
  return typeof value === "symbol" ? nameOf(value) : undefined;
}

/** A string or a symbol that spells one of `words`. */
export function oneOf<T extends string>(noun: string, words: readonly T[]): Contract<T> {
  const isListed = (value: Value): boolean => words.includes(wordOf(value) as T);
  return expecting(noun, isListed, (value) => wordOf(value) as T);
}

/** Whether `value` is a list whose items all pass `test`. */
export function isListOf(test: (item: Value) => boolean): (value: Value) => boolean {
  return (value) => isList(value) && itemsOf(value).every(test);
}

export function integerFrom(noun: string, least: number, most = Infinity): Contract<number> {
  const holds = (value: Value): boolean =>
    isInteger(value) && least <= toDouble(value) && toDouble(value) <= most;
  return expecting(noun, holds, toDouble);
}

/** `real` as a coordinate, which is always finite. */
export function coordinateOf(real: Real): number {
  const double = toDouble(real);
  return Number.isFinite(double) ? double : double < 0 ? -FAR_AWAY : FAR_AWAY;
}

/** Like `base`, but the primitive gets the Racket value itself. */
export function kept<T extends Value>({ name, accepts, refuse }: Contract): Contract<T> {
  return { name, accepts, refuse };
}

const isPicture = (value: Value): boolean => value instanceof Picture;

export const image: Contract<Image> = expecting(
  "image",
  isPicture,
  (picture: Picture) => picture.image,
);

export const images: Contract<Image[]> = expecting(
  "image-list",
  isListOf(isPicture),
  (list: List) => itemsOf(list).map((picture) => (picture as Picture).image),
);

export const coordinate: Contract<number> = expecting("real number", isReal, coordinateOf);

export const length: Contract<number> = expecting(
  "non negative real number",
  (value) => isRational(value) && toDouble(value) >= 0,
  toDouble,
);

export const positive: Contract<number> = expecting(
  "positive real number",
  (value) => isRational(value) && toDouble(value) > 0,
  toDouble,
);

export const angle: Contract<number> = expecting("angle in degrees", isRational, toDouble);

export const wedgeAngle: Contract<number> = demanding(
  [
    [angle.name, isRational],
    ["angle between 0 and 360", (value) => Math.abs(toDouble(value as Real) - 180) <= 180],
    ["angle that is not 0", (value) => toDouble(value as Real) !== 0],
    ["angle that is not 360", (value) => toDouble(value as Real) !== 360],
  ],
  toDouble,
);

export const byte: Contract<number> = integerFrom("integer between 0 and 255", 0, 255);
export const sideCount: Contract<number> = integerFrom("side-count", 3);
export const stepCount: Contract<number> = integerFrom("step-count", 1);
export const xPlace: Contract<XPlace> = oneOf("x-place", X_PLACES);
export const yPlace: Contract<YPlace> = oneOf("y-place", Y_PLACES);

export const string: Contract<string> = expecting(
  "string",
  (value) => value instanceof Str,
  (str: Str) => str.text,
);

export const mode: Contract<Mode> = expecting(
  "mode",
  (value) => {
    const word = wordOf(value);
    return word === "solid" || word === "outline" || byte.accepts(value);
  },
  (value) => (wordOf(value) ?? toDouble(value as Real)) as Mode,
);
