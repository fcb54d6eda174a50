/** Intervals of numbers, in brackets or in words. */
import type { Interval } from "./type.ts";

/** An interval, and the words that gave it. */
export interface Bounded {
  readonly interval: Interval;
  readonly words: string;
}

export const POSITIVE: Interval = above(0);
export const NEGATIVE: Interval = below(0);
export const NOT_NEGATIVE: Interval = atLeast(0);

/** Each spelling has an N for each of its numbers. */
const SPELLINGS: readonly (readonly [string, (...bounds: [number, number]) => Interval])[] = [
  ["between N and N|from N (?:to|through) N", between],
  ["(?:at least|>=|greater than or equal to) N|N (?:and|or) (?:above|up|more|greater)", atLeast],
  ["(?:at most|<=|less than or equal to) N|N (?:and|or) (?:below|under|less|fewer)", atMost],
  ["(?:above|over|>|(?:greater|more) than) N", above],
  ["(?:below|under|<|less than) N", below],
];
const NUMBER = String.raw`-?\d+(?:\.\d+)?`;

/** The interval that `text` starts with, such as "between 0 and 9" or "above 0 and below 5". */
export function intervalInWords(text: string): Bounded | undefined {
  const first = spelledInterval(text);
  if (!first) return undefined;
  const [link] = /^ (?:, )?(?:and|but) /.exec(text.slice(first.words.length)) ?? [];
  const second = link && spelledInterval(text.slice(first.words.length + link.length));
  if (!second) return first;
  const [a, b] = [first.interval, second.interval];
  const [{ low, hasLow }, { high, hasHigh }] = [a.low > b.low ? a : b, a.high < b.high ? a : b];
  return { interval: { low, high, hasLow, hasHigh }, words: first.words + link + second.words };
}

function spelledInterval(text: string): Bounded | undefined {
  if (!/\d/.test(text)) return undefined;
  for (const [spelling, intervalOf] of SPELLINGS) {
    const [words] = text.match(`^(?:${spelling.replaceAll("N", NUMBER)})(?= |$)`) ?? [];
    if (words === undefined) continue;
    const bounds = (words.match(new RegExp(NUMBER, "g")) ?? []).map(Number);
    return { interval: intervalOf(...(bounds as [number, number])), words };
  }
  return undefined;
}

/** The interval that `text` is, such as `[0, 10)` or `[> 30]`, if its bounds are numbers. */
export function intervalInBrackets(text: string): Interval | undefined {
  const inside = text.slice(1, -1);
  if (!inside.includes(",")) return intervalInWords(inside.replace(/^([<>]=?) ?/, "$1 "))?.interval;
  const [low = Number.NaN, high = Number.NaN] = inside.split(",").map(Number);
  if (Number.isNaN(low) || Number.isNaN(high)) return undefined;
  return { low, high, hasLow: text.startsWith("["), hasHigh: text.endsWith("]") };
}

function between(low: number, high: number): Interval {
  return { low, high, hasLow: true, hasHigh: true };
}

function above(low: number): Interval {
  return { low, high: Infinity, hasLow: false, hasHigh: false };
}

function below(high: number): Interval {
  return { low: -Infinity, high, hasLow: false, hasHigh: false };
}

function atLeast(low: number): Interval {
  return { ...above(low), hasLow: true };
}

function atMost(high: number): Interval {
  return { ...below(high), hasHigh: true };
}
