/** Checks of indexes into strings, byte strings and vectors, with Racket's errors. */
import type { Bytes } from "../values/bytes.ts";
import type { ExactInteger } from "../values/numbers/index.ts";
import { failure } from "../values/problem.ts";
import { Str } from "../values/text.ts";
import { Vector } from "../values/value.ts";

type Sequence = Str | Bytes | Vector;

function sizeOf(sequence: Sequence): number {
  if (sequence instanceof Vector) return sequence.items.length;
  return sequence instanceof Str ? sequence.length : sequence.bytes.length;
}

function nounFor(sequence: Sequence): string {
  if (sequence instanceof Vector) return "vector";
  return sequence instanceof Str ? "string" : "byte string";
}

/** `index` as a number, if `sequence` has an item there. */
export function checkIndex(who: string, sequence: Sequence, index: ExactInteger): number {
  const size = sizeOf(sequence);
  if (index < size) return index as number;
  const noun = nounFor(sequence);
  throw size === 0
    ? failure`${who}: index is out of range for empty ${noun}\n  index: ${index}\n  ${noun}: ${sequence}`
    : failure`${who}: index is out of range\n  index: ${index}\n  valid range: [0, ${size - 1}]\n  ${noun}: ${sequence}`;
}

/** The bounds of a part of `sequence`, which by default are those of the whole. */
export function checkRange(
  who: string,
  sequence: Sequence,
  start: ExactInteger = 0,
  end: ExactInteger = sizeOf(sequence),
): [start: number, end: number] {
  const size = sizeOf(sequence);
  if (start <= end && end <= size) return [start as number, end as number];
  const cause =
    start > size
      ? `starting index is out of range\n  starting index: ${start}`
      : end > size
        ? `ending index is out of range\n  ending index: ${end}`
        : `ending index is smaller than starting index\n  ending index: ${end}\n  starting index: ${start}`;
  throw failure`${who}: ${cause}\n  valid range: [0, ${size}]\n  ${nounFor(sequence)}: ${sequence}`;
}

/** Where `count` items may be copied into `target`, given that the program asks for `at`. */
export function checkRoom(who: string, target: Sequence, at: ExactInteger, count: number): number {
  const [start, size] = checkRange(who, target, at);
  if (start + count <= size) return start;
  throw failure`${who}: not enough room in target ${nounFor(target)}\n  target length: ${size}\n  needed length: ${start + count}`;
}
